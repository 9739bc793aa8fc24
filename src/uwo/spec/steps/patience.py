"""Keeps a pattern that backtracks from hanging the run."""

import time
from collections.abc import Callable
from math import comb

_SAFE_STEPS = 5_000_000
_SECONDS_PER_MATCH = 0.25
_SECONDS_IN_ALL = 2.0
_NOTICEABLE = 0.005


class Undecided(Exception):
    """Whether the pattern matches was not found out."""


class Patience:
    def __init__(self) -> None:
        self._seconds_left = _SECONDS_IN_ALL

    def run(self, match: Callable[[str], object], text: str, degree: int | None) -> object:
        """`degree` bounds the work by a polynomial in the text's length; None if nothing does."""
        if degree is not None and degree < 20 and comb(len(text) + degree, degree) < _SAFE_STEPS:
            return match(text)
        if self._seconds_left <= 0:
            raise Undecided
        start = time.process_time()
        try:
            return _with_alarm(match, text)
        finally:
            if (spent := time.process_time() - start) > _NOTICEABLE:
                self._seconds_left -= spent


def _with_alarm(match: Callable[[str], object], text: str) -> object:
    """The alarm counts processor time, so a busy machine gets the same answers."""
    import signal

    def give_up(*_: object) -> None:
        raise Undecided

    try:
        before = signal.signal(signal.SIGVTALRM, give_up)
    except (AttributeError, ValueError):  # Windows, or a thread: nothing could stop the match
        raise Undecided from None
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS_PER_MATCH)
        return match(text)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
