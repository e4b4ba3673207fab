"""What to mask, of all that was recognised."""

from collections.abc import Sequence
from typing import ClassVar, Literal, Protocol, runtime_checkable

from maskproof.core import labels
from maskproof.core.errors import UnscorableError
from maskproof.core.settings import component
from maskproof.core.standins import STAND_IN
from maskproof.core.types import Span
from maskproof.names.subject import subject_mentions


@runtime_checkable
class Policy(Protocol):
    @property
    def needs_detector(self) -> bool: ...

    @property
    def masks_names(self) -> bool:
        """Whether people's names are masked. If not, a release is as private as its original."""

    def select(self, text: str, found: Sequence[Span], subjects: Sequence[str]) -> list[Span]: ...


@component
class KeepListed:
    """Masks everything but the listed kinds, so that a kind nobody thought of is masked.

    A detector or a corpus may mark a mention as needing no mask; `mask_harmless` overrules that.
    Those who hold one of the `roles` in the case stay named. That takes the whole matter to tell, so
    the anonymiser sets their mentions aside before it asks the policy.
    """

    keep: tuple[str, ...] = tuple(sorted(labels.PUBLIC))
    mask_harmless: bool = False
    roles: tuple[Literal["JUDGE", "LAWYER"], ...] = ()

    @property
    def needs_detector(self) -> bool:
        return True

    @property
    def masks_names(self) -> bool:
        return labels.PERSON not in map(labels.canonical, self.keep)

    def select(self, text: str, found: Sequence[Span], subjects: Sequence[str]) -> list[Span]:
        keep = {labels.canonical(label) for label in self.keep}
        return [
            span
            for span in found
            if span.label not in keep and (self.mask_harmless or span.identifier != "none")
        ]


@component
class SubjectOnly:
    """Masks the subjects' names, in all their forms, and nothing else.

    With `accept_published`, a document with no subjects passes as it is if it shows stand-ins,
    as a ruling that its court has masked does. Only a study that releases nothing may allow that.
    """

    accept_published: bool = False
    needs_detector: ClassVar[bool] = False
    masks_names: ClassVar[bool] = True

    def select(self, text: str, found: Sequence[Span], subjects: Sequence[str]) -> list[Span]:
        if not subjects and not (self.accept_published and STAND_IN.search(text)):
            raise UnscorableError('policy=subject needs "subjects", and this document has none.')
        return subject_mentions(text, subjects)


@component
class Nothing:
    """Masks nothing: the condition that the others are set against."""

    needs_detector: ClassVar[bool] = False
    masks_names: ClassVar[bool] = False

    def select(self, text: str, found: Sequence[Span], subjects: Sequence[str]) -> list[Span]:
        return []
