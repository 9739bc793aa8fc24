"""Keeps the editor's documents and the findings in step."""

import asyncio
import gc
import os
from contextlib import suppress
from importlib.metadata import version

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from uwo.errors import UwoError
from uwo.spec.config import ROOT_MARKS
from uwo.spec.lsp.live import LiveProject
from uwo.spec.lsp.positions import Positions
from uwo.spec.lsp.projects import Projects
from uwo.spec.lsp.publishing import SOURCE, Publisher
from uwo.spec.tree import Tree

_PAUSE = 0.001  # seconds; keystrokes that have queued up are taken in before the next check


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, since pygls applies a partial change to lines that it also splits at form feeds.
        super().__init__(SOURCE, version("uwo"), text_document_sync_kind=types.TextDocumentSyncKind.Full)
        self.projects = Projects(self._hear_of_disk)
        self._publisher = Publisher(self.positions_in, self._send)
        self._edited: dict[str, None] = {}
        self._loads: dict[str, int] = {}
        self._timer: asyncio.TimerHandle | None = None
        self.feature(types.INITIALIZED)(lambda params: self._start())
        self.feature(types.TEXT_DOCUMENT_DID_OPEN)(lambda params: self._open(params))
        self.feature(types.TEXT_DOCUMENT_DID_CHANGE)(lambda params: self._change(params))
        self.feature(types.TEXT_DOCUMENT_DID_CLOSE)(lambda params: self._close(params))

    def positions_in(self, tree: Tree) -> Positions:
        return Positions(tree, self.workspace.position_codec, self.projects.opened)

    def _start(self) -> None:
        self._loop = asyncio.get_running_loop()
        for folder in self._folders():
            if any(os.path.exists(os.path.join(folder, mark)) for mark in ROOT_MARKS):
                self.projects.add(folder)
        self._publish_soon()

    def _open(self, params: types.DidOpenTextDocumentParams) -> None:
        self.projects.open(file_of(params.text_document.uri), params.text_document, self._folders())
        self._publish_soon(params.text_document.uri)

    def _change(self, params: types.DidChangeTextDocumentParams) -> None:
        uri = params.text_document.uri
        if document := self.projects.opened.get(file := file_of(uri)):
            document.text = self.workspace.get_text_document(uri).source
            document.version = params.text_document.version
            self.projects.edit(file)
            self._publish_soon(uri)

    def _close(self, params: types.DidCloseTextDocumentParams) -> None:
        self.projects.close(file_of(params.text_document.uri), self._folders())
        self._publish_soon()

    def _hear_of_disk(self, live: LiveProject, news: set[str] | UwoError) -> None:
        def take_in() -> None:
            if isinstance(news, UwoError):
                self.window_show_message(types.ShowMessageParams(types.MessageType.Warning, str(news)))
            else:
                live.changed_on_disk(news)
                self._publish_soon()

        with suppress(RuntimeError):  # the loop has ended
            self._loop.call_soon_threadsafe(take_in)

    def _publish_soon(self, uri: str = "") -> None:
        self._edited |= {uri: None} if uri else {}
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(_PAUSE, self._publish)

    def _publish(self) -> None:
        edited, self._edited = self._edited, {}
        self._publisher.publish(self.projects.live.values(), edited)
        self._collect_garbage()

    def _collect_garbage(self) -> None:
        """Only here, where no finding waits for it. What a load has read is not gone through again."""
        loads = {root: live.loads for root, live in self.projects.live.items()}
        if is_loaded := loads != self._loads:
            gc.unfreeze()
        gc.collect()
        if is_loaded:
            gc.freeze()
        self._loads = loads

    def _send(self, uri: str, diagnostics: list[types.Diagnostic]) -> None:
        document = self.projects.opened.get(file_of(uri))
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(uri, diagnostics, document.version if document else None)
        )

    def _folders(self) -> list[str]:
        uris = [*(folder.uri for folder in self.workspace.folders.values()), self.workspace.root_uri]
        return [folder for uri in uris if uri and (folder := file_of(uri))]


def file_of(uri: str) -> str:
    """The real path, or "" for what is no file."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return os.path.realpath(path) if path else ""
