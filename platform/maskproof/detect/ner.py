"""A hub token classifier as a detector."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated

import numpy as np
import regex
from pydantic import Field

from maskproof.core import labels
from maskproof.core.errors import ModelError, SettingError
from maskproof.core.settings import component
from maskproof.core.text import Plain, fold_word
from maskproof.core.types import Span
from maskproof.lang.en import lexicon
from maskproof.models.encoder import Encoder, Engine, load_encoder
from maskproof.models.hub import checkpoint
from maskproof.models.tagger import Tagged, tag

_SHOUTED = regex.compile(r"\b\p{Lu}{2,}(?:[\s,.'’-]{1,3}\p{Lu}+\b)+|\b\p{Lu}{6,}\b")
_JOINED_BEFORE = regex.compile(r"(?r)(?:\p{L}+['’-]|\w+)*")
_JOINED_AFTER = regex.compile(r"(?:\w+|['’](?!s\b)\p{L}+|-\p{Lu}\w*)*")


@component
class NerDetector:
    """`threshold` is the probability of not being outside an entity at which a word is taken."""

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
    def uses_gpu(self) -> bool:
        return self.engine == "torch"

    @property
    def revision(self) -> str:
        return checkpoint(self.model).revision

    def detect(self, texts: Sequence[str]) -> list[list[Span]]:
        plains = [Plain(text) for text in texts]
        return [plain.restore(self.spans(plain.text, self.threshold)) for plain in plains]

    def ordinary(self, word: str) -> bool:
        """Whether a folded word is an everyday one. A cased vocabulary holds few names in lower case."""
        return self._encoder.tokenizer.token_to_id(word) is not None and self._cased

    def spans(self, text: str, threshold: float) -> Iterator[Span]:
        """The entities in `Plain` text."""
        calm = _SHOUTED.sub(lambda run: regex.sub(r"\w+", self._recase, run.group()), text)
        tagged = tag(self._encoder, calm, self.window, self.overlap)
        for start, end, label in self._runs(text, tagged, threshold):
            before = _JOINED_BEFORE.match(text, max(0, start - 40), start)
            after = _JOINED_AFTER.match(text, end, end + 40)
            assert before and after
            yield Span(before.start(), after.end(), label)

    def _recase(self, match: regex.Match[str]) -> str:
        """Models trained on running text read capitals as the name of an organisation."""
        word, folded = match.group(), fold_word(match.group())
        common = folded in lexicon.FUNCTION_WORDS | lexicon.ROLES or (
            self.ordinary(folded) and folded not in lexicon.given_names()
        )
        calm = word.lower() if common and len(word) > 1 else word.capitalize()
        return calm if len(calm) == len(word) else word[0] + "".join(c.lower()[0] for c in word[1:])

    def _runs(self, text: str, tagged: Tagged, threshold: float) -> Iterator[tuple[int, int, str]]:
        kinds, membership, begins = self._labels
        by_kind = tagged.probabilities @ membership
        current: tuple[int, int, str] | None = None
        previous = -2
        for index in np.flatnonzero(by_kind.sum(axis=1) >= threshold):
            start, end = map(int, tagged.offsets[index])
            label = kinds[by_kind[index].argmax()]
            begun = tagged.probabilities[index] @ begins > by_kind[index].sum() / 2
            gap = text[current[1] : start] if current else ""
            parted = (
                "\t" in gap
                or gap.count("\n") > 1
                or ("\n" in gap and (begun or text.startswith(":", end)))
            )
            if (
                current
                and index == previous + 1
                and not parted
                and (label == current[2] or not gap)
            ):
                current = (current[0], end, current[2])
            else:
                if current:
                    yield current
                current = (start, end, label)
            previous = int(index)
        if current:
            yield current

    @cached_property
    def _encoder(self) -> Encoder:
        return load_encoder(checkpoint(self.model), "TokenClassification", self.engine, self.int8)

    @cached_property
    def _cased(self) -> bool:
        encode = self._encoder.tokenizer.encode
        return bool(encode("The").ids != encode("the").ids)

    @cached_property
    def _labels(self) -> tuple[list[str], np.ndarray, np.ndarray]:
        """The kinds of entity; which kind each of the model's labels is; and which labels begin one."""
        names = self._encoder.labels
        if "O" not in names:
            raise ModelError(f"{self.model} has no label O, so it is not an entity tagger.")
        of_label = [labels.canonical(regex.sub(r"^[BIESLU]-", "", name)) for name in names]
        kinds = sorted(set(of_label) - {"O"})
        membership = np.array([[mine == kind for kind in kinds] for mine in of_label], np.float32)
        return kinds, membership, np.array([name.startswith("B-") for name in names], np.float32)
