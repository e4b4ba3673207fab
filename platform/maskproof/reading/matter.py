"""The paper's reader: a chat model is given the whole matter and all its questions at once."""

import json
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from maskproof.core.errors import UnscorableError
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import component
from maskproof.lang.en.prompts import ANSWER_FROM_MATTER, MATTER_DOCUMENT
from maskproof.models.language import Decoding, Model, Reply, Request, json_in
from maskproof.reading.reader import Answers, total_usage

_AnswersByNumber = dict[str, str | float | int | None]


@component
class MatterReader:
    """Asks for all the answers as one JSON object. An empty reply is asked for once more."""

    model: Model
    max_new_tokens: Annotated[int, Field(ge=1)] = 1500

    @property
    def needs(self) -> Needs:
        return needs_of(self.model)

    def answer(self, documents: Sequence[str], questions: Sequence[str]) -> Answers:
        request = _request(documents, questions)
        decoding = Decoding("greedy", max_new_tokens=self.max_new_tokens)
        if not self.model.fits(request, decoding):
            raise UnscorableError(
                "the matter does not fit the reader's context. "
                "Raise model.context, or use reader=generative."
            )
        replies = list(self.model.generate([request], decoding))
        if _is_empty(replies[0]):
            replies += self.model.generate([request], decoding)

        by_number = json_in(replies[-1], _AnswersByNumber, "reader")
        texts = [str(by_number.get(str(number)) or "") for number in range(1, len(questions) + 1)]
        return Answers(texts, total_usage(replies))


def _request(documents: Sequence[str], questions: Sequence[str]) -> Request:
    headed = [
        MATTER_DOCUMENT.format(number=number, text=text) for number, text in enumerate(documents, 1)
    ]
    numbered = [f"{number}. {question}" for number, question in enumerate(questions, 1)]
    prompt = ANSWER_FROM_MATTER.format(documents="\n\n".join(headed), questions="\n".join(numbered))
    return Request(prompt, schema=_answers_schema(len(questions)))


def _answers_schema(count: int) -> str:
    """An object with one answer for each question's number, and nothing else."""
    answers = {str(number): {"type": "string"} for number in range(1, count + 1)}
    schema = {
        "type": "object",
        "properties": answers,
        "required": list(answers),
        "additionalProperties": False,
    }
    return json.dumps(schema)


def _is_empty(reply: Reply) -> bool:
    return not reply.error and not reply.completions[0].text.strip()
