"""What the commands that edit a project share."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from uwo.terminal import printable

if TYPE_CHECKING:
    from uwo.spec.editing.edits import Edit
    from uwo.spec.tree import Tree

_MOST_LISTED = 20

dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Show the changes as a diff, and write nothing."
)


def finish(tree: Tree, edits: list[Edit], started: int, dry_run: bool = False) -> None:
    """Saves the edits and names the files, or shows what would change."""
    from uwo.spec.editing.edits import by_file, exists
    from uwo.spec.editing.saving import save

    if dry_run:
        _show(tree, edits)
        return
    lines = [f"{'changed' if exists(tree, path) else 'created'} {path}" for path in by_file(edits)]
    save(tree, edits, started)
    click.echo("\n".join(map(printable, lines)))


def list_some(heading: str, lines: list[str]) -> None:
    if lines:
        shown = [printable(line) for line in lines[:_MOST_LISTED]]
        shown += [f"and {len(lines) - len(shown):,} more"] * (len(lines) > len(shown))
        click.echo("\n  ".join([heading, *shown]), err=True)


def _show(tree: Tree, edits: list[Edit]) -> None:
    from difflib import unified_diff

    from uwo.spec.editing.edits import edited_texts, source_of

    for path, text in edited_texts(tree, edits).items():
        before, after = source_of(tree, path).splitlines(), text.splitlines()
        click.echo("\n".join(map(printable, unified_diff(before, after, path, path, n=1, lineterm=""))))
