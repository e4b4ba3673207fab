"""The paper's second experiment: the same text, sent to a language-model detector again and again."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from maskproof.core.errors import UnscorableError
from maskproof.core.settings import component
from maskproof.core.trust import cleared_to_leave
from maskproof.data.invented.source import Matters
from maskproof.detect.quoting import QuotingDetector

_ENDINGS = ("names", "empty", "failed")


@component
class Reliability:
    """Counts how often a detector finds names, finds nothing or fails.

    Long text is a matter's documents, and short text its questions. Both are full of names.
    """

    detector: QuotingDetector
    matters: Matters
    calls: Annotated[int, Field(ge=1)] = 10

    def run(self) -> list[tuple[str, ...]]:
        """A table, with its header: how each call ended, with and without the retry."""
        retry_limits = sorted({0, self.detector.retries})
        endings: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
        # The text is all invented, so any host may see it.
        with cleared_to_leave():
            for length, text in self._texts():
                for retries in retry_limits:
                    for call in range(self.calls):
                        endings[length, retries][self._ending(text, retries, call)] += 1
        table: list[tuple[str, ...]] = [("text", "retries", *_ENDINGS)]
        for (length, retries), counts in endings.items():
            table.append((length, str(retries), *(str(counts[ending]) for ending in _ENDINGS)))
        return table

    def _texts(self) -> Iterator[tuple[str, str]]:
        """Each matter's long text and its short one, each with the word for its length."""
        for number in range(self.matters.matters):
            documents = self.matters.documents(number)
            questions = [
                question["question"] for document in documents for question in document["questions"]
            ]
            yield "long", "\n\n".join(document["text"] for document in documents)
            yield "short", "\n".join(questions)

    def _ending(self, text: str, retries: int, call: int) -> str:
        # Each retry takes the next seed, so no two calls share one.
        seed = call * (self.detector.retries + 1)
        detector = replace(self.detector, retries=retries, seed=seed)
        try:
            (spans,) = detector.detect([text])
        except UnscorableError:
            return "failed"
        return "names" if spans else "empty"
