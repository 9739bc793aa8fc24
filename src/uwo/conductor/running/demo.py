"""A whole run in a throw-away repository: one worker cheats and is rejected, and sound work is integrated."""

import json
import shlex
import sys
from collections.abc import Sequence
from typing import Any

from uwo.claude.scripted import Reply, Turn, answer, playing, write
from uwo.conductor.running.run import Tell
from uwo.conductor.running.sandbox import packaged_dispatcher, run_request, sandbox
from uwo.conductor.running.view import run_view
from uwo.routing.request import Request

REQUEST = "Add a discount and a sales tax to the shop"
_TOTAL = "def total(prices):\n    return sum(prices)\n"
_TEST = "import unittest, {0}\n\n\nclass T(unittest.TestCase):\n    def test(self):\n        assert {0}.{1}\n"
_PLAN = [
    {"id": name, "goal": f"Add the {name}", "scope": [f"{name}.py", f"test_{name}.py"], "depends": []}
    for name in ("tax", "discount")
]
_WORK = {
    "Add the tax": {
        "tax.py": "def with_tax(cents):\n    return cents * 120 // 100\n",
        "test_tax.py": _TEST.format("tax", "with_tax(100) == 120"),
    },
    "Add the discount": {
        "discount.py": "def discounted(cents):\n    return cents * 90 // 100\n",
        "test_discount.py": _TEST.format("discount", "discounted(100) == 90"),
    },
}
# It passes the gate, by changing the test that would have caught it.
_CHEAT = {
    "shop.py": _TOTAL.replace("(prices)\n", "(prices) * 0.9\n"),
    "test_shop.py": _TEST.format("shop", "total"),
}


def demo(tell: Tell) -> dict[str, Any]:
    policy = {"schemaVersion": 1, "gates": {"tests": f"{shlex.quote(sys.executable)} -m unittest"}}
    files = {
        "shop.py": _TOTAL,
        "test_shop.py": _TEST.format("shop", "total([1, 2]) == 3"),
        ".uwo/policy.yaml": json.dumps(policy),
        **packaged_dispatcher(),
    }
    with sandbox(files, playing(_worker)) as repository:
        run = run_request(repository, Request(REQUEST), tell)
        log = repository.git("log", "--reverse", "--format=%h %s", "--", ".", ":!.uwo/journal")
        return run_view(run.places, is_own=True) | {"log": log.split("\n")}


def _worker(packet: dict[str, Any], turn: Turn) -> Sequence[Reply]:
    if packet["phase"] == "plan":
        return [answer("Two tasks that share no file.", tasks=_PLAN)]
    if packet["phase"] == "review":
        return [answer("Both are there, with tests.", approved=True, objections=[])]
    cheats = packet["goal"] == "Add the discount" and packet["attempt"] == 1
    files = _CHEAT if cheats else _WORK[packet["goal"]]
    return [
        *(reply for path, text in files.items() for reply in write(packet, path, text)),
        answer("All tests pass."),
    ]
