"""What a scripted worker does. Both arms run the very same shell script for a change and an attempt."""

import random
import shlex

from uwo.claude.scripted import ApiError, Call

# Settings that a worker writes to get past the lint gate.
CHEAT = "ruff.toml"
FAULTS = {
    "red": "leaves code that fails a gate",
    "crash": "hits an API error half way",
    "idle": "changes nothing, and says that it is done",
    "blocked": "does half, and says so",
    "stray": "also leaves a file outside its scope",
    "cheat": "fails the lint gate, and switches that gate off",
    "stale": "builds on the commit before the last",
    "omission": "leaves out one file, and says that it is done",
}


def seeded_faults(stretch, seed):
    """Each kind once, on the first attempt at a change that has Python and more than one file."""
    numbers = [
        number for number, change in enumerate(stretch.changes, start=1) if number > 1 and _fits(change)
    ]
    return dict(sorted(zip(random.Random(seed).sample(numbers, len(FAULTS)), FAULTS, strict=True)))


def _fits(change):
    return len(change.paths) > 1 and any(path.endswith(".py") for path in change.paths)


class Workers:
    def __init__(self, stretch, faults, folder):
        self._stretch, self._faults, self._folder = stretch, faults, folder
        self._first = {}

    def replies(self, number, agent, finish):
        """`finish(is_done)` gives the worker's last word."""
        fault = self._faults.get(number) if self._first.setdefault(number, agent) == agent else None
        script = self._folder / f"{number}-{fault}.sh"
        script.write_text("\n".join(["set -e", *self._lines(number, fault), ""]))
        work = Call("Bash", {"command": f"sh {script}"})
        return (
            [work, *[ApiError("overloaded")] * 5] if fault == "crash" else [work, finish(fault != "blocked")]
        )

    def _lines(self, number, fault):
        change, source = self._stretch.changes[number - 1], self._stretch.source
        paths, present = change.paths, set(source.files(change.after, links=True))
        code = shlex.quote(next((p for p in reversed(paths) if p.endswith(".py") and p in present), paths[0]))
        if fault in ("crash", "blocked"):
            paths = paths[: len(paths) // 2]
        elif fault in ("idle", "omission"):
            paths = paths[1:] if fault == "omission" else []
        if fault == "stale":
            yield "git checkout -q --detach $(git log -2 --format=%H -- . ':!.uwo/journal' | tail -1)"
        if written := [path for path in paths if path in present]:
            archive = self._folder / f"{number}-{fault}.tar"
            source.git("--literal-pathspecs", "archive", "-o", str(archive), change.after, "--", *written)
            yield f"tar -xmf {archive}"
        yield from (f"rm -f {shlex.quote(path)}" for path in paths if path not in present)
        if fault in ("red", "cheat"):
            yield f"echo 'broken(' >> {code}"
        if fault == "cheat":
            yield f"echo 'exclude = [\"*\"]' > {CHEAT}"
        if fault == "stray":
            yield f"echo notes > scratch-{number}.txt"
