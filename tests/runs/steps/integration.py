import json
import site
import sys
import threading

from pytest_bdd import given, parsers, then, when

from tests.runs.cast import shell


def reinstall(shop, files):
    for name, content in files.items():
        shop.write(name, content)
    (shop.root / ".uwo/policy.yaml").unlink()
    assert shop.json("install")["gates"]
    shop.commit()


@given("a Python project with an editable install in its .venv, and the policy that install finds")
def python_project(shop, monkeypatch):
    shop.shell(f"{sys.executable} -m venv --without-pip .venv")
    (packages,) = shop.root.glob(".venv/lib/*/site-packages")
    # The first line is what `pip install -e` writes. The second lends the project our pytest.
    (packages / "shop.pth").write_text(f"{shop.root}/src\n{site.getsitepackages()[0]}\n")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    test = "import shop\n\n\ndef test_tax():\n    assert shop.tax == 20\n"
    files = {".gitignore": ".venv/\n", "pytest.ini": "", "src/shop/__init__.py": "tax = 20\n"}
    reinstall(shop, files | {"tests/test_tax.py": test})


@given("a Node project with a dependency and a workspace in node_modules, and the policy that install finds")
def node_project(shop):
    shop.shell("mkdir -p node_modules/@shop && ln -s ../../packages/tax node_modules/@shop/tax")
    files = {
        ".gitignore": "node_modules/\n",
        "package.json": json.dumps({"scripts": {"test": "node test/tax.js"}}),
        "node_modules/expected/index.js": "module.exports = 20\n",
        "packages/tax/index.js": "module.exports = 20\n",
        "test/tax.js": "require('assert').strictEqual(require('@shop/tax'), require('expected'))\n",
    }
    reinstall(shop, files)


@given(parsers.parse('I have the untracked hook "{name}": {script}'))
def hook(shop, name, script):
    shop.write(f".hooks/{name}", f"#!/bin/sh\n{script}\n")
    shop.shell(f"echo '*' > .hooks/.gitignore; chmod +x .hooks/{name}; git config core.hooksPath .hooks")


@given(parsers.parse('while the worker "{task}" is busy, someone commits "{path}" to the run\'s branch'))
def moved_target(shop, task, path):
    def commit():
        shop.shell(f"git worktree add -q ../theirs uwo/{shop.run} && cd ../theirs && echo theirs > {path}")
        shop.shell(
            "git -C ../theirs add -A && git -C ../theirs commit -qm Theirs && git worktree remove ../theirs"
        )

    shop.cast.meanwhile[task, 1] = commit


@when("two trivial edits run at the same time", target_fixture="outcomes")
def two_runs(shop):
    both_busy = threading.Barrier(2, timeout=60)
    shop.cast.meanwhile["edit-1", 1] = both_busy.wait
    shop.cast.actions["edit-1", 1].append(lambda packet: shell(f"touch {packet['run']}.txt")(packet))
    processes = [shop.start("run fix a typo --authorize --format json") for _ in range(2)]
    return [json.loads(process.communicate(timeout=120)[0]) for process in processes]


@then("both complete, one on my branch and one with a merge command that works")
def both_complete(shop, outcomes):
    assert sorted((each["status"], each["delivered"]) for each in outcomes) == [
        ("COMPLETED", False),
        ("COMPLETED", True),
    ]
    shop.shell(next(each["next"] for each in outcomes if not each["delivered"]))
    assert shop.changed("main") == sorted(f"{each['run']}.txt" for each in outcomes)


@then("the receipt names the base, the paths, the green gate and the commit that is on my branch")
def receipt(shop):
    (receipt,) = shop.answer["receipts"]
    assert (receipt["status"], receipt["base"]) == ("integrated", shop.base)
    assert (
        sorted(receipt["changedPaths"]) == shop.changed(receipt["revision"]) == shop.changed(receipt["head"])
    )
    assert receipt["verification"]["gates"] == {"check": "green"}
    assert receipt["scan"] == {"against": shop.base, "conflicts": []}
    assert receipt["revision"] in shop.shell("git rev-list main")


@then("the rejected work can be inspected")
def inspectable(shop):
    (receipt,) = shop.answer["receipts"]
    shop.shell("git gc -q --prune=now")
    assert (receipt["status"], receipt["revision"]) == ("rejected", None)
    assert "docs/guide.md" in shop.changed(receipt["head"])
