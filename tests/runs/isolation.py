"""Keeps Claude Code away from every network but loopback, where the system allows it."""

import ctypes
import fcntl
import os
import socket
import struct
import sys
from contextlib import contextmanager

_CLONE_NEWNET, _SIOCSIFFLAGS, _UP_AND_RUNNING = 0x40000000, 0x8914, 0x41


@contextmanager
def loopback_only():
    """For this thread and all that it starts. Without the privilege, only Claude Code's own switch holds."""
    if sys.platform != "linux":
        yield
        return
    libc, outside = ctypes.CDLL(None), os.open("/proc/thread-self/ns/net", os.O_RDONLY)
    entered = libc.unshare(_CLONE_NEWNET) == 0
    try:
        if entered:
            with socket.socket() as handle:
                fcntl.ioctl(handle, _SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", _UP_AND_RUNNING))
        yield
    finally:
        if entered:
            libc.setns(outside, _CLONE_NEWNET)
        os.close(outside)
