"""Words of all languages that several rules need, to tell a name from what stands beside it."""

from functools import cache

from maskproof.core.text import fold
from maskproof.detect.rules.context import all_packs
from maskproof.lang.commonest import COMMONEST_WORDS
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.addresses import Addresses
from maskproof.lang.topics.dates import Dates


@cache
def particle() -> str:
    """A pattern for the small words that stand inside names."""
    return any_of(all_packs(Addresses).particles)


@cache
def small_words() -> frozenset[str]:
    """The folded words of grammar, but for particles and for letters, which may be initials."""
    listed = {fold(word) for words in COMMONEST_WORDS.values() for word in words.split()}
    return frozenset(word for word in listed if len(word) > 1) - set(all_packs(Addresses).particles)


@cache
def months() -> frozenset[str]:
    return frozenset(map(fold, all_packs(Dates).months))
