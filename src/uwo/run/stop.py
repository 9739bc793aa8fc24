"""How a run, or one attempt at a task, falls short."""

from dataclasses import dataclass
from enum import StrEnum


class Status(StrEnum):
    RUNNING = "RUNNING"
    COMPLETED = "COMPLETED"
    FAILED = "FAILED"
    CANCELLED = "CANCELLED"
    HALT = "HALT"
    STALE = "STALE"
    AWAITING_AUTHORIZATION = "AWAITING_AUTHORIZATION"

    @property
    def final(self) -> bool:
        return self in (Status.COMPLETED, Status.FAILED, Status.CANCELLED)


@dataclass
class Stop(Exception):
    """`reason` is a stable name. `next` is the command to type, in which {run} stands for the run's id."""

    status: Status
    reason: str
    message: str
    next: str = "uwo resume {run}"


@dataclass
class Rejection(Exception):
    """Why an attempt is no completion. The worker that repairs it is given `message`."""

    reason: str
    message: str


def listed(names: list[str], limit: int = 8) -> str:
    return ", ".join(names[:limit]) + (f" and {len(names) - limit} more" if len(names) > limit else "")
