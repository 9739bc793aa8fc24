"""Runs `uwo`, and kills it just before its Nth write or git step: `killer.py N ARGUMENTS`. 0 counts them."""

import atexit
import os
import signal
import sys

from uwo.cli.orchestrator import main

# To die before one of these is to die after the step before it.
QUESTIONS = {
    "rev-parse",
    "ls-tree",
    "cat-file",
    "diff-tree",
    "merge-base",
    "for-each-ref",
    "status",
    "list",
    "var",
}
fatal, steps = int(sys.argv.pop(1)), 0


def is_step(event, arguments):
    if event == "subprocess.Popen":
        return QUESTIONS.isdisjoint(arguments[1])
    if event == "open":
        return bool(arguments[2] & os.O_APPEND) and not str(arguments[0]).endswith("lock")
    return event in ("os.rename", "shutil.rmtree") and not str(arguments[0]).startswith(os.environ["TMPDIR"])


def audit(event, arguments):
    global steps
    if is_step(event, arguments):
        steps += 1
        if steps == fatal:
            os.kill(os.getpid(), signal.SIGKILL)


sys.addaudithook(audit)
atexit.register(lambda: print(steps, file=sys.stderr))
main()
