"""The words that tell judges and counsel from parties and witnesses."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Office:
    """What stands around the name of a judge, or of counsel.

    A party may be a judge or a lawyer too. So a title shows only what somebody is, and it takes one
    of the other cues to show that they hold that office in this case.
    """

    titles_before: Sequence[str]
    titles_after: Sequence[str]
    # Titles after a name that only a sitting judge is given, such as "LJ".
    abbreviations: Sequence[str] = ()
    # What shows it with no title, as "Coram:" before a list of names does.
    surely_before: Sequence[str]
    surely_after: Sequence[str]
    # What shows it together with a title, as "before" and "held" do.
    acting_before: Sequence[str]
    acting_after: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Roles:
    """Each field lists a pattern's alternatives, which are read in any case.

    `^` and `$` are the start and the end of a line.
    """

    judge: Office
    counsel: Office
    # Forms of address and of respect, which may stand between a cue and a name.
    honorifics: Sequence[str]
    # Degrees and posts, which may stand between a name and a cue, and show no role.
    qualifications: Sequence[str] = ()
    # Words that go on with a title after a name, as in "a lawyer practising in".
    after_a_title: Sequence[str]
    # What joins two names that share a cue.
    joiners: Sequence[str]
    # What follows counsel's name to say for whom they appear. A witness may be "for" a side too.
    for_a_side: Sequence[str]
    # What shows a party, a witness or anybody else whom the case is about.
    before_a_party: Sequence[str]
    after_a_party: Sequence[str]
    # What shows that a case may be about a judge or a lawyer, so that their titles show nothing.
    discipline: Sequence[str]
