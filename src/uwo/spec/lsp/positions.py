"""Turns spans and edits into the protocol's terms, in the units that the client counts columns in."""

import os
from collections.abc import Mapping
from functools import cache

from lsprotocol import types
from pygls.uris import from_fs_path
from pygls.workspace import PositionCodec

from uwo.spec.editing.edits import BOM, Edit, Span, by_file, exists, line_break_of, lines_of, source_of
from uwo.spec.tree import Tree


class Positions:
    """Good for one message, since it keeps the lines that it has read."""

    def __init__(
        self, tree: Tree, codec: PositionCodec, opened: Mapping[str, types.TextDocumentItem]
    ) -> None:
        """`opened` has the editor's own name and text for each open file, by its real path."""
        self._tree = tree
        self._units = codec.client_num_units
        self._opened = opened
        self._lines = cache(lambda path: lines_of(tree, path))

    def uri(self, path: str) -> str:
        document = self._document(path)
        return document.uri if document else from_fs_path(self._file(path)) or ""

    def column(self, path: str, position: types.Position) -> int:
        units = position.character - self._lead(path, position.line + 1)
        text = self._line(path, position.line + 1)
        for column, character in enumerate(text):
            if (units := units - self._units(character)) < 0:
                return column
        return len(text)

    def range(self, span: Span, breaks: int = 0) -> types.Range:
        return types.Range(
            self._position(span.path, span.line, span.start),
            self._position(span.path, span.line + breaks, span.end),
        )

    def location(self, span: Span) -> types.Location:
        return types.Location(self.uri(span.path), self.range(span))

    def workspace_edit(
        self, edits: list[Edit], client: types.ClientCapabilities
    ) -> types.WorkspaceEdit | None:
        """None if it needs a new file, and the client can't make one."""
        wishes = client.workspace and client.workspace.workspace_edit
        can_create = wishes and types.ResourceOperationKind.Create in (wishes.resource_operations or ())
        is_versioned = can_create or (wishes and wishes.document_changes)  # Neovim names only the first
        changes: dict[str, list[types.TextEdit]] = {}
        steps: list[types.TextDocumentEdit | types.CreateFile] = []
        for path, its_edits in by_file(edits).items():
            uri, document, line_break = (
                self.uri(path),
                self._document(path),
                line_break_of(source_of(self._tree, path)),
            )
            if not exists(self._tree, path):
                if not can_create:
                    return None
                steps.append(types.CreateFile(uri))
            changes[uri] = [
                types.TextEdit(self.range(span, breaks), text.replace("\n", line_break))
                for span, text, breaks in its_edits
            ]
            named = types.OptionalVersionedTextDocumentIdentifier(uri, document.version if document else None)
            steps.append(types.TextDocumentEdit(named, changes[uri]))
        return (
            types.WorkspaceEdit(document_changes=steps)
            if is_versioned
            else types.WorkspaceEdit(changes=changes)
        )

    def _position(self, path: str, line: int, column: int) -> types.Position:
        before = self._line(path, line)[:column]
        return types.Position(
            line - 1, self._lead(path, line) + (len(before) if before.isascii() else self._units(before))
        )

    def _lead(self, path: str, line: int) -> int:
        """The width of a BOM that the editor shows."""
        document = self._document(path) if line == 1 else None
        return self._units(BOM) if document and document.text.startswith(BOM) else 0

    def _line(self, path: str, line: int) -> str:
        return "".join(self._lines(path)[line - 1 : line])

    def _file(self, path: str) -> str:
        return os.path.normpath(self._tree.absolute(path))

    def _document(self, path: str) -> types.TextDocumentItem | None:
        return self._opened.get(self._file(path))
