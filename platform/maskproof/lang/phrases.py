"""Lists of phrases, written as people spell them and looked up folded."""

from maskproof.core.text import words


def phrases(listed: str) -> frozenset[str]:
    """The folded form of each phrase in a list with commas."""
    return frozenset(map(folded_phrase, listed.split(",")))


def folded_phrase(phrase: str) -> str:
    """A phrase's folded words with single spaces, so that "P.O. Box" is "p o box"."""
    return " ".join(words(phrase))
