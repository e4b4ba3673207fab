"""A language model as a detector: it quotes the names that it sees, and we find them in the text."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
import regex
from msgspec.structs import replace
from pydantic import Field

from maskproof.core import labels
from maskproof.core.errors import SettingError, UnscorableError
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import component
from maskproof.core.text import words
from maskproof.core.types import Span
from maskproof.lang.en.quoting import PROMPT
from maskproof.models.language import Decoding, Model, Request, json_in, schema_of
from maskproof.names.known import Forms

# The kinds that the prompt asks for.
_KINDS = {
    "person": labels.PERSON,
    "org": labels.ORGANIZATION,
    "address": labels.ADDRESS,
    "email": labels.EMAIL,
    "phone": labels.PHONE,
    "id": labels.ID,
    "thing": labels.THING,
}
_CAPITAL_INSIDE = regex.compile(r"[\p{Ll},] +\p{Lu}\p{L}")
# How many characters two pieces of a long text share.
_OVERLAP = 200
_TEMPERATURE = 0.7


class _Entity(msgspec.Struct, kw_only=True):
    # In the prompt's order, since a model that is held to the schema must keep to this one.
    # The schema asks for more than is demanded of a reply, since not every server can enforce it.
    kind: Annotated[str, msgspec.Meta(extra_json_schema={"enum": list(_KINDS)})] = ""
    value: Annotated[str, msgspec.Meta(extra_json_schema={"minLength": 1})]
    same_as: str | None = None


class _Listing(msgspec.Struct):
    entities: list[_Entity]


@component
class QuotingDetector:
    """Asks a model to list the names in each piece of a text, `characters` at a time.

    If it quotes nothing from text with capitalised words, it is asked again, `retries` times. The first
    try is greedy. Later ones sample, since a greedy model would only repeat itself.
    """

    model: Model
    characters: Annotated[int, Field(gt=2 * _OVERLAP)] = 4000
    max_new_tokens: Annotated[int, Field(ge=1)] = 2000
    retries: Annotated[int, Field(ge=0)] = 2
    seed: int = 0
    languages: tuple[str, ...] = ()

    @property
    def needs(self) -> Needs:
        return needs_of(self.model)

    def detect(self, texts: Sequence[str]) -> list[list[Span]]:
        return [_locate(text, self._entities(text)) for text in texts]

    def _entities(self, text: str) -> list[_Entity]:
        starts = range(0, max(1, len(text) - _OVERLAP), self.characters - _OVERLAP)
        pieces = [text[start : start + self.characters] for start in starts]
        entities = []
        for seed in range(self.seed, self.seed + self.retries + 1):
            doubtful = []
            is_invented = False
            for piece, listed in zip(pieces, self._ask(pieces, seed), strict=True):
                entities += listed
                if not _locate(piece, listed) and _CAPITAL_INSIDE.search(piece):
                    doubtful.append(piece)
                    is_invented = is_invented or bool(listed)
            if not doubtful:
                break
            pieces = doubtful
        if is_invented:
            raise UnscorableError(
                "the detector's model quoted nothing that stands in the text. Use a larger model."
            )
        return entities

    def _ask(self, pieces: list[str], seed: int) -> list[list[_Entity]]:
        """What the model lists in each piece. They are sent together, which is far faster."""
        schema = schema_of(_Listing)
        requests = [Request(PROMPT.format(text=piece), schema=schema) for piece in pieces]
        decoding = Decoding(
            strategy="greedy" if seed == 0 else "top_p",
            guesses=1,
            max_new_tokens=self.max_new_tokens,
            temperature=_TEMPERATURE,
            seed=seed,
        )
        if not all(self.model.fits(request, decoding) for request in requests):
            raise SettingError(
                "The text does not fit the detector's model. "
                "Lower detector.characters or detector.max_new_tokens."
            )
        replies = self.model.generate(requests, decoding)
        return [json_in(reply, _Listing, "detector").entities for reply in replies]


def _locate(text: str, entities: list[_Entity]) -> list[Span]:
    """Every place where something that the model quoted stands, in any case."""
    quotes = []
    full_names = {}
    for entity in entities:
        quotes.append((entity.value, _KINDS.get(entity.kind.lower(), labels.MISC)))
        if entity.same_as and words(entity.same_as):
            full_names[tuple(words(entity.value))] = entity.same_as

    spans = []
    for span in Forms(quotes, ordinary=lambda word: False, exact=True).find(text):
        same_as = full_names.get(tuple(words(text[span.start : span.end])), "")
        spans.append(replace(span, same_as=same_as, found_by="detector"))
    return spans
