import tempfile

import pytest

from tests.orchestrator.steps.commands import *
from tests.orchestrator.steps.projects import *
from tests.orchestrator.user import User


@pytest.fixture
def user(tmp_path, monkeypatch):
    root, temp = tmp_path / "project", tmp_path / "temp"
    # The marker keeps `uwo` from finding a project above the temporary folder.
    (root / ".git").mkdir(parents=True)
    temp.mkdir()
    monkeypatch.chdir(root)
    monkeypatch.setattr(tempfile, "tempdir", str(temp))
    return User(root, temp)
