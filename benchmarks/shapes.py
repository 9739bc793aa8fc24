"""Both verifiers on trees of other shapes, and on hard input: python -m benchmarks.shapes [WORD...]

Each run has a cap on memory and time. The script exits 1 if one breaks a cap or prints a traceback.
"""

import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import installed
from benchmarks.trees import uwo_tree, write

BOOTSTRAP = [sys.executable, "-I", "-S", str(Path(__file__).parents[1] / "bootstrap/verify.py")]
MEMORY_CAP, SECONDS_CAP = 2 * 2**30, 20
LONG = 2_000_000


def small(**files):
    return uwo_tree(20) | {FILES[name]: text for name, text in files.items()}


FILES = {
    "markdown": "spec/hard.md",
    "feature": "features/hard.feature",
    "python": "tests/test_hard.py",
    "kiro": ".kiro/specs/a/requirements.md",
    "kiro_tasks": ".kiro/specs/a/tasks.md",
    "spec_kit": "specs/a/spec.md",
    "spec_kit_tasks": "specs/a/tasks.md",
    "openspec": "openspec/specs/a/spec.md",
    "pomogator": ".specs/a/FR.md",
    "pomogator_criteria": ".specs/a/ACCEPTANCE_CRITERIA.md",
    "pomogator_tasks": ".specs/a/TASKS.md",
    "toml": "pyproject.toml",
}


def everywhere(lines):
    """The same Markdown for the native reader and each dialect's."""
    return small(**{name: lines for name, path in FILES.items() if path.endswith(".md")})


def on_each_kind_of_line(text):
    starts = (
        "",
        "## FR-1 ",
        "## AC-1 (",
        "### Requirement: ",
        "- [ ] T-1 Covers: ",
        "- [ ] 1. _Requirements: ",
    )
    return everywhere(
        "\n\n".join(start + text for start in (*starts, "- [ ] T1 depends on ", "- **FR-001**"))
    )


def changed(tree, suffix, old, new):
    return {path: text.replace(old, new) if path.endswith(suffix) else text for path, text in tree.items()}


def chain(length, is_closed=False):
    tasks = (
        f"- [ ] T-C{n}\n  - Covers: AC-1.1\n  - Depends: T-C{(n + 1) % length if is_closed else n + 1}\n"
        for n in range(length)
    )
    return small(markdown="".join(tasks))


def outlines():
    rows = "    Examples:\n      | n |\n" + "".join(f"      | {n} |\n" for n in range(20))
    tree = changed(
        uwo_tree(2000), ".feature", "recorded\n", f"recorded\n    Given account <n> is open\n{rows}"
    )
    return changed(tree, ".feature", "Scenario:", "Scenario Outline:")


def big_repository():
    source = "import os\nfrom collections import Counter\n" + "def work(value):\n    return value + 1\n" * 100
    return small() | {f"src/p{n // 50}/m{n}.py": source for n in range(10_000)}


def pomogator():
    """70 specs, with 9 MB in the files that are read."""
    prose = (
        "Система SHALL записать `loan` в **реестр**, см. [UC-1](USE_CASES.md#uc-1), and say so plainly. " * 10
    )
    parts = {
        "FR.md": "## FR-{n}: Loan @feature{n}\n\n{prose}\n\n{prose}\n\n"
        "**Связанные AC:** [AC-{n}](ACCEPTANCE_CRITERIA.md#ac-{n})\n\n",
        "ACCEPTANCE_CRITERIA.md": "## AC-{n} (FR-{n})\n\n**Требование:** [FR-{n}](FR.md#fr-{n})\n\n{prose}\n\n",
        "TASKS.md": "- [ ] Lend — id: t{n}\n  _Requirements: [FR-{n}](FR.md#fr-{n})_\n"
        "  **Done When:**\n  - [ ] {prose}\n\n",
        "a.feature": "  @feature{n}\n  Scenario: LIB001_{n} Lend\n    Given a free copy\n    Then it is lent\n",
    }
    return {
        f".specs/s{spec}/{name}": "Feature: a\n" * (name == "a.feature")
        + "".join(part.format(n=n, prose=prose) for n in range(1, 28))
        for spec in range(70)
        for name, part in parts.items()
    }


BINDING = "from pytest_bdd import *\n"
SHAPES = {
    "2,000 requirements in one file": lambda: uwo_tree(2000, per_file=2000),
    "2,000 requirements, a file each": lambda: uwo_tree(2000, per_file=1),
    "4,000 outlines of 20 rows": outlines,
    "a small spec among 10,000 modules": big_repository,
    "2,000 requirements, every tag wrong": lambda: changed(uwo_tree(2000), ".feature", "@AC-", "@AC-X"),
    "2,000 requirements, every step undefined": lambda: changed(
        uwo_tree(2000), ".feature", "account", "acount"
    ),
    "2,000 requirements, every wrapper wrong": lambda: changed(
        uwo_tree(2000, one_wrapper_each=True), ".py", "case", "cse"
    ),
    "9 MB of dev-pomogator specs": pomogator,
    "a chain of 50,000 tasks": lambda: chain(50_000),
    "a cycle of 50,000 tasks": lambda: chain(50_000, is_closed=True),
    "lists 100,000 deep": lambda: everywhere("- " * 100_000 + "FR-1: deep\n"),
    "quotations 100,000 deep": lambda: everywhere("> " * 100_000 + "FR-1: deep\n"),
    "100,000 headings over one requirement": lambda: everywhere(
        "## FR-1\n" + "### AC-1 (FR-1) 1\n" * 100_000
    ),
    **{
        f"huge lines of {unit!r}": lambda unit=unit: on_each_kind_of_line(
            unit * (LONG // 10 // len(unit)) + "!"
        )
        for unit in (
            "a",
            " ",
            "1",
            "1.",
            "(",
            "[",
            "_a",
            "*",
            "FR-",
            "A-",
            "AC-1,",
            "T1 ",
            "<",
            "`",
            "a:",
            "[a](",
            "-",
        )
    },
    "huge Gherkin lines": lambda: small(
        feature=f"Feature: a\n{'@a ' * LONG}\nScenario: {'b' * LONG}\nGiven {'c ' * LONG}\n|{'d|' * (LONG // 10)}\n"
    ),
    "100,000 lines of tags": lambda: small(
        feature="Feature: a\nScenario: a\nGiven b\n" + "@a\n" * 100_000 + "Scenario: b\nGiven b\n"
    ),
    "5,000 tags over 5,000 scenarios": lambda: small(
        feature="@AC-1.1 " * 5000
        + "\nFeature: a\n"
        + "".join(f"Scenario: {n}\nGiven b\n" for n in range(5000))
    ),
    "vast ranges": lambda: on_each_kind_of_line(
        "AC-1..AC-99999999999999999999999 1.1-999999999.9 FR-1..FR-999999999"
    ),
    "5,000 ranges of 999": lambda: everywhere(
        "- [ ] T-99: a\n" + "  - Covers: AC-1..AC-999\n  _Requirements: FR-1..FR-999_\n" * 5000
    ),
    "Python 100,000 deep": lambda: small(python=BINDING + "x = " + "(" * 100_000 + "\n"),
    "a sum of 100,000 terms": lambda: small(python=BINDING + "scenarios(" + "'a' + " * 100_000 + "'a')\n"),
    "Python that doubles a string": lambda: small(
        python=BINDING + "x = 'a'\n" + "x = x + x\n" * 100 + "scenarios(x * 9999999999)\n"
    ),
    "Python that never ends": lambda: small(
        python=BINDING + "def f():\n    f(); f()\nf()\nwhile True:\n    scenarios('a')\n"
    ),
    "a step pattern that backtracks": lambda: small(
        python=BINDING
        + "from pytest_bdd import parsers\nscenarios('../features/hard.feature')\n"
        + "@given(parsers.re('(a+)+b'))\ndef _(): pass\n",
        feature=f"Feature: a\n  Scenario: a\n    Given {'a' * 60}!b\n",
    ),
    "TOML 100,000 deep": lambda: small(toml="a = " + "[" * 100_000),
    "a file over the size limit": lambda: small(markdown="a\n" * 40_000_000),
    "symbolic links in loops": small,
}


def measure(command, root):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS_CAP, SECONDS_CAP))

    start = time.perf_counter()
    process = subprocess.run(
        command, cwd=root, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, preexec_fn=cap
    )
    is_sound = process.returncode in (0, 1, 2) and b"Traceback" not in process.stderr
    return (
        f"{time.perf_counter() - start:.2f} s"
        if is_sound
        else f"FAILED {process.returncode} {process.stderr[-60:]}"
    )


def main(words):
    print("| Tree | uwo-spec | bootstrap |\n|---|---:|---:|")
    rows = []
    for name, make in SHAPES.items():
        if words and not any(word in name for word in words):
            continue
        with TemporaryDirectory() as root:
            write(root, make())
            if make is small:
                for link, target in (
                    ("spec/up", ".."),
                    ("features/a", "b"),
                    ("features/b", "a"),
                    ("spec/c.md", "c.md"),
                ):
                    os.symlink(target, Path(root, link))
            rows.append(
                [
                    measure(command, root)
                    for command in ([installed("uwo-spec"), "verify", "--no-cache"], BOOTSTRAP)
                ]
            )
        print(f"| {name} | {' | '.join(rows[-1])} |", flush=True)
    sys.exit(any("FAILED" in cell for row in rows for cell in row))


if __name__ == "__main__":
    main(sys.argv[1:])
