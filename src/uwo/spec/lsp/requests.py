"""The editor's questions, each answered from what the cursor stands on."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from uwo.errors import UwoError
from uwo.spec.coverage import find_id
from uwo.spec.editing.rename import plan_rename, refuse_fixed
from uwo.spec.findings import Finding
from uwo.spec.lock.accepting import accept
from uwo.spec.lsp import navigation
from uwo.spec.lsp.completion import complete
from uwo.spec.lsp.cursor import Cursor
from uwo.spec.lsp.fixes import fixes_for
from uwo.spec.lsp.hover import hover
from uwo.spec.lsp.live import LiveProject
from uwo.spec.lsp.positions import Positions
from uwo.spec.lsp.publishing import as_diagnostic, mark_of
from uwo.spec.lsp.server import Server, file_of
from uwo.spec.model import CRITERION, SCENARIO, TASK, local_name

_COMPLETION_KINDS = {
    "step": types.CompletionItemKind.Function,
    "tag": types.CompletionItemKind.Keyword,
    "file": types.CompletionItemKind.File,
}
_SYMBOL_KINDS = {
    CRITERION: types.SymbolKind.Property,
    SCENARIO: types.SymbolKind.Function,
    TASK: types.SymbolKind.Event,
}
_ACCEPT = "uwo-spec.accept"
_MOST_FIXED = 10  # findings, in one selection


class _Refusal(JsonRpcException):
    """An answer, and no fault of the server's."""


class _Request(NamedTuple):
    params: Any
    client: types.ClientCapabilities
    live: LiveProject
    cursor: Cursor
    positions: Positions


Handler = TypeVar("Handler", bound=Callable[[_Request], object])
_HANDLERS: list[tuple[str, object, Callable[[_Request], object]]] = []


def answering_server() -> Server:
    server = Server()
    log = logging.getLogger("pygls.protocol.json_rpc")
    log.addFilter(lambda record: not (record.exc_info and record.exc_info[0] is _Refusal))
    for method, options, handler in _HANDLERS:
        server.feature(method, options)(_at_cursor(server, handler))
    server.feature(types.WORKSPACE_SYMBOL)(lambda params: _symbols(server, params.query))
    server.command(_ACCEPT)(lambda root, key: _accept(server, root, key))
    return server


def _answers(method: str, options: object = None) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _HANDLERS.append((method, options, handler))
        return handler

    return register


def _at_cursor(server: Server, handler: Callable[[_Request], object]) -> Callable[[Any], object]:
    def answer(params: Any) -> object:
        if not (found := server.projects.of(file_of(params.text_document.uri))):
            return None
        live, path = found
        try:
            positions = server.positions_in(live.analysis.project.tree)
            position = params.position if hasattr(params, "position") else params.range.start
            cursor = Cursor(live.analysis, path, position.line + 1, positions.column(path, position))
            return handler(_Request(params, server.client_capabilities, live, cursor, positions))
        except UwoError as error:
            if handler in (_prepare_rename, _rename):
                raise _Refusal(str(error), types.LSPErrorCodes.RequestFailed.value) from None
            return None  # the settings are wrong, which a finding says

    return answer


@_answers(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=list("@- (\"'")))
def _completion(request: _Request) -> types.CompletionList:
    cursor, wishes = request.cursor, request.client.text_document
    item_wishes = wishes and wishes.completion and wishes.completion.completion_item
    span, offers, is_cut = complete(cursor, request.live.modules.get(cursor.path))
    items = []
    for rank, (label, kind, detail, snippet) in enumerate(offers):
        snippet = snippet if item_wishes and item_wishes.snippet_support else ""
        items.append(
            types.CompletionItem(
                label,
                kind=_COMPLETION_KINDS.get(kind, types.CompletionItemKind.Reference),
                detail=detail or None,
                sort_text=f"{rank:03}",
                insert_text_format=types.InsertTextFormat.Snippet if snippet else None,
                text_edit=types.TextEdit(request.positions.range(span), snippet or label),
            )
        )
    # The offers depend on what is typed, so the client has to ask again.
    return types.CompletionList(is_cut or bool(items), items)


@_answers(types.TEXT_DOCUMENT_HOVER)
def _hover(request: _Request) -> types.Hover | None:
    if not (found := hover(request.cursor)):
        return None
    text = types.MarkupContent(types.MarkupKind.PlainText, found[0].strip())
    return types.Hover(text, request.positions.range(found[1]))


@_answers(types.TEXT_DOCUMENT_DEFINITION)
def _definition(request: _Request) -> list[types.Location] | None:
    return list(map(request.positions.location, navigation.definitions(request.cursor))) or None


@_answers(types.TEXT_DOCUMENT_REFERENCES)
def _references(request: _Request) -> list[types.Location] | None:
    spans = navigation.references(request.cursor, request.params.context.include_declaration)
    return list(map(request.positions.location, spans)) or None


@_answers(types.TEXT_DOCUMENT_PREPARE_RENAME)
def _prepare_rename(request: _Request) -> types.PrepareRenamePlaceholder | None:
    if not (named := request.cursor.named):
        return None
    refuse_fixed(request.cursor.graph, named[0])
    return types.PrepareRenamePlaceholder(request.positions.range(named[1]), local_name(named[0]))


@_answers(types.TEXT_DOCUMENT_RENAME, types.RenameOptions(prepare_provider=True))
def _rename(request: _Request) -> types.WorkspaceEdit | None:
    if not (named := request.cursor.named):
        return None
    renaming = plan_rename(request.cursor.analysis, named[0], request.params.new_name)
    request.live.await_saving(renaming)
    return request.positions.workspace_edit(renaming.edits, request.client)


@_answers(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
def _code_actions(request: _Request) -> list[types.CodeAction | types.Command] | None:
    cursor, positions, last = request.cursor, request.positions, request.params.range.end.line + 1
    if not {"", "quickfix"}.intersection(request.params.context.only or [""]):
        return None
    selected = [
        each
        for each in request.live.diagnostics
        if each.finding.path == cursor.path and cursor.line <= each.finding.line <= last
    ]
    actions: dict[str, types.CodeAction | types.Command] = {}
    for diagnostic in selected[:_MOST_FIXED]:
        if diagnostic.finding.rule == "suspect-link":
            actions |= {action.title: action for action in _acceptances(request, diagnostic.finding)}
        for title, edits in fixes_for(cursor.analysis, diagnostic.finding):
            if title not in actions and (edit := positions.workspace_edit(edits, request.client)):
                fixed = [as_diagnostic(mark_of(diagnostic), positions)]
                actions[title] = types.CodeAction(title, types.CodeActionKind.QuickFix, fixed, edit=edit)
    return list(actions.values()) or None


def _acceptances(request: _Request, finding: Finding) -> Iterator[types.Command]:
    """A command, and no edit: the lock counts only on disk."""
    for item in request.cursor.graph.items.values():
        if (item.path, item.line) == (finding.path, finding.line):
            yield types.Command(
                f"Accept the new text of {item.name}", _ACCEPT, arguments=[request.live.root, item.id]
            )


def _accept(server: Server, root: str, key: str) -> None:
    try:
        if not (live := server.projects.live.get(root)):
            raise UwoError(f"{root} is not open")
        accept(live.analysis.project, live.analysis.graph, [find_id(live.analysis.graph, key)])
    except UwoError as error:
        raise _Refusal(str(error), types.LSPErrorCodes.RequestFailed.value) from None


def _symbols(server: Server, query: str) -> list[types.SymbolInformation]:
    found = []
    for live in server.projects.live.values():
        with suppress(UwoError):
            positions = server.positions_in(live.analysis.project.tree)
            found += [
                types.SymbolInformation(
                    location=positions.location(span),
                    name=label,
                    kind=_SYMBOL_KINDS.get(kind, types.SymbolKind.Class),
                )
                for label, kind, span in navigation.symbols(live.analysis, query)
            ]
    return found
