"""Runs real pytest in each folder that it reads, in a fresh fork. Loading pytest anew would triple the time."""

import json
import os
import sys
import tempfile
from importlib import import_module

import pytest
from _pytest.config import default_plugins

for name in ("pytest_bdd.plugin", *(f"_pytest.{plugin}" for plugin in default_plugins)):
    import_module(name)

for line in sys.stdin:
    with tempfile.TemporaryFile() as output:
        if not (child := os.fork()):
            try:
                os.chdir(folder := json.loads(line))
                sys.path.insert(0, folder)  # as `python -m pytest` does
                os.dup2(output.fileno(), 1)
                os.dup2(output.fileno(), 2)
                pytest.main(sys.argv[1:])
                sys.stdout.flush()
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        output.seek(0)
        print(json.dumps(output.read().decode()), flush=True)
