"""Step rules, evidence, the baseline and the pytest plugin: python -m benchmarks.steps"""

import resource
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import installed, once, side_by_side
from benchmarks.trees import STEP_FORMS, step_tree, uwo_tree, write

SCENARIOS, DEFINITIONS = 2000, 3000
VERIFY = [installed("uwo-spec"), "verify", "--no-cache"]
# Loading the plugins of our other test tools would drown the few milliseconds in question.
OTHER_PLUGINS = ("cacheprovider", "hypothesispytest", "pytest-lsp", "asyncio", "anyio")
PYTEST = [installed("pytest"), "-q", *(f"-pno:{name}" for name in OTHER_PLUGINS)]
RESULTS = {"--uwo-results": "results.json", "--junitxml": "junit.xml", "--cucumberjson": "cucumber.json"}


def step_calls(folder):
    suites = {"a third of each kind": tuple(STEP_FORMS)} | {f"all {form}": (form,) for form in STEP_FORMS}
    for name, forms in suites.items():
        write(folder / name, step_tree(SCENARIOS, DEFINITIONS, forms))
        yield f"verify, {DEFINITIONS:,} definitions, {name}", ([*VERIFY, "--strict"], folder / name)

    root, files = folder / "reworded", step_tree(SCENARIOS, DEFINITIONS)
    write(
        root,
        {
            name: text.replace("Ann ", "").replace("clerk", "cook") if ".feature" in name else text
            for name, text in files.items()
        },
    )
    yield "verify, every step undefined", ([*VERIFY, "--no-baseline"], root, 1)
    yield "baseline of those findings", ([installed("uwo-spec"), "baseline"], root)
    yield "verify against that baseline", (VERIFY, root)


def evidence_calls(root):
    write(root, {name: text.replace("[ ]", "[x]") for name, text in uwo_tree(SCENARIOS // 2).items()})
    options = [f"{option}={file}" for option, file in RESULTS.items()]
    subprocess.run([*PYTEST, *options], cwd=root, check=True, stdout=subprocess.DEVNULL)
    yield "verify, four definitions", (VERIFY, root)
    for file in RESULTS.values():
        yield f"the same with --results {file}", ([*VERIFY, "--results", file], root)


def plugin_calls(root):
    write(root, {"test_plain.py": "def test_nothing():\n    pass\n"})
    yield "pytest on one plain test, with -p no:uwo", ([*PYTEST, "-p", "no:uwo"], root)
    yield "the same with the plugin", (PYTEST, root)


def cpu_seconds(call):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    once(*call)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main():
    with TemporaryDirectory() as name:
        folder = Path(name)
        calls = dict([*step_calls(folder), *evidence_calls(folder / "run"), *plugin_calls(folder / "plain")])
        timings = side_by_side(calls.values(), rounds=5)
        rounds = [[cpu_seconds(call) for call in calls.values()] for _ in range(9)]
    print(f"| With {SCENARIOS:,} scenarios | Median | Least CPU time |\n|---|---|---|")
    for label, timing, *seconds in zip(calls, timings, *rounds, strict=True):
        print(f"| {label} | {timing} | {min(seconds):.3f} s |")


if __name__ == "__main__":
    main()
