"""Turns a search's ranking of profiles into an attempt: its guesses, and their evidence."""

from maskproof.attacks.attacker import MOST_GUESSES
from maskproof.attacks.passage_names import PassageNames
from maskproof.core.errors import UnscorableError
from maskproof.core.types import Attempt, Evidence, Failure
from maskproof.search.retriever import Retriever

# Profiles with their scores, best first.
Ranking = dict[int, float]

# Of profiles with no name: how many are read, since a detector costs more than the search; how
# many names are taken from each; and how many ranks apart those fall.
_PROFILES_READ = 2
_NAMES_PER_PROFILE = 3
_RANKS_BETWEEN_NAMES = 1.5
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
    """The names in some ranked profiles, best first, each with the passage that led to it."""
    options = []
    for rank, passage in enumerate(background.best_passages(text, profiles)):
        if about := background.name_of(profiles[rank]):
            options.append((float(rank), about, passage))
        elif rank < _PROFILES_READ:
            read = [*background.openings([profiles[rank]]), passage]
            for place, name in enumerate(names.most_named(read, _NAMES_PER_PROFILE)):
                options.append((rank + _RANKS_BETWEEN_NAMES * place, name, passage))
    sources: dict[str, str] = {}
    for _, name, passage in sorted(options):
        if name not in sources and len(sources) < MOST_GUESSES:
            sources[name] = passage
    return sources
