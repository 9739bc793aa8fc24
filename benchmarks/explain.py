"""Times `uwo explain`, as a whole process, on the packaged registry and on 1,000 more workflows.

    python -m benchmarks.explain

Exits with status 1 if a median misses its target.
"""

import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.conductor.promotion import new_record
from uwo.data import PACKAGED
from uwo.workflows.lifecycle import Step

UWO = Path(sys.executable).with_name("uwo")
RUNS = 15
WORKFLOWS = 1000


def fill(root):
    """Whole definitions that inherit nothing, each active on its own evidence: the dearest kind to load."""
    for folder in ("workflows", "evidence"):
        (root / ".uwo" / folder).mkdir(parents=True)
    family = (PACKAGED / "workflows/bugfix-investigation.yaml").read_text()
    for number in range(WORKFLOWS):
        text = family.replace("id: bugfix-investigation", f"id: fix-{number}")
        text = text.replace("match:\n", f"match:\n  capabilities: [domain-{number}]\n")
        (root / f".uwo/workflows/fix-{number}.yaml").write_text(text)
    for ref, workflow in load_registry(Project(root)).workflows.items():
        if not workflow.definition.source.packaged:
            trial = {"model": "none", "summary": "Made up for the benchmark."}
            records = [new_record(workflow.definition, step) | trial for step in list(Step)[:3]]
            (root / f".uwo/evidence/{ref}.jsonl").write_text("\n".join(map(json.dumps, records)))


def children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(title, target, root, arguments, expected):
    # An installed package has its bytecode; the first run, which is not counted, writes it.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    command = [UWO, "explain", "fix the crash on empty input, but don't deploy", *arguments]
    times, cpu_times = [], []
    for _ in range(RUNS + 1):
        start, cpu_start = time.perf_counter(), children_cpu()
        result = subprocess.run(
            command, cwd=root, env=environment, capture_output=True, text=True, check=True
        )
        times.append((time.perf_counter() - start) * 1000)
        cpu_times.append((children_cpu() - cpu_start) * 1000)
        assert expected in result.stdout[:600]
    median = statistics.median(times[1:])
    print(f"{title}: median {median:.0f} ms, least CPU {min(cpu_times):.0f} ms of {RUNS}; target {target} ms")
    return median < target


def main():
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        (root / ".uwo").mkdir()
        met = [measure("packaged registry", 150, root, [], "bugfix-investigation@1.0.0")]
        fill(root)
        for output_format in ("text", "json"):
            arguments = ["--capability", "domain-500", "--format", output_format]
            met.append(
                measure(f"{WORKFLOWS} workflows, {output_format}", 500, root, arguments, "fix-500@1.0.0")
            )
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
