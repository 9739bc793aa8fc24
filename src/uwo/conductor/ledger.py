"""A workflow's evidence on disk: one JSON record a line, only ever appended to."""

import json
import os
from pathlib import Path

from uwo.conductor.project import Project
from uwo.documents.document import Document
from uwo.documents.schemas import validated
from uwo.documents.strict_json import parse_json
from uwo.documents.text import read_text
from uwo.workflows.lifecycle import Evidence


def read_ledger(path: Path, name: str, *, packaged: bool = False) -> list[Evidence]:
    history = []
    for number, line in enumerate(read_text(path, name).split("\n"), start=1):
        if line.strip():
            document = validated(Document(f"{name}:{number}", parse_json(line, name, number)), "evidence")
            evidence = Evidence.from_record(document.value)
            # With a history in two files, the order of the files would decide the status.
            if not packaged and path.name.lower() != _file_name(evidence):
                raise document.fault(["workflow"], f"this record belongs in {_file_name(evidence)}")
            history.append(evidence)
    return history


def append(project: Project, evidence: Evidence) -> None:
    path = project.home / "evidence" / _file_name(evidence)
    with project.writing(path), path.open("a+b") as ledger:
        ledger.seek(max(0, ledger.tell() - 1))
        # An editor may have saved the file without its last newline.
        start = b"" if ledger.read() in (b"", b"\n") else b"\n"
        ledger.write(start + json.dumps(evidence.record).encode() + b"\n")
        ledger.flush()
        os.fsync(ledger.fileno())


def _file_name(evidence: Evidence) -> str:
    return f"{evidence.workflow}.jsonl"
