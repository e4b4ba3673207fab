"""The paper's second experiment: the same text, sent to a language-model detector again and again."""

from collections import Counter
from dataclasses import replace
from itertools import groupby
from typing import Annotated

from pydantic import Field

from maskproof.core.errors import UnscorableError
from maskproof.core.settings import component
from maskproof.data.invented.source import Matters
from maskproof.detect.quoting import QuotingDetector


@component
class Reliability:
    """Long text is a matter's documents, and short text its questions. Both are full of names."""

    detector: QuotingDetector
    matters: Matters
    calls: Annotated[int, Field(ge=1)] = 10

    def run(self) -> list[tuple[str, ...]]:
        """A table, with its header: how each call ended, with and without the retry."""
        counts: dict[tuple[str, int], Counter[str]] = {}
        for _, members in groupby(
            (row.fields for row in self.matters.rows()), lambda row: row["group"]
        ):
            documents = list(members)
            questions = "\n".join(q["question"] for row in documents for q in row["questions"])
            for length, text in (
                ("long", "\n\n".join(row["text"] for row in documents)),
                ("short", questions),
            ):
                for retries in dict.fromkeys((0, self.detector.retries)):
                    ends = (self._call(text, retries, call) for call in range(self.calls))
                    counts.setdefault((length, retries), Counter()).update(ends)
        kinds = ("names", "empty", "failed")
        rows = (
            (length, str(retries), *(str(own[kind]) for kind in kinds))
            for (length, retries), own in counts.items()
        )
        return [("text", "retries", *kinds), *rows]

    def _call(self, text: str, retries: int, call: int) -> str:
        detector = replace(self.detector, retries=retries, seed=call * (self.detector.retries + 1))
        try:
            return "names" if detector.detect([text])[0] else "empty"
        except UnscorableError:
            return "failed"
