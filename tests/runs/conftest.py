import os
import tempfile
from contextlib import suppress

import psutil
import pytest

from tests.runs.cast import Cast
from tests.runs.isolation import loopback_only
from tests.runs.steps.outcomes import *
from tests.runs.steps.projects import *
from tests.runs.steps.workers import *
from tests.runs.workshop import BIN, Workshop
from uwo.claude.host import bundled
from uwo.claude.scripted import scripted_model


@pytest.fixture
def shop(tmp_path, monkeypatch):
    """An emptied environment, a temporary HOME, a dummy key, and the scripted model on loopback."""
    assert bundled(), 'these scenarios need real Claude Code: pip install -e ".[dev]"'
    root, temp, cast = tmp_path / "project", tmp_path / "temp", Cast()
    root.mkdir()
    temp.mkdir()
    with loopback_only(), scripted_model(cast, tmp_path / "home") as scripted:
        for name in [name for name in os.environ if name != "PYTEST_CURRENT_TEST"]:
            monkeypatch.delenv(name)
        own = {"PATH": f"{BIN}:{scripted['PATH']}", "TMPDIR": str(temp), "GIT_CONFIG_NOSYSTEM": "1"}
        for name, value in (scripted | own | {"UWO_CLAUDE": bundled(), "LANG": "C.UTF-8"}).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(tempfile, "tempdir", str(temp))
        monkeypatch.chdir(root)
        workshop = Workshop(root, cast)
        yield workshop
        for process in workshop.processes():
            with suppress(psutil.Error):
                process.kill()
        cast.released.set()
