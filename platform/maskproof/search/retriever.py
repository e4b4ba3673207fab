"""All that attackers, the hardener and the service may ask of background text.

A profile is all the background text about one person, and is known by its number. A text that does
not say whom it is about is a profile by itself.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from maskproof.core.needs import Needs

Scores = NDArray[np.float64]
# The folded words of one word, date or amount.
Phrase = Sequence[str]

# The signals that need an embedder.
DENSE_SIGNALS = (
    "meaning",  # how near the text's embedding is to the whole profile's
    "nearest",  # the same, to the profile's nearest passage
)
SIGNALS = (
    *DENSE_SIGNALS,
    "words",  # the TF-IDF cosine of words and word pairs, with the whole profile
    "passages",  # the same, with the profile's best passage
    "pieces",  # the same, for each piece of the text alone
    "distinct",  # as `words`, but what counts is what the other candidates lack
    "coverage",  # how many of the text's words the profile holds at all, weighed likewise
    "phrases",  # shared runs of three words
    "letters",  # shared runs of four letters
    "era",  # whether the two speak of the same years
    "name",  # how much the profile uses the proper names that are left in the text
    "size",  # the logarithm of the profile's length, up to 5,000 characters
    "length",  # the same, with no limit
)


@dataclass(frozen=True)
class Candidates:
    """The profiles that a text may be about, and how well each of them matches it.

    `signals` has an array for each that was asked for, in the order of `profiles`. A retriever
    leaves out profiles that match poorly, so a position in these arrays is not a profile's number.
    """

    profiles: NDArray[np.intp]
    signals: dict[str, Scores]


@runtime_checkable
class Retriever(Protocol):
    """Searches background text. No method has to touch every profile."""

    @property
    def needs(self) -> Needs: ...

    @property
    def profile_count(self) -> int: ...

    def search(self, text: str, count: int) -> list[str]:
        """The passages nearest in meaning to a text, best first."""

    def part(self, held_out: bool) -> "Retriever":
        """A view of only the second half of each text if `held_out`, or else of only the first.

        Profiles keep their numbers and names. A text of under 200 characters is all first half,
        so a profile may have no held-out text.
        """

    def candidates(
        self, text: str, including: Sequence[int] = (), signals: Collection[str] = SIGNALS
    ) -> Candidates:
        """The profiles worth ranking for a text, with those in `including` however they match.

        There are none if nothing in the background resembles the text.
        """

    def name_of(self, profile: int) -> str:
        """Whom a profile is about, or nothing if its text does not say."""

    def profiles_of(self, name: str) -> list[int]:
        """The profiles that are about a person or, of those with no name, that mention them."""

    def profiles_holding(self, words: Sequence[str], most: int) -> list[int]:
        """Up to `most` of the profiles whose text or name holds all of some folded words."""

    def text_of(self, profile: int) -> str:
        """All of a profile's text."""

    def openings(self, profiles: Sequence[int]) -> list[str]:
        """The first passage of each profile."""

    def best_passages(self, text: str, profiles: Sequence[int]) -> list[str]:
        """The passage of each profile whose words best match a text."""

    def shared_words(self, text: str, passages: Sequence[str], count: int) -> list[tuple[str, ...]]:
        """For each passage, the rare words that it has in common with a text, rarest first."""

    def lexical_leads(
        self, text: str, phrases: Sequence[Phrase], profile: int, rivals: Sequence[int]
    ) -> Scores:
        """How much more the words of each of a text's phrases point to a profile than to rivals."""

    def semantic_leads(
        self, phrases: Sequence[Phrase], profile: int, rivals: Sequence[int]
    ) -> Scores:
        """How much nearer each phrase is in meaning to a profile than to its rivals."""
