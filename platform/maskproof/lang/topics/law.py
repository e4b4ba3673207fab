"""The words of statutes and courts."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Statutes:
    """How a language names its laws and their parts. Each field lists a pattern's alternatives."""

    # "Article" and, after its number, "paragraph". Both are read in any case.
    provisions: Sequence[str]
    subdivisions: Sequence[str]
    # What joins two provisions, and what leads from one to its statute.
    conjunctions: Sequence[str]
    of_the: Sequence[str]
    # Instruments that are known by a number, as in "Protocol No. 1".
    numbered: Sequence[str]
    acronyms: Sequence[str]
    # Whether any acronym after a provision is a statute's, as where there are too many to list.
    any_acronym: bool
    names: "Names"


@dataclass(frozen=True, kw_only=True)
class Names:
    """Names that are built around a word such as "Act" or "Court"."""

    heads: Sequence[str]
    # Heads that end a longer word, as in "Landgericht".
    endings: Sequence[str] = ()
    # One word that may stand before the head, and one stretch that may follow it.
    before: Sequence[str]
    after: Sequence[str]
    # Whether a head is a name with neither.
    alone: bool = True


@dataclass(frozen=True, kw_only=True)
class LegalWords:
    """A language's statutes and courts.

    `bodies` are other public bodies, by their whole names. `set_phrases` are law wherever they
    stand, however much they look like a name or initials. `prosecutors` are folded.
    """

    statutes: Statutes
    courts: Names
    bodies: Sequence[str]
    set_phrases: Sequence[str]
    prosecutors: frozenset[str]
    # What follows a quoted term that a document defines, as in `"Good Reason" means`.
    defining: Sequence[str]
    # What stands between a name and another for the same person or firm.
    also_called: Sequence[str]
