"""Agents, skills and commands, as Markdown with front matter. The hook reads them, so this imports little.

The front matter is read line by line: many files that Claude Code takes are not valid YAML.
"""

import os
import re

_READING_TOOLS = frozenset(("Read", "Grep", "Glob", "LS", "LSP", "WebFetch", "WebSearch", "TodoWrite"))
_MOST_CHARACTERS = 2 << 20


class Definition:
    def __init__(self, path: str) -> None:
        self.path = path
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            self.lines = file.read(_MOST_CHARACTERS).split("\n")
        fences = [number for number, line in enumerate(self.lines) if line.rstrip() == "---"]
        # How many lines come before the body.
        self.head = fences[1] + 1 if len(fences) > 1 and fences[0] == 0 else 0
        self.places: dict[str, int] = {}
        self._fields: dict[str, list[str]] = {}
        parts: list[str] = []
        for number, line in enumerate(self.lines[: max(0, self.head - 1)], start=1):
            key, colon, value = line.partition(":")
            if colon and line[0] not in " \t-#":
                key = key.strip(" \"'")
                parts = self._fields.setdefault(key, [])
                self.places[key], line = number, value
            parts.append(line.partition(" #")[0].strip() if line[:1] != "#" else "")

    def field(self, key: str) -> str:
        return " ".join(self._fields.get(key, ())).lstrip("|>+- ").strip(" \"'")

    def tools(self, key: str) -> set[str]:
        """The names in a list of tools or permission rules."""
        return set(re.findall(r"\w[\w-]*|\*", re.sub(r"\([^()]*\)", " ", self.field(key))))

    @property
    def name(self) -> str:
        return self.field("name")

    @property
    def only_reads(self) -> bool:
        """With no `tools` an agent has them all, and `memory` and `mcpServers` add to them."""
        tools = self.tools("tools")
        return (
            bool(tools)
            and tools <= _READING_TOOLS
            and self.places.keys().isdisjoint(("memory", "mcpServers"))
        )


def markdown_under(folder: str) -> list[str]:
    """Follows links, as shared skills are often linked in, but enters no folder twice."""
    found, seen = [], set()
    for parent, folders, files in os.walk(folder, followlinks=True):
        folders.sort()
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        found += [os.path.join(parent, name) for name in files if name.lower().endswith(".md")]
    return sorted(path for path in found if os.path.isfile(path) and os.access(path, os.R_OK))


def user_folder() -> str:
    return os.environ.get("CLAUDE_CONFIG_DIR") or os.path.expanduser("~/.claude")


def agents_for(root: str) -> list[Definition]:
    """The project's, and those of the user's that the project does not replace."""
    own, users = (
        [Definition(path) for path in markdown_under(os.path.join(folder, "agents"))]
        for folder in (os.path.join(root, ".claude"), user_folder())
    )
    names = {agent.name for agent in own}
    return own + [agent for agent in users if agent.name not in names]
