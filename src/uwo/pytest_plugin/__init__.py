"""The pytest plugin. pytest imports this in every project, so it must stay light."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager

import pytest

from uwo.errors import UwoError


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("uwo", "scenarios of a UWO spec")
    group.addoption(
        "--covers",
        action="append",
        metavar="ID,…",
        help="run only the scenarios of these requirements, criteria or tasks.",
    )
    group.addoption(
        "--uwo-results", metavar="FILE", help="write each scenario's outcome, for uwo-spec verify --results."
    )
    group.addoption(
        "--uwo-root",
        metavar="DIR",
        help="the spec's root; by default the nearest folder from rootdir up with a pyproject.toml or .git.",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """The last run's results go first, so that they can't stand in for a run that fails to start."""
    options = early_config.known_args_namespace
    if options.uwo_results and not (
        options.collectonly or options.help or "PYTEST_XDIST_WORKER" in os.environ
    ):
        from uwo.spec.evidence.recorded import RESULTS

        with _as_usage_error():
            if os.path.lexists(options.uwo_results):
                RESULTS.save(options.uwo_results, [])


def pytest_configure(config: pytest.Config) -> None:
    from uwo.pytest_plugin.markers import allow_id_markers

    allow_id_markers(config)
    if config.option.covers:
        from uwo.pytest_plugin.selection import Selection

        with _as_usage_error():
            config.pluginmanager.register(Selection(config), "uwo-selection")
    if config.option.uwo_results and not config.option.collectonly:
        from uwo.pytest_plugin.recording import Recorder

        with _as_usage_error():
            config.pluginmanager.register(Recorder(config), "uwo-recorder")


@contextmanager
def _as_usage_error() -> Iterator[None]:
    try:
        yield
    except UwoError as error:
        raise pytest.UsageError(str(error)) from None
