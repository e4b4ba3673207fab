"""A reader for small models: each question is asked alone, over the passages most like it."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Annotated

import regex
from pydantic import Field

from maskproof.core.errors import TransientError, UnscorableError
from maskproof.core.settings import component
from maskproof.core.standins import STAND_IN
from maskproof.core.text import chunks, words
from maskproof.models.language import Decoding, Model, Request, fitted
from maskproof.reading.reader import Answers
from maskproof.search.terms import stem

_PASSAGE = 400


def _terms(text: str) -> set[int | str]:
    """Stems, and each stand-in whole, since it is the name by which a question points."""
    return {*map(stem, words(STAND_IN.sub(" ", text))), *STAND_IN.findall(text)}


@component
class PassageReader:
    model: Model
    passages: Annotated[int, Field(ge=1)] = 2
    max_new_tokens: Annotated[int, Field(ge=1)] = 24

    def answer(self, documents: Sequence[str], questions: Sequence[str]) -> Answers:
        paragraphs = (part for text in documents for part in regex.split(r"\n\s*\n", text))
        passages = [piece for paragraph in paragraphs for piece in chunks(paragraph, _PASSAGE)]
        terms = [_terms(passage) for passage in passages]
        holders = Counter(term for held in terms for term in held)
        decoding = Decoding("greedy", max_new_tokens=self.max_new_tokens)

        def request(question: str) -> Request:
            asked = _terms(question)
            likeness = [
                math.fsum(math.log(len(terms) / holders[t]) for t in asked & held) for held in terms
            ]
            best = sorted(range(len(passages)), key=lambda index: -likeness[index])[: self.passages]
            context = "\n\n".join(passages[index] for index in best)
            fit, _ = fitted(
                self.model, decoding, len(context), lambda n: self._ask(context[:n], question)
            )
            if fit is None:
                raise UnscorableError("a question is too long for the reader. Shorten it.")
            return fit

        replies = self.model.generate([request(question) for question in questions], decoding)
        for reply in replies:
            if reply.error:
                raise TransientError(reply.error)
        found = (
            reply.completions[0].text.strip() if reply.completions else "" for reply in replies
        )
        usage = Counter[str]()
        for reply in replies:
            usage.update(reply.usage)
        return Answers(list(found), dict(usage))

    def _ask(self, context: str, question: str) -> Request:
        if self.model.role() == "qa":
            return Request(context, question)
        return Request(
            f"{context}\n\nAnswer from the text above, in a few words. {question}\nAnswer:"
        )
