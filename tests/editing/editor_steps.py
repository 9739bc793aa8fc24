"""Steps of an author at an editor that is served by `uwo-spec lsp`."""

from functools import cache

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pytest_bdd import given, parsers, then, when

from benchmarks.trees import write
from tests.editing.editor import CURSOR, Connection, Editor


@pytest.fixture(scope="session")
def connect():
    """One server takes on project after project, as it does in an editor that stays open."""
    connections = []

    @cache
    def connect(encoding):
        connections.append(Connection(encoding))
        return connections[-1]

    yield connect
    for connection in connections:
        connection.close()


@pytest.fixture
def encoding():
    return "utf-16"


@pytest.fixture
def editor(connect, encoding, root):
    yield (editor := Editor(connect(encoding), root))
    for file in list(editor.buffers):
        editor.close(file)
    assert not editor.connection.client.messages


def listed(text):
    return text.split("; ") if text else []


def rename(editor, needle, file, name):
    place = editor.at(file, needle)
    assert editor.connection.ask("textDocument/prepareRename", types.PrepareRenameParams(**place))
    return editor.connection.ask("textDocument/rename", types.RenameParams(**place, new_name=name))


def fixes(editor, needle, file):
    document, position = editor.at(file, needle).values()
    params = types.CodeActionParams(document, types.Range(position, position), types.CodeActionContext([]))
    return editor.connection.ask("textDocument/codeAction", params) or []


@given(parsers.parse("an editor that counts columns in {name}"), target_fixture="encoding")
def _(name):
    return name


@given(parsers.parse('"{file}" is open'))
def _(editor, file):
    editor.open(file)


@when(parsers.re(r'(?s)I type "(?P<new>.*)" over "(?P<old>.*)" in "(?P<file>.+)"'))
def _(editor, new, old, file):
    assert old in editor.text(file)
    editor.set(file, editor.text(file).replace(old, new))


@when(parsers.parse('I write "{text}" in the new file "{file}"'))
def _(editor, text, file):
    editor.set(file, text.replace("\\n", "\n"))


@when(parsers.parse('I add the line "{line}" to "{file}"'))
def _(editor, line, file):
    before = editor.text(file)
    editor.set(file, f"{before}{line.replace(CURSOR, '')}\n")
    editor.cursor = editor.after(file, before + line.partition(CURSOR)[0])


@when(parsers.parse('I close "{file}"'))
def _(editor, file):
    editor.close(file)


@when("I save all files")
def _(editor, root):
    write(root, editor.buffers)


@when(parsers.parse('I rename "{needle}" in "{file}" to "{name}"'))
def _(editor, needle, file, name):
    editor.apply(rename(editor, needle, file, name))


@when(parsers.parse('I take the fix "{title}" at "{needle}" in "{file}"'))
def _(editor, title, needle, file):
    offered = fixes(editor, needle + CURSOR, file)
    chosen = [action for action in offered if action.title.startswith(title)]
    assert chosen, [action.title for action in offered]
    if isinstance(command := chosen[0], types.Command):
        editor.connection.ask(
            "workspace/executeCommand", types.ExecuteCommandParams(command.command, command.arguments)
        )
    else:
        editor.apply(chosen[0].edit)


@then(parsers.parse('the fixes at "{needle}" in "{file}" are "{titles}"'))
def _(editor, needle, file, titles):
    assert [action.title for action in fixes(editor, needle, file)] == listed(titles)


@then(parsers.parse('renaming "{needle}" in "{file}" to "{name}" is refused with "{text}"'))
def _(editor, needle, file, name, text):
    with pytest.raises(JsonRpcException, match=text):
        rename(editor, needle, file, name)


@then(parsers.re(r'"(?P<file>[^"]+)" marks "(?P<text>.*)" with "(?P<message>.*)"'))
def _(editor, file, text, message):
    editor.marks_once(lambda marks: any(mark[:2] == (file, text) and message in mark[3] for mark in marks))


@then("nothing is marked")
def _(editor):
    editor.marks_once(lambda marks: not marks)


@then(parsers.parse('the only rule that marks anything is "{rule}"'))
def _(editor, rule):
    editor.marks_once(lambda marks: {mark[2] for mark in marks} == {rule})


@then(parsers.parse('the editor\'s "{file}" holds "{text}"'))
def _(editor, file, text):
    assert text in editor.text(file)


@then(parsers.re(r'the offers are "(?P<offers>.*)"'))
def _(editor, offers):
    answer = editor.connection.ask("textDocument/completion", types.CompletionParams(**editor.cursor))
    items = sorted(answer.items, key=lambda item: item.sort_text)
    assert [item.text_edit.new_text for item in items] == listed(offers)


@then(parsers.parse('the hover at "{needle}" in "{file}" is this plain text:'))
def _(editor, needle, file, docstring):
    answer = editor.connection.ask("textDocument/hover", types.HoverParams(**editor.at(file, needle)))
    assert answer.contents == types.MarkupContent(types.MarkupKind.PlainText, docstring)


@then(parsers.parse('going to the definition at "{needle}" in "{file}" leads to "{text}" in "{place}"'))
def _(editor, needle, file, text, place):
    first, *_ = editor.connection.ask(
        "textDocument/definition", types.DefinitionParams(**editor.at(file, needle))
    )
    target = editor.file_of(first.uri)
    assert f"{target}:{first.range.start.line + 1}" == place
    assert editor.shown(target, first.range).startswith(text)


@then(parsers.parse('the references at "{needle}" in "{file}" are "{places}"'))
def _(editor, needle, file, places):
    params = types.ReferenceParams(types.ReferenceContext(False), **editor.at(file, needle))
    found = editor.connection.ask("textDocument/references", params)
    assert [f"{editor.file_of(each.uri)}:{each.range.start.line + 1}" for each in found] == listed(places)


@then(parsers.parse('a search for "{query}" finds "{names}"'))
def _(editor, query, names):
    found = editor.connection.ask("workspace/symbol", types.WorkspaceSymbolParams(query))
    assert [each.name for each in found] == listed(names)
