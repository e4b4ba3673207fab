"""What a reader decides on the review page. Offsets count the original's code points."""

import hashlib
from typing import Literal

from msgspec import Struct

FORMAT = 1
# Opens the entity of somebody whom a reader has split from another.
SPLIT = "split:"
Action = Literal[
    # These change a release, or what the leak check says of it.
    "mask",
    "keep",
    "retype",
    "merge",
    "split",
    "dismiss",
    "flag",
    # These only record what the reader has done.
    "accept",
    "read",
    "undo",
    # No reader decides this: it marks a text that is not the one that was corrected.
    "changed",
]


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


class Anchor(Struct, frozen=True, omit_defaults=True):
    """A stretch of the text that has a `digest`. With no `quote`, it is the whole document."""

    digest: str
    start: int = 0
    end: int = 0
    quote: str = ""


class Decision(Struct, frozen=True, omit_defaults=True):
    """One line of a corrections file.

    It holds `everywhere` the same words stand in the matter, or only at its `anchor`. `within` has
    the digests of the matter as the reader saw it, and is None if the whole run was one matter.
    `document` and `where` are the id and the file by which a changed text is known again.

    A merge joins its words to the person at `other`. A dismissal is of the finding in a `place`.
    A mask or a reading is a `leak` if an identifier showed. A reading holds for a release that
    has all of `hidden` masked, and was `supplied` by the same other tool, if by any.
    """

    format: int
    id: str
    action: Action
    anchor: Anchor
    everywhere: bool = True
    within: tuple[str, ...] | None = ()
    document: str = ""
    where: str = ""
    label: str = ""
    other: Anchor | None = None
    place: str = ""
    leak: bool = False
    hidden: tuple[tuple[int, int], ...] = ()
    supplied: str = ""
    undoes: str = ""
    run: str = ""
    time: str = ""

    @property
    def corrects(self) -> bool:
        return self.action not in ("accept", "read", "undo")

    def reaches(self, digest: str) -> bool:
        """Whether it holds in a text of its matter.

        A matter may be larger now than the reader's was. Only a mask goes on to the other texts:
        a word that is harmless in one judgment may be a name in the next.
        """
        if digest == self.anchor.digest:
            return True
        if not self.everywhere:
            return False
        return self.action == "mask" or self.within is None or digest in self.within
