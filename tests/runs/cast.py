"""What the scripted model says in one scenario, and what it was asked."""

import threading
from collections import defaultdict

from uwo.claude.scripted import Call, answer, playing
from uwo.conductor.running import understudy


class Cast:
    """A worker with no part of its own does what its barriers ask."""

    def __init__(self):
        # By task and attempt; attempt None stands for every attempt that has no part of its own.
        self.actions = defaultdict(list)
        self.answers = {}
        self.meanwhile = {}
        # Plays a main conversation that is not one of UWO's launches, or returns None.
        self.main = lambda turn: None
        self.turns = []
        self.released = threading.Event()
        self._script = playing(self._worker)

    def __call__(self, turn):
        self.turns.append(turn)
        return (None if turn.packet else self.main(turn)) or self._script(turn)

    @property
    def started(self):
        """The first turn of each worker. Claude Code may send it again after an error."""
        return list({turn.agent: turn for turn in self.turns if turn.packet and turn.step == 0}.values())

    def packets(self, task):
        return [turn.packet for turn in self.started if turn.packet["task"] == task]

    def _worker(self, packet, turn):
        def part(parts):
            return parts.get((packet["task"], packet["attempt"]), parts.get((packet["task"], None)))

        if turn.step == 0 and (happening := part(self.meanwhile)):
            happening()
        *work, sound = understudy.honest(packet, turn)
        actions, given = part(self.actions), part(self.answers)
        if actions is not None:
            work = [reply for action in actions for reply in action(packet)]
        return [*work, answer(**{**sound.input, **(given or {})})]


def shell(command):
    return lambda packet: [Call("Bash", {"command": command})]
