"""The words with which one ruling cites another."""

from collections.abc import Sequence
from dataclasses import dataclass

DATE = r"(?:\d\d?(?:\.|er|°|º)? (?:de )?\p{L}{3,10}\.? (?:de )?\d{4}|\d\d?[./] ?\d\d?[./] ?\d{2,4})"
NUMBER_SIGN = r"(?:[Nn](?:os?|r|úms?|um)?\.? ?[°º]?s?\.? ?)"
SWISS_REPORT = r"(?:BGE|ATF|DTF) \d{2,3} [IV]{1,3}[ab]? \d{1,4}"
# The later ones in "BGE 44 II 107; 51 II 49".
NEXT_SWISS_REPORT = r"\d{2,3} [IV]{1,3}[ab]? \d{1,4}"
SWISS_DOCKET = r"\d{1,2}[A-Z][_.]\d{1,4}/\d{4}|[A-F]-\d{1,5}/\d{4}"


@dataclass(frozen=True, kw_only=True)
class Citations:
    """Each sequence lists a pattern's alternatives, and each set holds folded words.

    A *report* says where a ruling was published, so it is a citation unless something says that it
    is the document's own. A *docket* is the number of a case, and is the document's own unless
    something says that it is cited.
    """

    # Between two parties. The `unsure` ones count only if a report follows.
    versus: Sequence[str]
    unsure_versus: Sequence[str]
    # Before the only party, as in "In re Gault".
    in_re: Sequence[str] = ()
    # Lower-case words within a party's name, and capitalised ones that are no part of it.
    within_a_party: frozenset[str]
    outside_a_party: frozenset[str]

    reports: Sequence[str]
    # Reports that are known for such only after a party or another report.
    later_reports: Sequence[str] = ()
    dockets: Sequence[str]
    # A word such as "judgment" and the word for "of" before its date.
    rulings: Sequence[str]
    dated: Sequence[str]
    # Before the number of a page or a paragraph.
    pinpoints: Sequence[str]
    # Whatever else may stand among the references, such as "(dec.)".
    asides: Sequence[str]
    # What shows, after a name or a docket, that it has been cited, such as "cited above".
    cited_above: Sequence[str]

    # Read in any case. `citing` stands right before a case, or earlier in a docket's clause.
    citing: Sequence[str]
    # Around the short name of a case that is cited in full, as in "under Twombly".
    before_a_short_name: Sequence[str]
    after_a_short_name: Sequence[str]
    # What opens the line with a document's own title, and what tells of its own earlier stages.
    before_own_title: Sequence[str]
    own_history: Sequence[str]
    # What heads a list of cited cases.
    authorities: Sequence[str] = ()
