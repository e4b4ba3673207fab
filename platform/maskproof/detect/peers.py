"""Other projects' detectors behind our interface, to be ranked beside ours. Each is an extra."""

import importlib
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any

import regex
from pydantic import Field

from maskproof.core import labels
from maskproof.core.errors import ModelError
from maskproof.core.settings import component
from maskproof.core.types import Span
from maskproof.models.hub import loading

_PRESIDIO = {
    "DATE_TIME": labels.DATE,
    "NRP": labels.NATIONALITY,
    "EMAIL_ADDRESS": labels.EMAIL,
    "PHONE_NUMBER": labels.PHONE,
}
# GLiNER silently drops what lies past 384 words.
_GLINER_WORDS, _GLINER_OVERLAP = 200, 30


def _extra(module: str, name: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError:
        raise ModelError(
            f'This detector needs an extra. In a checkout: pip install ".[{name}]"'
        ) from None


@component
class PresidioDetector:
    model: str = "en_core_web_lg"
    languages: tuple[str, ...] = ("en",)

    def detect(self, texts: Sequence[str]) -> list[list[Span]]:
        found = (self._analyzer.analyze(text, self.languages[0]) for text in texts)
        return [
            [Span(r.start, r.end, _PRESIDIO.get(r.entity_type, r.entity_type)) for r in results]
            for results in found
        ]

    @cached_property
    def _analyzer(self) -> Any:
        presidio = _extra("presidio_analyzer", "presidio")
        import spacy
        import tldextract

        # Left alone, Presidio would download its model, and its e-mail rule a list of domains.
        if not spacy.util.is_package(self.model):
            raise ModelError(f"Presidio needs a spaCy model: python -m spacy download {self.model}")
        tldextract.tldextract.TLD_EXTRACTOR = tldextract.TLDExtract(
            suffix_list_urls=(), cache_dir=None
        )
        with loading(self.model):
            provider = presidio.nlp_engine.NlpEngineProvider()
            provider.nlp_configuration["models"] = [
                {"lang_code": self.languages[0], "model_name": self.model}
            ]
            return presidio.AnalyzerEngine(nlp_engine=provider.create_engine())


@component
class GlinerDetector:
    """`types` maps the phrases that GLiNER is asked for to our labels."""

    model: str
    types: dict[str, str]
    threshold: Annotated[float, Field(gt=0, lt=1)] = 0.4
    languages: tuple[str, ...] = ("en",)

    def detect(self, texts: Sequence[str]) -> list[list[Span]]:
        return [self._find(text) for text in texts]

    def _find(self, text: str) -> list[Span]:
        tokens = [token.span() for token in regex.finditer(r"\w+(?:[-_]\w+)*|\S", text)]
        found = set()
        for first in range(0, len(tokens), _GLINER_WORDS - _GLINER_OVERLAP):
            start, end = tokens[first][0], tokens[min(first + _GLINER_WORDS, len(tokens)) - 1][1]
            for hit in self._network.predict_entities(
                text[start:end], list(self.types), threshold=self.threshold
            ):
                found.add(Span(start + hit["start"], start + hit["end"], self.types[hit["label"]]))
        return sorted(found, key=lambda span: (span.start, span.end, span.label))

    @cached_property
    def _network(self) -> Any:
        gliner = _extra("gliner", "gliner")
        with loading(self.model):
            return gliner.GLiNER.from_pretrained(self.model)
