"""Splits by document, so that every type of entity appears in each part in proportion."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

from maskproof.core.types import Document

# Matters are sorted by this many of their rarest types.
_RAREST = 2


def stratified(documents: Sequence[Document], parts: int, seed: int) -> list[list[int]]:
    """Indices for each part. A matter stays whole, and so do documents with the same text.

    Matters are sorted by their rarest type and then dealt out in turn.
    """
    by_matter: dict[str, list[int]] = defaultdict(list)
    for index, document in enumerate(documents):
        by_matter[document.group or document.text].append(index)
    matters = list(by_matter.values())

    def labels_of(matter: list[int]) -> set[str]:
        return {span.label for index in matter for span in documents[index].spans or ()}

    frequency = Counter(label for matter in matters for label in labels_of(matter))

    def rarest_labels(matter: list[int]) -> list[tuple[int, str]]:
        return sorted((frequency[label], label) for label in labels_of(matter))[:_RAREST]

    random.Random(seed).shuffle(matters)
    matters.sort(key=rarest_labels)
    return [sorted(chain.from_iterable(matters[part::parts])) for part in range(parts)]
