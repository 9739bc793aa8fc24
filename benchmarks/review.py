"""The reviewers' commands, and the page in Chromium: python -m benchmarks.review [SIZE...]"""

import statistics
import subprocess
import sys
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import installed, side_by_side
from benchmarks.trees import PER_FILE, uwo_tree, write

GIT = ["git", "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.invalid"]
COMMANDS = [
    "verify --no-cache",
    "accept",
    "trace FR-7",
    "trace T-7",
    "impact",
    "graph",
    "report -o ../matrix.csv",
    "report -o ../matrix.md",
    "report -o ../report.html",
]
# Each action is timed to the frame after it.
TIMED = """async ([action, value]) => {
  const start = performance.now();
  if (action === "go") {
    await new Promise((shown) => {
      addEventListener("hashchange", shown, { once: true });
      location.hash = value;
    });
  } else {
    search.value = value;
    search.dispatchEvent(new Event("input"));
  }
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - start;
}"""
ACTIONS = {
    "show the matrix": ["go", "#/matrix"],
    "first letter of a search": ["type", "r"],
    "a later search": ["type", "refused 17"],
    "show an item": ["go", "#FR-17"],
    "show the tasks": ["go", "#/tasks"],
}


def write_trees(folder, size):
    """Tasks have scopes and wait for one another. A criterion, a scenario and two Python files then change."""
    files = uwo_tree(size)
    for n in range(2, size + 1):
        name, covers = f"spec/part_{(n - 1) // PER_FILE}.md", f"  - Covers: AC-{n}.1, AC-{n}.2\n"
        files[name] = files[name].replace(
            covers, f"{covers}  - Depends: T-{n // 2}\n  - Scope: src/op_{n}/**\n"
        )
    write(Path(folder, "plain"), files)
    write(root := Path(folder, "locked"), files)
    for arguments in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "Start"]):
        subprocess.run([*GIT, *arguments], cwd=root, check=True)
    write(
        root,
        {
            "spec/part_0.md": files["spec/part_0.md"].replace(
                "operation 3 is applied", "operation 3 is kept"
            ),
            "features/part_0.feature": files["features/part_0.feature"].replace("account 5 ", "account 6 "),
            "tests/test_part_0.py": files["tests/test_part_0.py"] + "\n",
            "src/op_9/code.py": "",
        },
    )
    subprocess.run([installed("uwo-spec"), "accept"], cwd=root, check=True, stdout=subprocess.DEVNULL)


def time_commands(folder, size):
    calls = {
        "`verify`, with no lock": ([installed("uwo-spec"), "verify", "--no-cache"], Path(folder, "plain"))
    }
    for command in COMMANDS:
        calls[f"`{command.replace('../', '')}`"] = (
            [installed("uwo-spec"), *command.split()],
            Path(folder, "locked"),
        )
    return dict(zip(calls, side_by_side(list(calls.values()), rounds=3 if size > 5000 else 7), strict=True))


def time_page(file):
    from tests.review.chromium import chromium

    samples = []
    with chromium(sys.exit) as browser:
        for _ in range(5):
            (page := browser.new_page()).goto(file.as_uri())
            opened = page.evaluate("new Promise(requestAnimationFrame).then(() => performance.now())")
            samples.append([opened, *(page.evaluate(TIMED, action) for action in ACTIONS.values())])
            page.close()
    medians = [f"{statistics.median(column):,.0f} ms" for column in zip(*samples, strict=True)]
    timings = {f"page: {name}": median for name, median in zip(["open", *ACTIONS], medians, strict=True)}
    return timings | {"page: size": f"{file.stat().st_size / 1e6:.1f} MB"}


def measure(size):
    with TemporaryDirectory() as folder, get_context("spawn").Pool(1) as pool:
        # In a process of its own, or its memory would count as that of the commands forked from here.
        pool.apply(write_trees, (folder, size))
        return time_commands(folder, size) | pool.apply(time_page, (Path(folder, "report.html"),))


def main(sizes):
    columns = [measure(size) for size in sizes]
    print(f"| Requirements | {' | '.join(f'{size:,}' for size in sizes)} |\n|---|{'---:|' * len(sizes)}")
    for name in columns[0]:
        print(f"| {name} | {' | '.join(str(column[name]) for column in columns)} |")


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [20, 2000, 20000])
