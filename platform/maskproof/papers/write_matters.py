"""Has a chat model write the matters, as the paper does, and sends each draft back until it is valid."""

import json
from pathlib import Path
from typing import Annotated

import msgspec
from pydantic import Field

from maskproof.core.errors import SettingError, UnscorableError
from maskproof.core.settings import component
from maskproof.core.trust import cleared_to_leave
from maskproof.data.invented.cast import INFORMAL_LEVEL, allowed
from maskproof.data.invented.draft import Draft, rows
from maskproof.data.invented.source import Matters, matter_name
from maskproof.data.invented.validate import DOCUMENTS, LINKED, QUESTIONS, complaints
from maskproof.data.invented.writer import Writer
from maskproof.models.language import Decoding, Model, Request, json_in, schema_of
from maskproof.store.run_folder import json_line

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
_FAULTS_SHOWN = 3


@component
class Author:
    """Has a model write matters for the generator's casts, with up to `repairs` more tries each."""

    model: Model
    matters: Matters
    out: Path
    repairs: Annotated[int, Field(ge=0)] = 3
    max_new_tokens: Annotated[int, Field(ge=1)] = 6000

    def run(self) -> list[str]:
        """Appends each valid matter to `out`, skipping those already there. Gives the failures."""
        written = self._written()
        failures = []
        for number in range(self.matters.matters):
            name = matter_name(number)
            if name in written:
                continue
            writer = self.matters.writer(number)
            draft, faults = self._draft(writer)
            if draft is None or faults:
                shown = "; ".join(faults[:_FAULTS_SHOWN])
                failures.append(f"Matter {number + 1} is still not valid: {shown}")
                continue
            documents = rows(name, draft, writer.cast, writer.level)
            with self.out.open("ab") as file:
                file.write(b"".join(map(json_line, documents)))
        return failures

    def _written(self) -> set[str]:
        """The names of the matters that `out` holds."""
        if not self.out.exists():
            return set()
        return {json.loads(line).get("group") for line in self.out.read_bytes().splitlines()}

    def _draft(self, writer: Writer) -> tuple[Draft | None, list[str]]:
        """The best draft and its faults. The best so far is the one sent back for repair."""
        best: Draft | None = None
        faults: list[str] = []
        for _ in range(self.repairs + 1):
            try:
                draft = self._ask(_prompt(writer, best, faults))
            except UnscorableError as error:
                if best is None:
                    faults = [str(error)]
                continue
            new_faults = complaints(draft, writer.cast, writer.level)
            if best is None or len(new_faults) <= len(faults):
                best = draft
                faults = new_faults
            if not faults:
                break
        return best, faults

    def _ask(self, prompt: str) -> Draft:
        request = Request(prompt, schema=schema_of(Draft))
        decoding = Decoding("greedy", max_new_tokens=self.max_new_tokens)
        if not self.model.fits(request, decoding):
            raise SettingError("A matter does not fit this model's context. Raise model.context.")
        # The text is all invented, so any host may see it.
        with cleared_to_leave():
            (reply,) = self.model.generate([request], decoding)
        return json_in(reply, Draft, "writer")


def _prompt(writer: Writer, best: Draft | None, faults: list[str]) -> str:
    prompt = _brief(writer)
    if best:
        prompt += f"\n\nYour best draft:\n{msgspec.json.encode(best).decode()}"
    if faults:
        prompt += "\n\nPut these right:\n" + "\n".join(faults)
    return prompt


def _brief(writer: Writer) -> str:
    cast = []
    for key, member in writer.cast.items():
        forms = [form for form in allowed(writer.level) if form in member.forms]
        cast.append(f"{key}: " + ", ".join(f"{form} ({member.forms[form]})" for form in forms))
    return _BRIEF.format(
        **writer.values,
        cast="\n".join(cast),
        documents=DOCUMENTS,
        questions=QUESTIONS,
        kinds=", ".join(entry["kind"] for entry in writer.book["documents"]),
        linking=_LINKING if writer.level >= INFORMAL_LEVEL else "No question is link-dependent.",
    )
