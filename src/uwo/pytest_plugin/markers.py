"""Lets id tags be markers without each one being registered."""

import re
from collections.abc import Callable
from functools import cached_property

import pytest

from uwo.errors import UwoError


def project_root(config: pytest.Config) -> str:
    from uwo.spec.config import find_root

    # With no settings file, rootdir is only what the paths on the command line have in common.
    start = config.rootpath if config.inipath else config.invocation_params.dir
    return find_root(config.option.uwo_root, str(start))


class _MarkerNames(set[str]):
    """pytest's set of known marker names, which also holds every id."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or self.is_id(str(name))

    def is_id(self, name: str) -> bool:
        # No Python name has a dash, so a project without such tags never loads our configuration.
        return not name.isidentifier() and bool(self._ids_in(name))

    @cached_property
    def _ids_in(self) -> Callable[[str], list[str]]:
        from uwo.spec.config import load_config
        from uwo.spec.ids import IdSyntax

        try:
            return IdSyntax(load_config(project_root(self._config)).prefixes).in_tag
        except UwoError:  # `uwo-spec verify` reports it; the tests must still run
            return IdSyntax().in_tag


def allow_id_markers(config: pytest.Config) -> None:
    """No hook serves: pytest-bdd makes the markers of an Examples table before it calls any."""
    names, before = _MarkerNames(config), pytest.mark._markers
    pytest.mark._markers = names
    config.add_cleanup(lambda: setattr(pytest.mark, "_markers", before))
    for word in filter(names.is_id, re.findall(r"[^\s()]+", config.getoption("markexpr", ""))):
        config.addinivalue_line("markers", f"{word}: an id of the spec")
