"""Which version of a document an attacker or a reader is shown. None stands in for another."""

from enum import StrEnum

from maskproof.core.errors import UnscorableError
from maskproof.core.standins import PERSON_STAND_IN
from maskproof.core.step import BASE, RELEASE
from maskproof.core.types import Record, Release

NOT_MASKED = (
    "nothing is masked, so the text was not sent to an untrusted host. "
    "If that host may see your documents, set trusted=true on its endpoint."
)


class Version(StrEnum):
    """The release; the base that hardening started from; or the original, which only controls see."""

    RELEASE = "release"
    BASE = "base"
    ORIGINAL = "original"

    @property
    def inputs(self) -> tuple[str, ...]:
        """The steps whose output holds this version."""
        return {Version.RELEASE: (RELEASE,), Version.BASE: (BASE,), Version.ORIGINAL: ()}[self]


def shown(record: Record, version: Version) -> Release:
    """The text and questions of one version. A record that lacks it is an error."""
    if version is Version.ORIGINAL:
        questions = tuple(question.question for question in record.document.questions)
        return Release(record.document.text, questions=questions)
    release = record.base if version is Version.BASE else record.release
    if release is None:
        raise UnscorableError("the document has no released text. Run again to make it.")
    return release


def is_masked(record: Record, version: Version) -> bool:
    """Whether this version hides something, or came with its people masked, as a published ruling does."""
    if version is Version.ORIGINAL:
        return False
    release = shown(record, version)
    hides = any(mask.end > mask.start for mask in release.masks)
    return hides or PERSON_STAND_IN.search(release.text) is not None
