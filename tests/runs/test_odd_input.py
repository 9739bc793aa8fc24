"""Input that no run or host should produce still gets a message, and no traceback."""

import json
import subprocess

import pytest

from tests.runs.workshop import BIN
from tests.support.projects import REPOSITORY
from uwo.errors import UwoError
from uwo.journal.chain import link, read_chain
from uwo.run.state import fold
from uwo.run.stop import Stop

EVENTS = read_chain((REPOSITORY / "fixtures/journals/repaired.jsonl").read_bytes(), "journal").events


def test_a_journal_whose_events_are_out_of_order_is_damaged():
    with pytest.raises(Stop, match="not in an order"):
        fold([event for event in EVENTS if event["event"] != "resolved"])


def test_an_event_with_any_one_wrong_text_is_refused_by_name():
    for event in EVENTS:
        for key in [
            key for key, value in event.items() if isinstance(value, str) and key not in ("hash", "prev")
        ]:
            with pytest.raises(UwoError):
                link(
                    [], {name: value for name, value in event.items() if name != "hash"} | {key: "?\n" * 999}
                )


@pytest.mark.parametrize(
    "fields", [{}, {"tool_name": "Agent"}, {"tool_name": "Agent", "tool_input": 1, "cwd": 1}]
)
def test_a_hook_payload_that_lacks_a_field_fails_with_a_message(fields, tmp_path):
    payload = json.dumps({"hook_event_name": "PreToolUse", **fields})
    done = subprocess.run(
        [BIN / "uwo-hook", "hard"], input=payload, text=True, capture_output=True, cwd=tmp_path, env={}
    )
    assert (done.returncode, done.stdout, done.stderr[:18]) == (1, "", "uwo-hook can't act")
