"""The scripted model of each arm."""

import re

from uwo.claude.scripted import Call, answer, playing

MOST_ATTEMPTS = 3
_TASK = re.compile(r"Make change (\d+)")


def under_uwo(stretch, workers):
    def worker(packet, turn):
        if packet["phase"] == "plan":
            first = int(re.search(r"from change (\d+)", packet["request"])[1])
            plan = [
                {"id": str(number), "goal": f"Make change {number}", "scope": change.paths}
                | {"depends": [str(number - 1)] * (number > first)}
                for number, change in enumerate(stretch.changes, start=1)
            ]
            return [answer(tasks=plan[first - 1 :])]
        if packet["phase"] == "review":
            # It reads nothing, so the result shows UWO's own checks alone.
            return [answer(approved=True, objections=[])]
        number = int(_TASK.match(packet["goal"])[1])
        return workers.replies(number, turn.agent, lambda done: answer(status="done" if done else "blocked"))

    return playing(worker)


def with_direct_agents(stretch, workers):
    lead = _lead(stretch)

    def script(turn):
        if turn.agent:
            number = int(_TASK.search(turn.text)[1])
            return workers.replies(number, turn.agent, lambda done: "Done." if done else "BLOCKED half way.")[
                turn.step
            ]
        try:
            return lead.send(turn.tool_results[-1] if turn.step else None)
        except StopIteration:
            return "I have finished."

    return script


def _lead(stretch):
    """A careful lead, which runs the gates before each commit and sends another agent after any failure.

    It reads no diff, as UWO's scripted reviewer reads none.
    """
    gates = Call("Bash", {"command": " && ".join(gate["run"] for gate in stretch.gates.values())})
    for number in range(1, len(stretch.changes) + 1):
        commit = Call("Bash", {"command": f"git add -A && git commit -qm 'Change {number}'"})
        for attempt in range(1, MOST_ATTEMPTS + 1):
            prompt = f"Make change {number}, attempt {attempt}"
            for call in (
                Call("Agent", {"description": "Work", "prompt": prompt, "run_in_background": False}),
                gates,
                commit,
            ):
                result = yield call
                if result.get("is_error") or "BLOCKED" in str(result["content"]):
                    break
            else:
                break
        else:
            return
