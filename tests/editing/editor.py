"""An editor's buffers and cursor, on pytest-lsp's client, which holds the server to the protocol."""

import asyncio
import re
import time
from pathlib import Path

import pytest_lsp
from lsprotocol import types
from pygls.uris import to_fs_path

from tests.support.projects import UWO_SPEC

CURSOR = "‸"
PATIENCE = 30


class Connection:
    def __init__(self, encoding):
        self.codec = encoding if encoding == "utf-8" else f"{encoding}-le"
        self._runner = asyncio.Runner()
        self.client = self.wait(pytest_lsp.ClientServerConfig([*UWO_SPEC, "lsp"]).start())
        capabilities = pytest_lsp.client_capabilities("visual-studio-code")
        capabilities.general = types.GeneralClientCapabilities(position_encodings=[encoding])
        answer = self.wait(self.client.initialize_session(types.InitializeParams(capabilities)))
        assert answer.capabilities.position_encoding == encoding

    def wait(self, work):
        return self._runner.run(asyncio.wait_for(work, PATIENCE))

    def tell(self, method, params):
        async def send():
            self.client.protocol.notify(method, params)

        self.wait(send())

    def ask(self, method, params):
        async def send():
            return await self.client.protocol.send_request_async(method, params)

        return self.wait(send())

    def close(self):
        self.wait(self.client.shutdown_session())
        self.wait(self.client.stop())
        self._runner.close()


class Editor:
    """Counts columns by encoding the text, and not with the library that the server uses."""

    def __init__(self, connection, root):
        self.connection = connection
        self.root = root
        self.buffers = {}
        self.cursor = None
        self._version = 0

    def text(self, file):
        if file in self.buffers:
            return self.buffers[file]
        return (self.root / file).read_text(encoding="utf-8-sig") if (self.root / file).exists() else ""

    def open(self, file):
        if file not in self.buffers:
            self.buffers[file] = self.text(file)
            item = types.TextDocumentItem(self._uri(file), "", self._version, self.buffers[file])
            self._tell(file, "didOpen", types.DidOpenTextDocumentParams(item))

    def set(self, file, text):
        self.open(file)
        self.buffers[file], self._version = text, self._version + 1
        named = types.VersionedTextDocumentIdentifier(self._version, self._uri(file))
        change = types.TextDocumentContentChangeWholeDocument(text)
        self._tell(file, "didChange", types.DidChangeTextDocumentParams(named, [change]))

    def close(self, file):
        del self.buffers[file]
        self._tell(file, "didClose", types.DidCloseTextDocumentParams(self._document(file)))

    def at(self, file, needle):
        """The document and position of the ‸ in a piece of a file's text, or of the piece's start."""
        self.open(file)
        text = self.text(file)
        before = text[: text.index(needle.replace(CURSOR, "")) + max(needle.find(CURSOR), 0)]
        return self.after(file, before)

    def after(self, file, before):
        width = len(before.rpartition("\n")[2].encode(self.connection.codec)) // self._unit
        return {"text_document": self._document(file), "position": types.Position(before.count("\n"), width)}

    def file_of(self, uri):
        path = Path(to_fs_path(uri))
        return path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else None

    def shown(self, file, span):
        return self.text(file)[self._offset(file, span.start) : self._offset(file, span.end)]

    def apply(self, edit):
        for change in edit.document_changes:
            if isinstance(change, types.CreateFile):
                path = self.root / self.file_of(change.uri)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(exist_ok=False)
                continue
            text = self.text(file := self.file_of(change.text_document.uri))
            for each in reversed(change.edits):
                start, end = (self._offset(file, position) for position in (each.range.start, each.range.end))
                text = text[:start] + each.new_text + text[end:]
            self.set(file, text)

    def marks_once(self, condition):
        """Waits until the marks, as (file, text, rule, message), meet a condition."""
        # An answer comes after the edits are taken in, and their findings follow at once.
        for _ in range(2):
            self.connection.ask("workspace/symbol", types.WorkspaceSymbolParams("\0"))
            self.connection.wait(asyncio.sleep(0.01))
        deadline = time.monotonic() + PATIENCE
        while not condition(marks := self._marks()):
            assert time.monotonic() < deadline, marks
            self.connection.wait(asyncio.sleep(0.01))

    def _marks(self):
        return [
            (file, self.shown(file, each.range), each.code, each.message)
            for uri, diagnostics in self.connection.client.diagnostics.items()
            if (file := self.file_of(uri))
            for each in diagnostics
        ]

    @property
    def _unit(self):
        return len("a".encode(self.connection.codec))

    def _offset(self, file, position):
        lines = re.findall(r".*\n|.+|$", self.text(file)) + [""] * position.line
        head = lines[position.line].encode(self.connection.codec)[: position.character * self._unit]
        return len("".join(lines[: position.line])) + len(head.decode(self.connection.codec))

    def _uri(self, file):
        return (self.root / file).as_uri()

    def _document(self, file):
        return types.TextDocumentIdentifier(self._uri(file))

    def _tell(self, file, event, params):
        if file.endswith((".md", ".feature", ".py")):  # an editor attaches a server by the type of file
            self.connection.tell(f"textDocument/{event}", params)
