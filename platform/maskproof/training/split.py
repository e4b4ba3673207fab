"""Splits by document, so that every type of entity appears in each part in proportion."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence

from maskproof.core.types import Document


def stratified(documents: Sequence[Document], parts: int, seed: int) -> list[list[int]]:
    """Indices for each part. A matter stays whole, and so do documents with the same text.

    Matters are sorted by their rarest type and then dealt out in turn.
    """
    matters: dict[str, list[int]] = defaultdict(list)
    for index, document in enumerate(documents):
        matters[document.group or document.text].append(index)
    types = [
        {s.label for i in matter for s in documents[i].spans or ()} for matter in matters.values()
    ]
    frequency = Counter(label for own in types for label in own)
    dealt = list(zip(types, matters.values(), strict=True))
    random.Random(seed).shuffle(dealt)
    dealt.sort(key=lambda pair: sorted((frequency[label], label) for label in pair[0])[:2])
    return [sorted(i for _, matter in dealt[part::parts] for i in matter) for part in range(parts)]
