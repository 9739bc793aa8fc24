"""Each way to bind, judged by a real pytest run and by the checker."""

import pytest

from benchmarks.trees import write
from tests.support.projects import bootstrap_report, keys, production_keys, scenarios_run_by_pytest
from uwo.spec.rules.catalog import rules_of

WRAPPER_RULES = rules_of("every", "wrappers")
FEATURE = "Feature: F\n  Scenario: A\n    Given x\n  Scenario: B\n    Given x\n"
STEP = 'from pytest_bdd import given\n@given("x")\ndef _(): pass\n'
HEAD = "import functools, glob, os, pytest, sys\nfrom pathlib import Path\nfrom pytest_bdd import scenario, scenarios\n"
ALL = 'scenarios("f.feature")\n'
A = '@scenario("f.feature", "A")\n'
B = '@scenario("f.feature", "B")\n'
TEST = "def test_it(): pass\n"
WRAPS = "def logged(f):\n  @functools.wraps(f)\n  def inner(*a, **k): return f(*a, **k)\n  return inner\n"
INI = "[pytest]\n"
ELSEWHERE = {"u/test_u.py": TEST, "pyproject.toml": 'tool.uwo.features = ["t"]'}

# name: (how often A and B run, t/test_f.py after HEAD, other files)
FORMS = {
    "plain": ("11", ALL),
    "alias": ("11", 'from pytest_bdd import scenarios as s\ns("f.feature")'),
    "module alias": ("11", 'import pytest_bdd as b\nb.scenarios(".")'),
    "star": ("11", "del scenarios\nfrom pytest_bdd import *\n" + ALL),
    "importorskip": ("11", 'pytest.importorskip("pytest_bdd").scenarios("")'),
    "keywords": ("10", '@scenario(scenario_name="A", feature_name="f.feature")\n' + TEST),
    "partial": ("10", 'scenario = functools.partial(scenario, "f.feature")\n@scenario("A")\n' + TEST),
    "applied by hand": ("10", 'test_a = scenario("f.feature", "A")(lambda: None)'),
    "constants": ("11", 'N: str = "f"\nN += ".feature"\nscenarios(N)'),
    "formats": ("11", 'scenarios("%s.%s" % ("f", "{}".format("feature")))'),
    "os.path": ("11", 'scenarios(os.path.join(os.path.dirname(os.path.abspath(__file__)), "f.feature"))'),
    "pathlib": (
        "11",
        'scenarios(str(Path(__file__).resolve().parents[0] / "f.x").replace(".x", ".feature"))',
    ),
    "relative to the working folder": ("11", 'scenarios("f.feature", features_base_dir="t")'),
    "starred": ("11", 'FILES = []\nFILES.append("f.feature")\nscenarios(*FILES)'),
    "loop": ("11", 'for name in ("f",):\n  scenarios(f"{name}.feature")'),
    "loop over a glob": ("11", 'for f in sorted(Path(__file__).parent.glob("*.feature")):\n  scenarios(f)'),
    "loop over an empty glob": ("00", 'for f in glob.glob("none/*.feature"):\n  scenarios(f)'),
    "loop with continue": (
        "11",
        'for n in ["x", "f"]:\n  if n == "x": continue\n  scenarios(n + ".feature")',
    ),
    "comprehension": ("11", 'scenarios(*[n for n in os.listdir("t") if n.endswith(".feature")])'),
    "globals": (
        "11",
        'for n in ["A", "B"]:\n  globals()["test_" + n] = scenario("f.feature", n)(lambda: None)',
    ),
    "explicit first": ("11", A + TEST + ALL),
    "explicit later": ("21", ALL + A + TEST),
    "explicit under the generated name": ("11", ALL + A + "def test_a(): pass"),
    "generated name reused": ("10", ALL + "def test_b(): pass"),
    "generated name taken before": ("11", "def test_b(): pass\n" + ALL),
    "generated name deleted": ("10", ALL + "del test_b"),
    "one function name": ("01", A + TEST + B + TEST),
    "one function name, rescued": ("11", A + TEST + B + TEST + ALL),
    "not a test name": ("01", A + "def check_a(): pass\n" + ALL),
    "testa": ("10", A + "def testa(): pass"),
    "second name": ("21", ALL + "test_again = test_a"),
    "no @": ("00", A[1:] + TEST),
    "no function": ("00", "test_a = " + A[1:]),
    "two calls": ("11", ALL + 'scenarios(".")'),
    "one file twice": ("11", 'scenarios("f.feature", "./f.feature")'),
    "folder and file": ("22", 'scenarios(".", "f.feature")'),
    "stacked": ("11", A + B + TEST),
    "stacked, then all": ("12", A + B + TEST + ALL),
    "wrapped, then all": ("21", WRAPS + "@logged\n" + A + TEST + ALL),
    "own marker, then all": ("11", "def tag(f): return f\n@tag\n" + A + TEST + ALL),
    "marked, then all": ("11", '@pytest.mark.filterwarnings("ignore")\n' + A + TEST + ALL),
    "fixture": ("00", "@pytest.fixture\n" + A + TEST),
    "in a function": ("00", "def bind():\n  " + ALL + "bind()"),
    "under main": ("00", 'if __name__ == "__main__":\n  ' + ALL),
    "in try": ("11", "try:\n  " + ALL + "except OSError:\n  pass"),
    "module off": ("00", "__test__ = False\n" + ALL),
    "module skipped": ("00", 'pytest.skip("later", allow_module_level=True)\n' + ALL),
    "function off": ("01", ALL + "test_a.__test__ = False"),
    "method": ("00", "class TestF:\n  " + A + "  def test_a(self): pass"),
    "class body": ("00", "class TestF:\n  " + ALL),
    "static method": ("21", "class TestF:\n  @staticmethod\n  " + A + "  " + TEST + ALL),
    "static method, other class": ("00", "class F:\n  @staticmethod\n  " + A + "  " + TEST),
    "inherited": ("20", "class TestF:\n  @staticmethod\n  " + A + "  " + TEST + "class TestG(TestF): pass"),
    "two modules": ("22", ALL, {"t/test_g.py": HEAD + ALL}),
    "helper file": ("00", "", {"t/bound.py": HEAD + ALL}),
    "helper file, star": ("11", "from bound import *", {"t/bound.py": HEAD + ALL}),
    "helper file, one name": ("01", "from bound import test_b", {"t/bound.py": HEAD + ALL}),
    "helper file, __all__": (
        "10",
        "from bound import *",
        {"t/bound.py": HEAD + ALL + '__all__ = ["test_a"]'},
    ),
    "test file, star": ("22", ALL, {"t/test_g.py": "from test_f import *"}),
    "relative import": ("11", "from .b import *", {"t/__init__.py": "", "t/b.py": HEAD + ALL}),
    "star hides": ("01", ALL + "from b import *", {"t/b.py": "def test_a(): pass"}),
    "imported constant": ("11", "from lib.paths import F\nscenarios(F)", {"lib/paths.py": 'F = "f.feature"'}),
    "imported partial": (
        "10",
        'from lib.h import bind\n@bind("A")\n' + TEST,
        {"lib/h.py": HEAD + 'bind = functools.partial(scenario, "f.feature")'},
    ),
    "imported helper": (
        "10",
        "",
        {
            "t/test_g.py": 'from lib import h\n@h.bind("A")\n' + TEST,
            "lib/h.py": HEAD + 'def bind(name, up=".."):\n  return scenario(up + "/t/f.feature", name)',
        },
    ),
    "nested conftest": ("00", "", {"t/conftest.py": HEAD + ALL}),
    "build folder": ("00", "", {"build/test_g.py": HEAD + 'scenarios("../t")'}),
    "norecursedirs": ("00", ALL, {"pytest.ini": INI + "norecursedirs = t"} | ELSEWHERE),
    "testpaths": ("00", ALL, {"pytest.ini": INI + "testpaths = u"} | ELSEWHERE),
    "testpaths, missing": ("11", ALL, {"pytest.ini": INI + "testpaths = u"}),
    "testpaths, a file": ("11", "", {"pytest.ini": INI + "testpaths = t/b*.py", "t/b.py": HEAD + ALL}),
    "python_functions": ("00", ALL, {"tox.ini": INI + "python_functions = check_*"}),
    "imported tests off": ("00", ALL, {"pytest.toml": INI + "collect_imported_tests = false"}),
    "base folder": ("11", 'scenarios("t")', {"setup.cfg": "[tool:pytest]\nbdd_features_base_dir = ."}),
    "base folder, -o": ("11", 'scenarios("t")', {"pytest.ini": INI + "addopts = -o bdd_features_base_dir=."}),
    "one file wins": ("11", ALL, {"pytest.ini": "", "pyproject.toml": '[tool.pytest]\npython_files = ["x"]'}),
    "--ignore": ("00", ALL, {"pyproject.toml": '[tool.pytest.ini_options]\naddopts = "--ignore t"'}),
    "--deselect": ("01", ALL, {"pytest.ini": INI + "addopts = --deselect=t/test_f.py::test_a"}),
    "path in addopts": ("00", ALL, {"pytest.ini": INI + "addopts = -v u"} | ELSEWHERE),
    "collect_ignore_glob": ("00", ALL, {"conftest.py": 'collect_ignore_glob = ["*_f.py"]'}),
    "nearest ignore list": (
        "11",
        ALL,
        {"conftest.py": 'collect_ignore = ["t/test_f.py"]', "t/conftest.py": STEP + "collect_ignore = []"},
    ),
    "other file maybe ignored": (
        "11",
        ALL,
        {"conftest.py": 'import sys\ncollect_ignore = []\nif sys.argv:\n  collect_ignore += ["x.py"]'},
    ),
    "one base name": ("00", ALL, {"a/test_f.py": TEST}),
}

UNKNOWABLE = {
    "environment": ('scenarios(os.getenv("F", "f.feature"))',),
    "condition": ('if sys.platform == "linux":\n  ' + ALL,),
    "conditional constant": ('F = "f.feature"\nif sys.argv:\n  F = "g.feature"\nscenarios(F)',),
    "conditional return": (
        'def path():\n  if sys.argv: return "g.feature"\n  return "f.feature"\nscenarios(path())',
    ),
    "conditional continue": ('for f in ["f.feature"]:\n  if sys.argv: continue\n  scenarios(f)',),
    "conditional redefinition": (ALL + "if sys.argv:\n  def test_a(): pass",),
    "optional package": ("try:\n  import numpy\n  " + ALL + "except ImportError:\n  pass",),
    "in a handler": ("try:\n  import numpy\nexcept ImportError:\n  " + ALL,),
    "handed over": ('list(map(scenarios, ["f.feature"]))',),
    "foreign decorator": ("import allure\n@allure.story('s')\n" + A + TEST + ALL,),
    "unknown name": ('@scenario("f.feature", sys.argv[0])\n' + TEST,),
    "namespace changed": (ALL + "globals().pop('test_a')",),
    "endless helper": ("def path(): return path()\nscenarios(path())",),
    "vast text": ('F = "f"\n' + "F = F + F\n" * 64 + "scenarios(F)",),
    "maybe ignored": (
        ALL,
        {"conftest.py": 'import sys\ncollect_ignore = []\nif sys.argv: collect_ignore += ["t"]'},
    ),
}


def lay_out(root, body, others=None):
    write(root, {"t/f.feature": FEATURE, "t/conftest.py": STEP, "t/test_f.py": HEAD + body} | (others or {}))


def wrapper_keys(findings):
    return {key for key in findings if key[0] in WRAPPER_RULES}


@pytest.mark.parametrize("form", FORMS)
def test_verdict_is_that_of_real_pytest(tmp_path, form):
    expected, *files = FORMS[form]
    lay_out(tmp_path, *files)
    runs = scenarios_run_by_pytest(tmp_path)
    assert "".join(str(runs["t/f.feature", name]) for name in "AB") == expected

    found = production_keys(tmp_path, WRAPPER_RULES)
    unbound = {subject for rule, subject, _, _ in found if rule == "scenario-without-wrapper"}
    assert unbound == {name for name, count in zip("AB", expected, strict=True) if count == "0"}
    assert {rule for rule, *_ in found} - {"scenario-without-wrapper"} == (
        {"duplicate-wrapper"} if "2" in expected else set()
    )

    if (report := bootstrap_report(tmp_path)) is not None:
        cautious = wrapper_keys(keys(report["findings"]))
        assert cautious == found or "unresolved-wrapper" in {rule for rule, *_ in cautious}


@pytest.mark.parametrize("form", UNKNOWABLE)
def test_what_needs_running_is_neither_bound_nor_unbound(tmp_path, form):
    lay_out(tmp_path, *UNKNOWABLE[form])
    assert {rule for rule, *_ in production_keys(tmp_path, WRAPPER_RULES)} == {"unresolved-wrapper"}
    report = bootstrap_report(tmp_path)
    assert report is None or "unresolved-wrapper" in {finding["rule"] for finding in report["findings"]}
