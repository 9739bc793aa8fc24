"""The manual's commands work as typed, page by page, in the example library, or in what `uwo-spec init` writes."""

import re
import subprocess

import pytest

from tests.runs.steps.spec_runs import library
from tests.support.projects import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]
# These need a package index or a paid model, or never end. CI runs the README's set-up itself.
# The demo has a scenario of its own.
NOT_RUN = r"pip install|python -m benchmarks|--watch|^uwo demo$"
STATUSES = {
    r"^uwo run (?!.*--dry-run|.*--authorize)": 1,  # nobody is there to say yes
    r"^uwo resume 2": 2,  # a run of another clone
}


def commands(page):
    blocks = re.findall(r"^```(sh|console)\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)
    for kind, block in blocks:
        pattern = r"^\$ (.*)" if kind == "console" else r"^(.*<<'(\w+)'\n(?:.*\n)*?\2$|.+)"
        yield from (
            match[1] for match in re.finditer(pattern, block, re.M) if not re.search(NOT_RUN, match[1])
        )


@pytest.mark.parametrize("page", [page for page in PAGES if any(commands(page))], ids=lambda page: page.name)
def test_the_commands_of_a_page(shop, monkeypatch, page):
    if any(command.startswith("uwo ") for command in commands(page)):
        library(shop, monkeypatch)
    else:
        shop.create({})
        shop.shell("uwo-spec init")
        shop.commit()
    text = page.read_text(encoding="utf-8")
    for name, content in re.findall(r"in `(\.uwo/[\w/-]+\.yaml)`:\n\n```yaml\n(.*?)```", text, re.S):
        shop.write(name, content)
    shop.write("bootstrap/verify.py", (REPOSITORY / "bootstrap/verify.py").read_bytes())
    if page.name == "install.md":
        shop.shell("git rm -rq .uwo .claude && git commit -qm Bare")
    folder = shop.root
    for command in commands(page):
        if command.startswith("cd "):
            folder /= command[3:]
            continue
        done = subprocess.run(
            command, shell=True, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        expected = next((status for pattern, status in STATUSES.items() if re.search(pattern, command)), 0)
        assert done.returncode == expected, f"{command}\n{done.stdout}{done.stderr}"


def test_every_link_leads_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`]*`", "", page.read_text(encoding="utf-8"))
        ):
            file = page.parent / target if target else page
            assert file.exists(), (page.name, target)
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.M) if anchor else []
            assert not anchor or anchor in [
                re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings
            ], (page.name, anchor)


def test_nothing_advises_installing_the_project_by_name():
    """It is not on PyPI, where the name may be a stranger's."""
    by_name = re.compile(r"pipx? install (?:-\S+ )*[\"']?uwo\b(?![-/.])")
    for file in [*PAGES, *REPOSITORY.glob("src/**/*.py")]:
        assert not by_name.search(file.read_text(encoding="utf-8")), file
