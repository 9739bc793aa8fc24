"""Cold `uwo-spec verify` beside `reqcov check`: python -m benchmarks.verify [SIZE...]"""

import sys
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import installed, side_by_side
from benchmarks.trees import reqcov_tree, uwo_tree, write


def write_trees(folder, size):
    write(Path(folder, "files"), uwo_tree(size))
    write(Path(folder, "each"), uwo_tree(size, one_wrapper_each=True))
    write(Path(folder, "reqcov"), reqcov_tree(size))


def main(sizes):
    ours = [installed("uwo-spec"), "verify", "--no-cache"]
    theirs = [installed("reqcov"), "check", "--no-report", "--quiet"]
    print("| Requirements | reqcov | uwo-spec | Ratio | uwo-spec, a `@scenario` each | Ratio |")
    print("|---:|---|---|---:|---|---:|")
    for size in sizes:
        with TemporaryDirectory() as folder:
            # In a process of its own, or its memory would count as that of the commands forked from here.
            with get_context("spawn").Pool(1) as pool:
                pool.apply(write_trees, (folder, size))
            calls = [
                (theirs, Path(folder, "reqcov")),
                (ours, Path(folder, "files")),
                (ours, Path(folder, "each")),
            ]
            peer, *timings = side_by_side(calls, rounds=5 if size > 5000 else 15)
        cells = [f"{timing} | {peer.seconds / timing.seconds:.2f}x" for timing in timings]
        print(f"| {size:,} | {peer} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [20, 200, 2000, 20000])
