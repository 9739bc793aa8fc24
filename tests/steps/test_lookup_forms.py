"""Each way to define a step or skip a scenario, judged by a real pytest run and by the checker."""

import json

import pytest

from benchmarks.trees import write
from tests.support.projects import production_keys, witnessed_run
from uwo.spec.analysis import Analysis
from uwo.spec.config import load_config
from uwo.spec.project import Project
from uwo.spec.rules.catalog import rules_of

FEATURE = "Feature: F\n  Scenario: A\n    Given 3 books\n"
HEAD = "import functools, os, re, sys, pytest\nfrom pytest_bdd import given, parsers, scenario, scenarios, step, when\n"
BIND = 'scenarios("f.feature")\n'
INI = "[pytest]\npythonpath = .\n"


def define(argument, decorator="given"):
    return f"@{decorator}({argument})\ndef _(): pass\n"


STEP = define('"3 books"')
PARSED = define('parsers.parse("{n:d} books")')
MODULE = HEAD + STEP

# name: (whether the step is defined, t/test_f.py between HEAD and BIND, other files)
FORMS = {
    "string": (True, STEP),
    "other case": (False, define('"3 Books"')),
    "other type": (False, define('"3 books"', "when")),
    "any type": (True, define('"3 books"', "step")),
    "type_": (False, define('"3 books", type_="then"', "step")),
    "braces in a string": (False, define('"{n} books"')),
    "bare re.compile": (False, define('re.compile("3 books")')),
    "re with flags": (True, define('parsers.re(r"\\d  \\ BOOKS", flags=re.I | re.X)')),
    "re of a compiled one": (True, define('parsers.re(re.compile("3 BOOKS", re.I))')),
    "case_sensitive": (False, define('parsers.parse("{n} Books", case_sensitive=True)')),
    "own type": (True, define('parsers.cfparse("{n:N+} books", extra_types={"N": lambda text: text})')),
    "own type, other words": (False, define('parsers.parse("{n:N} films", extra_types=dict(N=int))')),
    "partial": (True, "p = functools.partial(parsers.parse, extra_types={})\n" + define('p("{n} books")')),
    "constant": (True, 'WORD = "books"\n' + define('f"3 {WORD}"')),
    "keys of a table": (True, "T = {'2 films': print, '3 books': len}\n" + define("parsers.re('|'.join(T))")),
    "loop": (True, "for n in (2, 3):\n  given(f'{n} books')(lambda: None)\n"),
    "condition": (True, "if sys.argv:\n  given('3 books')(lambda: None)\n"),
    "in a function": (False, "def add():\n  given('3 books')(lambda: None)\nadd()\n"),
    "stacklevel": (True, "def add():\n  given('3 books', stacklevel=2)(lambda: None)\nadd()\n"),
    "own decorator": (
        True,
        "def mine(text): return given(parsers.parse(text))\n" + define('"{n} books"', "mine"),
    ),
    "plain class": (False, "class Steps:\n  given('3 books')(lambda: None)\n"),
    "conftest above": (True, "", {"conftest.py": MODULE}),
    "conftest aside": (False, "", {"u/conftest.py": MODULE}),
    "other test module": (False, "", {"t/test_g.py": MODULE}),
    "star": (True, "from lib import *\n", {"t/lib/__init__.py": "from .a import *", "t/lib/a.py": MODULE}),
    "star in a conftest": (True, "", {"t/conftest.py": "from a import *", "t/a.py": MODULE}),
    "star with __all__": (False, "from a import *\n", {"t/a.py": MODULE + "__all__ = ['_']"}),
    "by name": (False, "import a\nfrom a import _\n", {"t/a.py": MODULE}),
    "plugin of a plugin": (
        True,
        "",
        {"conftest.py": "pytest_plugins = 'p.a'", "p/a.py": "pytest_plugins = ['p.b']", "p/b.py": MODULE},
    ),
    "plugins by glob": (
        True,
        "",
        {
            "conftest.py": "import glob\npytest_plugins = [f[:-3] for f in glob.glob('*_s.py')]",
            "a_s.py": MODULE,
        },
    ),
    "plugin of another test": (True, "", {"t/test_g.py": "pytest_plugins = ['a']", "t/a.py": MODULE}),
    "-p": (True, "", {"pytest.ini": INI + "addopts = -p a", "a.py": MODULE}),
    "plugin from a hook": (
        True,
        "",
        {
            "conftest.py": "def pytest_configure(config): config.pluginmanager.import_plugin('a')",
            "a.py": MODULE,
        },
    ),
    "the module beats its conftest": (True, PARSED, {"t/conftest.py": MODULE}),
    "the nearer conftest wins": (True, "", {"t/conftest.py": MODULE, "conftest.py": HEAD + PARSED}),
    "a conftest beats a plugin": (
        True,
        "",
        {"conftest.py": MODULE + "pytest_plugins = 'a'", "a.py": HEAD + PARSED},
    ),
    "the last in sort order wins": (True, PARSED + STEP),
    "the later of two wins": (True, STEP + STEP),
    "a later star import wins": (True, STEP + "from a import *\n", {"t/a.py": MODULE}),
}

UNKNOWABLE = {
    "environment": (define('os.environ["STEP"]'),),
    "own parser": ("class Mine(parsers.StepParser): pass\n" + define('Mine("x")'),),
    "unknown flags": (define('parsers.re("3 BOOKS", int(sys.argv[0]))'),),
    "loop over the unknown": ("for text in open('steps.txt'):\n  given(text)(print)\n",),
    "installed steps": ("from company_steps import *\n",),
    "installed steps, in a conftest": ("", {"conftest.py": "from company_steps import *"}),
    "installed plugin": ("", {"conftest.py": "pytest_plugins = ['company_steps']"}),
    "installed decorator": ("import company\n" + define('"x"', "company.given"),),
    "handed over": ("import company\ncompany.define_with(given)\n",),
    "broken pattern": (define('parsers.re("3 books(")'),),
}

TODO_HOOK = """import pytest
def pytest_bdd_apply_tag(tag, function):
    if tag == "todo":
        pytest.mark.skip(reason="later")(function)
    return True if tag in ("todo", "skip") else None
"""
ADD_MARK = "def pytest_itemcollected(item): item.add_marker('smoke')"
WRAPPER = '@scenario("f.feature", "A")\ndef test_a(): pass\n'
OUTLINE = "Feature: F\n Scenario: A\n  Given 3 books\n  @skip\n  Examples:\n  |x|\n  |1|\n"


def tagged(tag):
    return {"t/f.feature": f"{tag}\n{FEATURE}"}


def selecting(expression):
    return {"pytest.ini": f"{INI}addopts = -m '{expression}'"}


# name: (whether the scenario never runs, t/test_f.py after STEP, other files)
SKIPS = {
    "@skipif": (True, "", tagged("@skipif")),
    "@xfail": (False, "", tagged("@xfail")),
    "all Examples": (True, "", {"t/f.feature": OUTLINE}),
    "some Examples": (False, "", {"t/f.feature": OUTLINE + "  Examples:\n  |x|\n  |2|\n"}),
    "a hook skips": (True, "", tagged("@todo") | {"conftest.py": TODO_HOOK}),
    "a hook takes the tag": (False, "", tagged("@skip") | {"conftest.py": TODO_HOOK}),
    "marked wrapper": (True, '@pytest.mark.skip("later")\n' + WRAPPER),
    "mark below @scenario": (False, WRAPPER.replace("def", "@pytest.mark.skip\ndef")),
    "condition": (False, "@pytest.mark.skipif(not sys.argv, reason='')\n" + WRAPPER),
    "pytestmark": (True, "pytestmark = [pytest.mark.skipif(True, reason='')]\n"),
    "conditional pytestmark": (False, "if not sys.argv:\n  pytestmark = pytest.mark.skip\n"),
    "-m leaves it out": (True, "", tagged("@wip") | selecting("not (wip or slow)")),
    "-m asks for another": (True, "", selecting("smoke")),
    "-m finds the module's mark": (False, "pytestmark = pytest.mark.smoke\n", selecting("smoke")),
    "-m finds a hook's mark": (False, "", selecting("smoke") | {"conftest.py": ADD_MARK}),
}


def lay_out(root, body, others=None):
    write(
        root, {"pytest.ini": INI, "t/f.feature": FEATURE, "t/test_f.py": HEAD + body + BIND} | (others or {})
    )


def rules_broken(root):
    return {rule for rule, *_ in production_keys(root, rules_of("every", "steps"))}


def steps_run(root):
    lines = witnessed_run(root).splitlines()
    return [json.loads(line.removeprefix("STEP ")) for line in lines if line.startswith("STEP ")]


@pytest.mark.parametrize("form", FORMS)
def test_a_step_resolves_as_in_real_pytest(tmp_path, form):
    is_defined, *files = FORMS[form]
    lay_out(tmp_path, *files)
    [real] = steps_run(tmp_path)
    assert bool(real) == is_defined
    assert ("undefined-step" not in rules_broken(tmp_path)) == is_defined

    analysis = Analysis(Project(load_config(str(tmp_path.resolve()))))
    [scenario] = analysis.graph.scenarios
    ours = analysis.steps.resolve(scenario, "given", "3 books")
    assert (ours and [ours.path, ours.line]) == real
    assert not ours or ours in analysis.steps.visible_to(scenario)
    assert not analysis.steps.unchecked


@pytest.mark.parametrize("form", UNKNOWABLE)
def test_what_needs_running_raises_no_alarm_but_is_counted(tmp_path, form):
    lay_out(tmp_path, *UNKNOWABLE[form])
    assert not rules_broken(tmp_path)
    assert list(Analysis(Project(load_config(str(tmp_path.resolve())))).steps.unchecked) == [
        ("given", "3 books")
    ]


@pytest.mark.parametrize("form", SKIPS)
def test_a_scenario_is_skipped_as_in_real_pytest(tmp_path, form):
    never_runs, body, *others = SKIPS[form]
    lay_out(tmp_path, STEP + body, *others)
    assert (not steps_run(tmp_path)) == never_runs
    assert rules_broken(tmp_path) == ({"always-skipped"} if never_runs else set())
