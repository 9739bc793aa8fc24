"""Steps that read an answer or a matrix."""

import csv
import json
import shlex

from pytest_bdd import parsers, then

from tests.support.projects import UWO_SPEC, run


@then("its output holds:")
def _(process, docstring):
    assert docstring + "\n" in process.stdout


@then(parsers.parse('it warns "{text}"'))
def _(process, text):
    assert f"warning: {text}" in process.stderr


@then(parsers.re(r'since "(?P<ref>.+)" the changes are "(?P<changed>.*)", and they touch "(?P<touched>.*)"'))
def _(root, ref, changed, touched):
    process = run([*UWO_SPEC, "impact", "--since", ref, "--format", "json", "--root", "."], root)
    assert process.returncode == 0, process.stderr
    impact = json.loads(process.stdout)
    assert impact["files"]
    assert not impact["untraced"]
    assert ", ".join(f"{node['change']} {node['name']}" for node in impact["changed"]) == changed
    assert ", ".join(node["name"] for node in impact["touched"]) == touched


@then(parsers.parse('networkx finds {count:d} nodes in it, and a way from "{source}" to "{target}"'))
def _(process, count, source, target):
    import networkx

    graph = networkx.node_link_graph(json.loads(process.stdout), edges="edges")
    assert len(graph) == count
    assert networkx.has_path(graph, source, target)
    assert not networkx.has_path(graph, target, source)


@then(parsers.parse('the sheet "{file}" has:'))
def _(root, file, datatable):
    with open(root / file, encoding="utf-8-sig", newline="") as stream:
        assert [[row[column] for column in datatable[0]] for row in csv.DictReader(stream)] == datatable[1:]


@then(parsers.parse('running "{arguments}" again gives "{file}" the same bytes'))
def _(root, arguments, file):
    before = (root / file).read_bytes()
    assert "wrote" in run([*UWO_SPEC, *shlex.split(arguments)], root, PYTHONHASHSEED="7").stderr
    assert (root / file).read_bytes() == before
