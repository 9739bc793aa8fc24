"""`uwo-spec verify` beside `reqcov check` and pytest's collection: python -m benchmarks.verify [SIZE...]"""

import os
import sys
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import installed, once, side_by_side
from benchmarks.trees import reqcov_tree, uwo_tree, write

VERIFY = [installed("uwo-spec"), "verify"]
REQCOV = [installed("reqcov"), "check", "--no-report", "--quiet"]


def write_trees(folder, size):
    write(Path(folder, "files"), uwo_tree(size))
    write(Path(folder, "each"), uwo_tree(size, one_wrapper_each=True))
    write(Path(folder, "reqcov"), reqcov_tree(size))


def edit(file, text):
    """Makes a file new to the cache before each run."""

    def prepare():
        with open(file, "a") as stream:
            stream.write(text)

    return prepare


def measure(folder, size):
    """Rows of a name and a timing; the first is reqcov's."""
    files, cold, cached = Path(folder, "files"), [*VERIFY, "--no-cache"], VERIFY
    calls = {
        "reqcov": (REQCOV, Path(folder, "reqcov")),
        "cold": (cold, files),
        "cold, a `@scenario` each": (cold, Path(folder, "each")),
        "Markdown edited": (cached, files, 0, edit(files / "spec/part_0.md", "\n")),
        "feature file edited": (cached, files, 0, edit(files / "features/part_0.feature", "\n")),
        "test module edited": (cached, files, 0, edit(files / "tests/test_part_0.py", "\n")),
    }
    timings = side_by_side(calls.values(), rounds=9 if size > 5000 else 41)
    collection = once([installed("pytest"), "--collect-only", "-q", "-pno:cacheprovider", "-Wignore"], files)
    return [*zip(calls, timings, strict=True), ("pytest's collection, once", collection)]


def main(sizes):
    columns = []
    for size in sizes:
        with TemporaryDirectory() as folder:
            os.environ["XDG_CACHE_HOME"] = str(Path(folder, "cache"))
            # In a process of its own, or its memory would count as that of the commands forked from here.
            with get_context("spawn").Pool(1) as pool:
                pool.apply(write_trees, (folder, size))
            columns.append(measure(folder, size))
    print(
        "| Requirements | "
        + " | ".join(f"{size:,}" for size in sizes)
        + " |\n|---"
        + "|---" * len(sizes)
        + "|"
    )
    for row, (name, _) in enumerate(columns[0]):
        cells = [
            f"{rows[row][1]}" + f", **{rows[0][1].seconds / rows[row][1].seconds:.2f}x**" * bool(row)
            for rows in columns
        ]
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [20, 200, 2000, 20000])
