"""How a stand-in looks."""

from typing import Protocol, runtime_checkable

import regex

from maskproof.core.settings import component


@runtime_checkable
class Style(Protocol):
    """`reversible` styles give each entity its own stand-in."""

    @property
    def reversible(self) -> bool: ...

    def stand_in(self, label: str, number: int) -> str:
        """A stand-in for a label's `number`th candidate. One that is taken is passed over."""


@component
class Placeholders:
    """Numbered and typed: [PERSON-1]."""

    @property
    def reversible(self) -> bool:
        return True

    def stand_in(self, label: str, number: int) -> str:
        kind = regex.sub(r"[^A-Z]+", "_", label.upper()).strip("_")
        return f"[{kind if len(kind) > 1 else 'MISC'}-{number}]"


@component
class Redaction:
    """The same mark for everything."""

    mark: str = "[REDACTED]"

    @property
    def reversible(self) -> bool:
        return False

    def stand_in(self, label: str, number: int) -> str:
        return self.mark
