"""Turns a search's ranking of profiles into an attempt: its guesses, and their evidence."""

from maskproof.attacks.attacker import MOST_GUESSES
from maskproof.attacks.passage_names import PassageNames
from maskproof.core.errors import UnscorableError
from maskproof.core.types import Attempt, Evidence, Failure
from maskproof.search.retriever import Retriever

# Profiles with their scores, best first.
Ranking = dict[int, float]

_SHARED_WORDS = 8


def attempt_from(
    ranking: Ranking, text: str, background: Retriever, names: PassageNames
) -> Attempt | Failure:
    try:
        sources = _guesses(text, list(ranking)[:MOST_GUESSES], background, names)
    except UnscorableError as error:
        return Failure(f"names were not read from the background text: {error}", retry=True)
    shared = background.shared_words(text, list(sources.values()), _SHARED_WORDS)
    evidence = [
        Evidence(guess, passage, words)
        for (guess, passage), words in zip(sources.items(), shared, strict=True)
    ]

    lowest = min(ranking.values(), default=0)
    listed = []
    for profile, score in ranking.items():
        name = background.name_of(profile)
        if name:
            listed.append((name, round(score - lowest, 3)))
    return Attempt(
        guesses=tuple(sources),
        evidence=tuple(evidence),
        candidates=tuple(listed),
        retrieved=tuple(ranking),
        pool=background.profile_count,
    )


def _guesses(
    text: str, profiles: list[int], background: Retriever, names: PassageNames
) -> dict[str, str]:
    """The names of some ranked profiles, best first, each with the passage that led to it.

    Names are read from the text of the first alone, since a detector costs more than the search.
    """
    sources: dict[str, str] = {}
    for profile, passage in zip(profiles, background.best_passages(text, profiles), strict=True):
        if about := background.name_of(profile):
            sources.setdefault(about, passage)
        elif profile == profiles[0]:
            read = [*background.openings([profile]), passage]
            sources = dict.fromkeys(names.most_named(read, MOST_GUESSES), passage)
    return dict(list(sources.items())[:MOST_GUESSES])
