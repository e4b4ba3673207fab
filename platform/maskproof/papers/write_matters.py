"""Has a chat model write the matters, as the paper does, and sends each draft back until it is valid."""

import json
from pathlib import Path
from typing import Annotated

import msgspec
from pydantic import Field

from maskproof.core.errors import SettingError, UnscorableError
from maskproof.core.settings import component
from maskproof.data.invented.cast import allowed
from maskproof.data.invented.draft import Draft, rows
from maskproof.data.invented.source import Matters
from maskproof.data.invented.validate import DOCUMENTS, LINKED, QUESTIONS, complaints
from maskproof.data.invented.writer import Writer
from maskproof.models.language import Decoding, Model, Request, json_in

_BRIEF = """Invent a small legal matter. A customer, P1, hired the {trade} business B1 to {work}, and {mishap}.
The cast, with the forms that you may use for each:
{cast}
Write {documents} short documents, one of each kind: {kinds}.
Write every name as a token, such as {{{{P1:full}}}}, and never as plain text.
Then write {questions} questions, each about one entity at most, with one short answer: a date, an amount, a \
code, or one name token. Put other dates, amounts and codes in the documents, so that no answer can be guessed.
{linking}
Reply with one JSON object and nothing else:
{{"documents": [{{"kind": "...", "subject": "P1", "text": "..."}}],
"questions": [{{"question": "...?", "answer": "...", \
"type": "date|amount|code|entity", "document": "its kind", "link_dependent": false}}]}}"""
_LINKING = (
    f"Exactly {LINKED} questions are link-dependent: the question uses a person's full form, "
    "and the document with the answer names that person only in other forms."
)


@component
class Author:
    model: Model
    matters: Matters
    out: Path
    repairs: Annotated[int, Field(ge=0)] = 3
    max_new_tokens: Annotated[int, Field(ge=1)] = 6000

    def run(self) -> list[str]:
        """Appends each valid matter to `out`, skipping those already there. Gives the failures."""
        lines = self.out.read_text(encoding="utf-8").splitlines() if self.out.exists() else []
        written, failed = {json.loads(line).get("group") for line in lines}, []
        for number in range(self.matters.matters):
            name, writer = f"m{number + 1:02}", self.matters.writer(number)
            if name in written:
                continue
            draft, faults = self._draft(writer)
            if draft is None or faults:
                failed.append(f"Matter {number + 1} is still not valid: {'; '.join(faults[:3])}")
                continue
            with self.out.open("ab") as file:
                file.write(
                    b"".join(
                        msgspec.json.encode(row) + b"\n"
                        for row in rows(name, draft, writer.cast, writer.level)
                    )
                )
        return failed

    def _draft(self, writer: Writer) -> tuple[Draft | None, list[str]]:
        """The best draft so far is the one sent back for repair."""
        brief, decoding = _brief(writer), Decoding("greedy", max_new_tokens=self.max_new_tokens)
        best, faults = None, list[str]()
        for _ in range(self.repairs + 1):
            earlier = f"\n\nYour best draft:\n{msgspec.json.encode(best).decode()}" if best else ""
            request = Request(
                brief + earlier + ("\n\nPut these right:\n" + "\n".join(faults) if faults else "")
            )
            if not self.model.fits(request, decoding):
                raise SettingError(
                    "A matter does not fit this model's context. Raise model.context."
                )
            try:
                draft = json_in(self.model.generate([request], decoding)[0], Draft, "writer")
            except UnscorableError as error:
                faults = faults if best else [str(error)]
                continue
            found = complaints(draft, writer.cast, writer.level)
            if best is None or len(found) <= len(faults):
                best, faults = draft, found
            if not faults:
                break
        return best, faults


def _brief(writer: Writer) -> str:
    cast = (
        f"{key}: "
        + ", ".join(
            f"{form} ({member.forms[form]})"
            for form in allowed(writer.level)
            if form in member.forms
        )
        for key, member in writer.cast.items()
    )
    return _BRIEF.format(
        **writer.values,
        cast="\n".join(cast),
        documents=DOCUMENTS,
        questions=QUESTIONS,
        kinds=", ".join(entry["kind"] for entry in writer.book["documents"]),
        linking=_LINKING if writer.level >= 2 else "No question is link-dependent.",
    )
