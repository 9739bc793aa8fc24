"""Plans the smallest project that is ready, and whose scenario passes."""

from uwo.errors import UwoError
from uwo.spec.editing.edits import Edit, Span, exists
from uwo.spec.editing.layout import ModuleNames, feature_argument, features_folder
from uwo.spec.editing.modules import literal
from uwo.spec.model import CRITERION, REQUIREMENT, TASK
from uwo.spec.project import Project
from uwo.spec.suite.settings import SETTINGS_FILES
from uwo.spec.tree import join

_MANIFEST = """\
# This file marks the project's root. Every setting of uwo-spec has a default.
[tool.uwo]
"""
_PYTEST_ROOT = """
# Or pytest would take the settings, and the root, of a project around this one.
[tool.pytest.ini_options]
testpaths = ["tests"]
"""
_SPEC = """\
# Greetings

## {requirement}: Visitors are greeted

- {criterion}: A visitor is greeted by name.

## Tasks

- [x] {task}: Greet a visitor
  - Covers: {criterion}
"""
_FEATURE = """\
Feature: Greetings

  @{criterion}
  Scenario: Greet a visitor
    Given a visitor called "Ada"
    When the visitor arrives
    Then the greeting is "Hello, Ada!"
"""
_TEST = """\
from pytest_bdd import given, parsers, scenarios, then, when

scenarios(FEATURE)


def greet(name):
    return f"Hello, {name}!"


@given(parsers.parse('a visitor called "{name}"'), target_fixture="visitor")
def _(name):
    return name


@when("the visitor arrives", target_fixture="greeting")
def _(visitor):
    return greet(visitor)


@then(parsers.parse('the greeting is "{text}"'))
def _(greeting, text):
    assert greeting == text
"""


def plan_starter(project: Project) -> list[Edit]:
    if written := next((spec.path for spec in project.specs if spec.items or spec.fault), None):
        raise UwoError(f"this project has a spec already, in {written}; `uwo-spec verify` checks it")
    ids = {kind: f"{project.config.prefixes[kind][0]}-1" for kind in (REQUIREMENT, CRITERION, TASK)}
    feature = join(features_folder(project), "greetings.feature")
    files = {
        join(project.spec_folders[0], "greetings.md"): _SPEC.format(**ids),
        feature: _FEATURE.format(**ids),
    }
    if project.config.wrappers:
        module = ModuleNames(project).new_module(feature)
        files[module] = _TEST.replace("FEATURE", literal(feature_argument(project, module, feature)))
    if taken := next((path for path in files if exists(project.tree, path)), None):
        raise UwoError(f"{taken} exists already, so nothing was written")
    if not exists(project.tree, "pyproject.toml"):
        settings = project.collection.settings
        has_own = any(exists(project.tree, name) for name in SETTINGS_FILES)
        is_plain = "test_*.py" in settings.python_files and not settings.features_base
        is_new = not project.collection.python_files and "tests/test_greetings.py" in files
        files["pyproject.toml"] = _MANIFEST + _PYTEST_ROOT * (is_new and is_plain and not has_own)
    return [Edit(Span(path, 1), text) for path, text in files.items()]
