"""A hub token classifier as a detector."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, NamedTuple

import numpy as np
import regex
from msgspec.structs import replace
from numpy.typing import NDArray
from pydantic import Field

from maskproof.core import labels
from maskproof.core.errors import ModelError, SettingError
from maskproof.core.needs import Needs
from maskproof.core.settings import component
from maskproof.core.text import Plain
from maskproof.core.types import Span
from maskproof.detect.proper.casing import as_prose
from maskproof.detect.proper.runs import opens_a_field, runs_in
from maskproof.detect.proper.words import words_of
from maskproof.detect.tags import OUTSIDE
from maskproof.lang.packs import DEFAULT_LANGUAGE
from maskproof.models.encoder import Encoder, Engine, engine_needs, load_encoder
from maskproof.models.hub import checkpoint
from maskproof.models.tagger import Tagged, tag

_JOINED_BEFORE = regex.compile(r"(?r)(?:\p{L}+['’-]|\w+)*")
_JOINED_AFTER = regex.compile(r"(?:\w+|['’](?!s\b)\p{L}+|-\p{Lu}\w*)*")
# How many characters on each side of an entity may be joined to it.
_JOINED_REACH = 40
_SENTENCE_END = regex.compile(r"(?<=\p{L}{3}\.?)(?:\.|(?<=\.))")
_ENTRY = regex.compile(r"(?rm)^(?:\d+\. )?(?:\p{Lu}[\w.'’-]{0,30},? ){1,4}\p{Lu}[\w.'’-]{0,30}")
_POSITION_PREFIX = regex.compile(r"^[BIESLU]-")


class _TagSet(NamedTuple):
    """A model's tags, as matrices that sum a word's probabilities.

    `to_labels` has a row for each tag and a column for each of our `labels`. `begins` is 1 for the
    tags that begin an entity.
    """

    labels: list[str]
    to_labels: NDArray[np.float32]
    begins: NDArray[np.float32]


@component
class NerDetector:
    """Runs a token classifier over overlapping windows of the text.

    `threshold` is the probability of not being outside an entity at which a word is taken.
    """

    model: str
    threshold: Annotated[float, Field(gt=0, lt=1)] = 0.5
    window: Annotated[int, Field(ge=16)] = 192
    overlap: Annotated[int, Field(ge=0)] = 32
    engine: Engine = "onnx"
    int8: bool = True
    languages: tuple[str, ...] = ("en",)

    def __post_init__(self) -> None:
        if self.overlap * 2 > self.window:
            raise SettingError("The detector's overlap must be at most half its window.")

    @property
    def needs(self) -> Needs:
        return engine_needs(self.engine)

    @property
    def revision(self) -> str:
        return checkpoint(self.model).revision

    def detect(self, texts: Sequence[str]) -> list[list[Span]]:
        return [self._find(Plain(text)) for text in texts]

    def ordinary(self, word: str) -> bool:
        """Whether a folded word is an everyday one. A cased vocabulary holds few names in lower case."""
        return self._encoder.tokenizer.token_to_id(word) is not None and self._cased

    def spans(self, text: str, threshold: float) -> list[Span]:
        """The entities in `Plain` text."""
        tagged = tag(self._encoder, text, self.window, self.overlap)
        return [_with_joined_words(text, span) for span in self._entities(text, tagged, threshold)]

    def _find(self, plain: Plain) -> list[Span]:
        words = words_of(DEFAULT_LANGUAGE)
        prose = as_prose(plain.text, list(runs_in(plain.text, words)), words, keep_nouns=True)
        return plain.restore(self.spans(prose, self.threshold))

    def _entities(self, text: str, tagged: Tagged, threshold: float) -> list[Span]:
        """Joins the words that reach the threshold into entities."""
        tags = self._tags
        by_label = tagged.probabilities @ tags.to_labels
        entities: list[Span] = []
        previous = None
        for index in np.flatnonzero(by_label.sum(axis=1) >= threshold).tolist():
            start, end = tagged.offsets[index].tolist()
            word = Span(start, end, tags.labels[by_label[index].argmax()], found_by="detector")
            begins = tagged.probabilities[index] @ tags.begins > by_label[index].sum() / 2
            if previous == index - 1 and _continues(text, entities[-1], word, begins=begins):
                entities[-1] = replace(entities[-1], end=end)
            else:
                entities.append(word)
            previous = index
        return entities

    @cached_property
    def _encoder(self) -> Encoder:
        return load_encoder(checkpoint(self.model), "TokenClassification", self.engine, self.int8)

    @cached_property
    def _cased(self) -> bool:
        encode = self._encoder.tokenizer.encode
        return bool(encode("The").ids != encode("the").ids)

    @cached_property
    def _tags(self) -> _TagSet:
        tags = self._encoder.labels
        if OUTSIDE not in tags:
            raise ModelError(f"{self.model} has no label O, so it is not an entity tagger.")
        label_of_tag = [labels.canonical(_POSITION_PREFIX.sub("", name)) for name in tags]
        distinct = sorted(set(label_of_tag) - {OUTSIDE})
        to_labels = [[label == column for column in distinct] for label in label_of_tag]
        begins = [name.startswith("B-") for name in tags]
        return _TagSet(distinct, np.array(to_labels, np.float32), np.array(begins, np.float32))


def _continues(text: str, entity: Span, word: Span, *, begins: bool) -> bool:
    """Whether the word after an entity belongs to it. `begins` is the model's view that it does not.

    That view counts only at a line break, where the next line may also open with a speaker's name.
    """
    gap = text[entity.end : word.start]
    if "\t" in gap or gap.count("\n") > 1:
        return False
    if "\n" in gap and (begins or opens_a_field(text, word.start) or _fills_line(text, entity)):
        return False
    return word.label == entity.label or not gap


def _fills_line(text: str, entity: Span) -> bool:
    """Whether an entity is a whole entry of a list, or ends a sentence, and so is not wrapped."""
    ends_sentence = _SENTENCE_END.match(text, entity.end) is not None
    return ends_sentence or _ENTRY.match(text, 0, entity.end) is not None


def _with_joined_words(text: str, entity: Span) -> Span:
    """Grows an entity to whole words, and over the hyphen or apostrophe in a name."""
    before = _JOINED_BEFORE.match(text, max(0, entity.start - _JOINED_REACH), entity.start)
    after = _JOINED_AFTER.match(text, entity.end, entity.end + _JOINED_REACH)
    assert before is not None and after is not None
    return replace(entity, start=before.start(), end=after.end())
