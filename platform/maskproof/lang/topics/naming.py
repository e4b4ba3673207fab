"""What stands beside a name, and says whose it is."""

from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class NameWords:
    """The `male` and `female` titles tell a sex, and only a wife is called by a `married` one.

    What follows one of the `honorifics` is a name, whatever its case.
    `offices` are titles that are everyday words too, such as Judge. `roles` are what a judgment
    calls people, and `public_words` name its courts and authorities. Beside a surname, one of
    `named_after` makes it the name of a place or a firm. `versus` stands between the parties.
    With `two_surnames`, people have one from each parent, and are often called by the first.
    """

    male: frozenset[str]
    female: frozenset[str]
    honorifics: frozenset[str]
    married: frozenset[str]
    offices: frozenset[str]
    particles: frozenset[str]
    roles: frozenset[str]
    public_words: frozenset[str]
    named_after: frozenset[str]
    versus: frozenset[str]
    male_kin: frozenset[str]
    female_kin: frozenset[str]
    two_surnames: bool = False

    @cached_property
    def titles(self) -> frozenset[str]:
        return self.honorifics | self.offices
