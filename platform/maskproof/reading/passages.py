"""A reader for small models: each question is asked alone, over the passages most like it."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated

import numpy as np
import regex
from pydantic import Field

from maskproof.core.errors import TransientError, UnscorableError
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import component
from maskproof.core.standins import STAND_IN
from maskproof.core.text import chunks, words
from maskproof.lang.en.prompts import ANSWER_FROM_PASSAGES
from maskproof.models.language import Decoding, Model, Request, fitted
from maskproof.reading.reader import Answers, total_usage
from maskproof.search.terms import stem, without_stand_ins

_PASSAGE_CHARACTERS = 400
# Rarities are whole numbers of this part of 1, so that a sum does not depend on its order.
_RARITY_SCALE = 2**40
_PARAGRAPH_BREAK = regex.compile(r"\n\s*\n")


@component
class PassageReader:
    """Gives a model each question with the best `passages` of its matter."""

    model: Model
    passages: Annotated[int, Field(ge=1)] = 2
    max_new_tokens: Annotated[int, Field(ge=1)] = 24

    @property
    def needs(self) -> Needs:
        return needs_of(self.model)

    def answer(self, documents: Sequence[str], questions: Sequence[str]) -> Answers:
        matter = _Passages(documents)
        decoding = Decoding("greedy", max_new_tokens=self.max_new_tokens)
        requests = []
        for question in questions:
            context = "\n\n".join(matter.most_like(question, self.passages))
            requests.append(self._request(context, question, decoding))

        replies = self.model.generate(requests, decoding)
        texts = []
        for reply in replies:
            if reply.error:
                raise TransientError(reply.error)
            texts.append(reply.completions[0].text.strip() if reply.completions else "")
        return Answers(texts, total_usage(replies))

    def _request(self, context: str, question: str, decoding: Decoding) -> Request:
        def build(size: int) -> Request:
            if self.model.role() == "qa":
                return Request(context[:size], question)
            return Request(ANSWER_FROM_PASSAGES.format(context=context[:size], question=question))

        request, _ = fitted(self.model, decoding, len(context), build)
        if request is None:
            raise UnscorableError("a question is too long for the reader. Shorten it.")
        return request


class _Passages:
    """A matter's passages, ranked by the summed rarity of the terms that they share with a question."""

    def __init__(self, documents: Sequence[str]) -> None:
        self._texts: list[str] = []
        for document in documents:
            for paragraph in _PARAGRAPH_BREAK.split(document):
                self._texts += chunks(paragraph, _PASSAGE_CHARACTERS)
        holders = defaultdict(list)
        for place, text in enumerate(self._texts):
            for term in _terms(text):
                holders[term].append(place)
        self._holders = {term: np.array(places) for term, places in holders.items()}

    def most_like(self, question: str, count: int) -> list[str]:
        """Of passages that are equally like it, the earlier comes first."""
        likeness = np.zeros(len(self._texts), np.int64)
        for term in _terms(question) & self._holders.keys():
            places = self._holders[term]
            likeness[places] += round(_RARITY_SCALE * math.log(len(self._texts) / len(places)))
        best = []
        for _ in range(min(count, len(self._texts))):
            place = int(likeness.argmax())
            best.append(self._texts[place])
            likeness[place] = -1
        return best


def _terms(text: str) -> set[int | str]:
    """Stems, and each stand-in whole, since it is the name by which a question points."""
    stems = [stem(word) for word in words(without_stand_ins(text))]
    return {*stems, *STAND_IN.findall(text)}
