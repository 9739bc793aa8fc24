"""Layers a project's definitions over the packaged ones, and follows `extends`."""

from collections.abc import Iterable

from uwo.documents.document import Document
from uwo.suggestions import nearest
from uwo.workflows.definition import Definition, read_definition

MAX_ANCESTORS = 32


def link_definitions(documents: Iterable[Document]) -> dict[str, Definition]:
    """By `id@version`. Packaged documents come first, and a project's replace them."""
    sources: dict[str, Document] = {}
    for document in documents:
        ref = f"{document.value['id']}@{document.value['version']}"
        if ref in sources and not sources[ref].packaged:
            raise document.fault(["id"], f"{ref} is also defined in {sources[ref].name}")
        sources[ref] = document

    definitions: dict[str, Definition] = {}

    def link(ref: str, descendants: tuple[str, ...]) -> Definition:
        if ref in definitions:
            return definitions[ref]
        document, parent = sources[ref], None
        if parent_ref := document.value.get("extends"):
            line = (*descendants, ref)
            if parent_ref in line:
                raise document.fault(["extends"], f"it extends itself: {' > '.join((*line, parent_ref))}")
            if parent_ref not in sources:
                match = nearest(parent_ref, sources)
                advice = f"did you mean {match}?" if match else "see `uwo workflow list`"
                raise document.fault(["extends"], f"there is no {parent_ref}; {advice}")
            if len(line) > MAX_ANCESTORS or (parent := link(parent_ref, line)).generation >= MAX_ANCESTORS:
                raise document.fault(["extends"], f"a line of more than {MAX_ANCESTORS} ancestors")
        definitions[ref] = read_definition(document, parent)
        return definitions[ref]

    return {ref: link(ref, ()) for ref in sorted(sources)}
