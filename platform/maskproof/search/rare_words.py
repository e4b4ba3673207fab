"""The words that are worth showing as evidence that two texts are about the same thing."""

import numpy as np

from maskproof.lang.en.search import GRAMMAR_WORDS
from maskproof.lang.vocabulary import zipf
from maskproof.search.rarity import Rarity
from maskproof.search.terms import Terms, stem, stems_of

# A rare word is rare both in the language, on the Zipf scale, and in the background.
_COMMON_ZIPF = 5.0
_COMMON_SHARE = 0.05
# In a handful of texts, any share is large.
_FEW_HOLDERS = 3
_SHORTEST = 3


def rare_words_in_common(text: Terms, passage: Terms, rarity: Rarity) -> list[str]:
    """Rarest first, as the text spells them."""
    in_passage = set(passage.stems.tolist())
    spellings = {stem(word): word for word in text.words if stem(word) in in_passage}
    shared = [word for word in spellings.values() if _is_rare_in_english(word)]
    holders = rarity.holders(stems_of(shared))
    most = max(_FEW_HOLDERS, _COMMON_SHARE * rarity.texts)
    return [shared[place] for place in np.argsort(holders, kind="stable") if holders[place] <= most]


def _is_rare_in_english(word: str) -> bool:
    return len(word) >= _SHORTEST and word not in GRAMMAR_WORDS and zipf(word, "en") < _COMMON_ZIPF
