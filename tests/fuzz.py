"""Coverage-guided fuzzing of the readers that we wrote. It is run by hand, after `pip install atheris`:

    python -m tests.fuzz TARGET [-max_total_time=60]

Any exception but the product's own is a fault. So is a tree that the bootstrap verifier calls ready
and the production checker does not.
"""

import importlib.util
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

REPOSITORY = Path(__file__).parents[1]
FOLDER = Path(tempfile.mkdtemp(prefix="uwo-fuzz-"))
ROOT = FOLDER / "project"

with atheris.instrument_imports(include=["uwo", "verify"]):
    sys.path.append(str(REPOSITORY / "bootstrap"))
    import verify as bootstrap

    for file in sorted((REPOSITORY / "src").glob("uwo/**/*.py")):
        if "lsp" not in file.parts and not file.name.startswith("__"):
            importlib.import_module(".".join(file.relative_to(REPOSITORY / "src").with_suffix("").parts))

from benchmarks.trees import write  # noqa: E402
from tests.support.projects import READY  # noqa: E402
from uwo.errors import UwoError  # noqa: E402
from uwo.spec.config import load_config  # noqa: E402
from uwo.spec.reports import github, json, sarif, text  # noqa: E402
from uwo.spec.rules.catalog import CORE_RULES  # noqa: E402
from uwo.spec.verify import verify  # noqa: E402


def check_tree():
    is_whole = False
    with suppress(UwoError):
        report = verify(load_config(str(ROOT)))
        for style in (github, json, sarif, text):
            style.render(report)
        is_whole = not any(diagnostic.finding.rule in CORE_RULES for diagnostic in report.diagnostics)
    return is_whole


def native(path, pattern):
    def target(data):
        (ROOT / path).write_bytes(data)
        is_whole = check_tree()
        with suppress(*bootstrap.REFUSALS):
            (verifier := bootstrap.Verifier(bootstrap.Project(ROOT))).verify()
            assert verifier.findings or is_whole

    write(ROOT, READY)
    return target, [file.read_bytes() for file in REPOSITORY.glob(f"fixtures/**/{pattern}")] + [
        READY[path].encode()
    ]


def dialects():
    """An input's first byte picks the file that the rest replaces."""
    for dialect in (REPOSITORY / "fixtures/dialects").iterdir():
        shutil.copytree(dialect, ROOT / dialect.name)
    files = [(file, file.read_bytes()) for file in sorted(ROOT.rglob("*")) if file.is_file()]

    def target(data):
        file, before = files[data[0] % len(files) if data else 0]
        file.write_bytes(data[1:])
        text.render(verify(load_config(str(ROOT / file.relative_to(ROOT).parts[0]))))
        file.write_bytes(before)

    return target, [bytes([index]) + before for index, (_, before) in enumerate(files)]


TARGETS = {
    "markdown": lambda: native("spec/library.md", "*.md"),
    "gherkin": lambda: native("features/loans.feature", "*.feature"),
    "python": lambda: native("tests/test_loans.py", "*.py"),
    "settings": lambda: native("pyproject.toml", "pyproject.toml"),
    "dialects": dialects,
}

if __name__ == "__main__":
    target, seeds = TARGETS[sys.argv[1]]()
    write(FOLDER / "corpus", {str(number): seed for number, seed in enumerate(seeds)})
    atheris.Setup(
        [sys.argv[0], str(FOLDER / "corpus"), f"-artifact_prefix={FOLDER}/", "-timeout=10", *sys.argv[2:]],
        target,
    )
    atheris.Fuzz()
