"""The paper's reader: a chat model is given the whole matter and all its questions at once."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from maskproof.core.errors import UnscorableError
from maskproof.core.settings import component
from maskproof.models.language import Decoding, Model, Request, json_in
from maskproof.reading.reader import Answers

_TASK = (
    "Answer each question from the documents alone, in a few words. Write dates, sums, codes and "
    "names as the documents do. Reply with one JSON object that maps each question's number to its "
    'answer, such as {"1": "...", "2": "..."}, and nothing else.'
)


@component
class MatterReader:
    """An empty reply is asked for once more."""

    model: Model
    max_new_tokens: Annotated[int, Field(ge=1)] = 1500

    def answer(self, documents: Sequence[str], questions: Sequence[str]) -> Answers:
        parts = [f"--- Document {n} ---\n{text}" for n, text in enumerate(documents, 1)]
        asked = "\n".join(f"{n}. {question}" for n, question in enumerate(questions, 1))
        request = Request("\n\n".join([*parts, f"--- Questions ---\n{asked}", _TASK]))
        decoding, usage = Decoding("greedy", max_new_tokens=self.max_new_tokens), Counter[str]()
        if not self.model.fits(request, decoding):
            raise UnscorableError(
                "the matter does not fit the reader's context. Raise model.context, or use reader=generative."
            )
        for _ in range(2):
            (reply,) = self.model.generate([request], decoding)
            usage.update(reply.usage)
            if reply.error or reply.completions[0].text.strip():
                break
        given: dict[str, str | float | int | None] = json_in(
            reply, dict[str, str | float | int | None], "reader"
        )
        return Answers(
            [str(given.get(str(n)) or "") for n in range(1, len(questions) + 1)], dict(usage)
        )
