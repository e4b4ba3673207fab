"""Other projects' detectors behind our interface, to be ranked beside ours. Each is an extra."""

import importlib
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any

import regex
from pydantic import Field

from maskproof.core import labels
from maskproof.core.errors import ModelError
from maskproof.core.needs import Needs
from maskproof.core.settings import component
from maskproof.core.types import Span
from maskproof.models.hub import loading

_PRESIDIO_LABELS = {
    "DATE_TIME": labels.DATE,
    "NRP": labels.NATIONALITY,
    "EMAIL_ADDRESS": labels.EMAIL,
    "PHONE_NUMBER": labels.PHONE,
}
# GLiNER silently drops what lies past 384 words.
_GLINER_WORDS = 200
_GLINER_OVERLAP = 30
_GLINER_WORD = regex.compile(r"\w+(?:[-_]\w+)*|\S")


def _import_extra(module: str, extra: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError:
        raise ModelError(
            f'This detector needs an extra. In a checkout: pip install ".[{extra}]"'
        ) from None


@component
class PresidioDetector:
    """Presidio's default analyser, on a spaCy `model`, for the first of the `languages`."""

    model: str = "en_core_web_lg"
    languages: tuple[str, ...] = ("en",)

    @property
    def needs(self) -> Needs:
        return Needs()

    def detect(self, texts: Sequence[str]) -> list[list[Span]]:
        return [self._find(text) for text in texts]

    def _find(self, text: str) -> list[Span]:
        spans = []
        for result in self._analyzer.analyze(text, self.languages[0]):
            label = _PRESIDIO_LABELS.get(result.entity_type, result.entity_type)
            spans.append(Span(result.start, result.end, label, found_by="detector"))
        return spans

    @cached_property
    def _analyzer(self) -> Any:
        presidio = _import_extra("presidio_analyzer", "presidio")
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
    """A GLiNER model. `types` maps the phrases that it is asked for to our labels."""

    model: str
    types: dict[str, str]
    threshold: Annotated[float, Field(gt=0, lt=1)] = 0.4
    languages: tuple[str, ...] = ("en",)

    @property
    def needs(self) -> Needs:
        return Needs()

    def detect(self, texts: Sequence[str]) -> list[list[Span]]:
        return [self._find(text) for text in texts]

    def _find(self, text: str) -> list[Span]:
        words = list(_GLINER_WORD.finditer(text))
        spans = set()
        for first in range(0, len(words), _GLINER_WORDS - _GLINER_OVERLAP):
            window = words[first : first + _GLINER_WORDS]
            offset = window[0].start()
            piece = text[offset : window[-1].end()]
            hits = self._network.predict_entities(piece, list(self.types), threshold=self.threshold)
            for hit in hits:
                start = offset + hit["start"]
                end = offset + hit["end"]
                spans.add(Span(start, end, self.types[hit["label"]], found_by="detector"))
        return sorted(spans, key=lambda span: (span.start, span.end, span.label))

    @cached_property
    def _network(self) -> Any:
        gliner = _import_extra("gliner", "gliner")
        with loading(self.model):
            return gliner.GLiNER.from_pretrained(self.model)
