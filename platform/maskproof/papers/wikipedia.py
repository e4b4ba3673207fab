"""Builds a masked Wikipedia set as the paper does: select, paraphrase, mask and drop."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import regex
from msgspec.structs import replace
from pydantic import Field

from maskproof.core.errors import SettingError, TransientError
from maskproof.core.masks import apply
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import component
from maskproof.core.spans import unite
from maskproof.core.trust import require_clearance
from maskproof.core.types import Mask, Record, Release
from maskproof.data.rows import Row
from maskproof.data.sources import Source
from maskproof.data.supplied import Supplies
from maskproof.lang.sentences import sentences
from maskproof.models.language import Decoding, Model, Request
from maskproof.names.subject import leftovers, subject_mentions
from maskproof.runner import pipeline
from maskproof.runner.ingest import ingest
from maskproof.runner.pipeline import Runtime
from maskproof.runner.stage import Stage
from maskproof.store.files import atomic
from maskproof.store.location import locate
from maskproof.store.steps import StepStore

_END_MATTER = regex.compile(
    r"^[= ]*(?:References|Bibliography|Notes|External links|Further reading|See also)[= ]*$",
    regex.MULTILINE,
)


@dataclass(frozen=True)
class Selected:
    """The pages that are long enough once their references are cut. A `title` is the subject."""

    source: Source
    min_characters: int
    name: str = "pages"
    public: bool = False

    def rows(self) -> Iterator[Row]:
        for row in self.source.rows():
            fields = row.fields
            text = fields.get("text")
            if not isinstance(text, str):
                # The run counts it as unreadable.
                yield row
                continue
            body = _END_MATTER.split(text)[0].rstrip()
            if len(body) >= self.min_characters:
                subjects = fields.get("subjects") or fields.get("title") or fields.get("about")
                yield Row(row.where, {"id": fields.get("id"), "text": body, "subjects": subjects})


@component
class Paraphrase:
    """Rewrites a page sentence by sentence. `{}` in the prompt stands for the sentence."""

    model: Model
    decoding: Decoding
    prompt: str = "{}"
    sentences: Annotated[int, Field(ge=1)] | None = None
    name: str = "paraphrase"
    inputs: tuple[str, ...] = ()

    @property
    def needs(self) -> Needs:
        return needs_of(self.model)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [
            replace(record, release=Release(self._page(record.document.text))) for record in records
        ]

    def _page(self, text: str) -> str:
        originals = [text[start:end] for start, end in sentences(text)][: self.sentences]
        requests = [Request(self.prompt.replace("{}", sentence)) for sentence in originals]
        sendable = [request for request in requests if self.model.fits(request, self.decoding)]
        replies = dict(zip(sendable, self.model.generate(sendable, self.decoding), strict=True))
        rewritten = []
        for request, original in zip(requests, originals, strict=True):
            reply = replies.get(request)
            if reply is None:
                # A sentence too long for the model stays as it is.
                rewritten.append(original)
            elif reply.error:
                raise TransientError(reply.error)
            else:
                rewritten.append(reply.completions[0].text.strip())
        return " ".join(rewritten)


@component
class WikipediaBuilder:
    """Writes pages and their paraphrases, with each page's subject masked in both."""

    data: Source
    paraphrase: Paraphrase
    runtime: Runtime
    out: Path
    min_characters: Annotated[int, Field(ge=0)] = 4000
    limit: Annotated[int, Field(ge=1)] | None = None

    def run(self) -> Counter[str]:
        """Writes `out/masked.jsonl`, and counts the pages kept and those dropped, by reason."""
        # Pages are paraphrased before they are masked.
        require_clearance(self.paraphrase)
        if self.paraphrase.model.role() in ("qa", "fill_mask"):
            raise SettingError("This model cannot paraphrase. Choose a seq2seq one with model=.")
        store = StepStore.under(locate(self.out / "private"))
        corpus = ingest(Selected(self.data, self.min_characters), store, Supplies(), self.limit)
        with closing(self.runtime):
            stage = Stage("Paraphrasing", [self.paraphrase])
            finished = pipeline.run([stage], corpus.shards, store, self.runtime)
        counts: Counter[str] = Counter()
        with atomic(self.out / "masked.jsonl") as file:
            for record in finished.records():
                outcome, row = _masked(record)
                counts[outcome] += 1
                if row:
                    file.write(json.dumps(row, ensure_ascii=False).encode() + b"\n")
        return counts


def _masked(record: Record) -> tuple[str, dict[str, str] | None]:
    """What became of a page, and its row if it is kept."""
    page = record.document
    if record.release is None or not page.subjects:
        return "dropped: unreadable, or no title", None
    row = {"id": page.id, "title": page.subjects[0], "text": page.text}
    for variant, text in (("original", page.text), ("paraphrased", record.release.text)):
        mentions = unite(subject_mentions(text, page.subjects))
        if not mentions:
            return f"dropped: no mask in the {variant} text", None
        masked = apply(text, (Mask(mention.start, mention.end) for mention in mentions))
        if leftovers(masked, page.subjects):
            return f"dropped: a name is left in the {variant} text", None
        row[f"masked_text_{variant}"] = masked
    return "kept", row
