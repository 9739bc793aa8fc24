"""Runs that are killed or interrupted."""

import os
import signal
import threading

from pytest_bdd import given, parsers

from tests.runs.steps.projects import REQUESTS
from uwo.processes import wait

CRASH = (
    r'(?P<how>the runner was killed|everything was killed|I pressed Ctrl-C) while "(?P<task>[^"]*)" worked on'
)


def start_and_catch(shop, command, task, is_ready=lambda: True):
    """Returns once that worker has started. It waits until the event that is returned is set."""
    busy, go_on = threading.Event(), threading.Event()
    shop.cast.meanwhile[task, None] = lambda: (busy.set(), go_on.wait(100))
    shop.start(command)
    assert wait(lambda: shop.process.poll() is not None or (busy.is_set() and is_ready()), 90)
    assert shop.process.poll() is None, shop.process.communicate()
    del shop.cast.meanwhile[task, None]
    return go_on


def answered(shop):
    journals = shop.home.glob(".claude/projects/*/*/subagents/workflows/*/journal.jsonl")
    return sum(path.read_text().count('"type":"result"') for path in journals)


def crash(shop, how, go_on):
    if how == "I pressed Ctrl-C":
        os.killpg(shop.process.pid, signal.SIGINT)
    else:
        shop.process.kill()
    shop.process.communicate(timeout=60)
    if how == "everything was killed":
        for process in shop.processes():
            process.kill()
        assert wait(lambda: not shop.processes(), 30)
    go_on.set()


@given(parsers.re(CRASH + r" (?P<wanted>a trivial edit|a feature)(?:, after (?P<answers>\d) answers)?"))
def crashed(shop, how, task, wanted, answers):
    command = f"run {REQUESTS[wanted]} --authorize"
    crash(shop, how, start_and_catch(shop, command, task, lambda: answered(shop) >= int(answers or 0)))


@given("the runner was killed while its worker ran, and the worker finished")
def orphan_finished(shop):
    crashed(shop, "the runner was killed", "edit-1", "a trivial edit", None)
    assert wait(lambda: not shop.processes(), 60)
