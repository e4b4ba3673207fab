"""The words that are worth showing as evidence that two texts are about the same thing."""

import numpy as np

from maskproof.lang.packs import load
from maskproof.lang.topics.grammar import Grammar
from maskproof.lang.vocabulary import rare_words
from maskproof.search.rarity import Rarity
from maskproof.search.terms import Terms, stem, stems_of

# A rare word is rare both in the language and in the background.
_COMMON_SHARE = 0.05
# In a handful of texts, any share is large.
_FEW_HOLDERS = 3
_SHORTEST = 3


def rare_words_in_common(text: Terms, passage: Terms, rarity: Rarity) -> list[str]:
    """Rarest first, as the text spells them."""
    in_passage = set(passage.stems.tolist())
    spellings = {stem(word): word for word in text.words if stem(word) in in_passage}
    little = load(Grammar, text.language).little_words
    rare = rare_words(spellings.values(), text.language)
    shared = [word for word in rare if len(word) >= _SHORTEST and word not in little]
    holders = rarity.holders(stems_of(shared))
    most = max(_FEW_HOLDERS, _COMMON_SHARE * rarity.texts)
    return [shared[place] for place in np.argsort(holders, kind="stable") if holders[place] <= most]
