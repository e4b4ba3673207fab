"""One line of the doctor's report."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from maskproof.core.errors import MaskproofError

T = TypeVar("T")


class State(StrEnum):
    OK = "ok"
    NOTE = "note"
    SKIPPED = "skip"
    FAULT = "FAULT"


@dataclass(frozen=True)
class Check:
    """What was found out about one `topic`. The message of a fault ends with its remedy."""

    state: State
    topic: str
    message: str

    @property
    def is_fault(self) -> bool:
        return self.state is State.FAULT

    def __str__(self) -> str:
        return f"{self.state:<6} {self.topic:<8} {self.message}"


def ok(topic: str, message: str) -> Check:
    return Check(State.OK, topic, message)


def note(topic: str, message: str) -> Check:
    return Check(State.NOTE, topic, message)


def skipped(topic: str, message: str) -> Check:
    return Check(State.SKIPPED, topic, message)


def fault(topic: str, message: str) -> Check:
    return Check(State.FAULT, topic, message)


def attempt(work: Callable[[], T]) -> T | MaskproofError:
    """The work's result, or else what stopped it, in words for the user."""
    try:
        return work()
    except MaskproofError as error:
        return error
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        return MaskproofError(
            f"{where}{error.strerror or type(error).__name__}. "
            "Check the path, its owner and the room on its disk."
        )
