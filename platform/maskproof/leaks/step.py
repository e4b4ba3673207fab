"""The step that checks each release for leaks, and tests the check itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from maskproof.core.needs import Needs, needs_of
from maskproof.core.step import CHECK, each_matter, each_record
from maskproof.core.types import Record
from maskproof.detect.detector import Detector
from maskproof.leaks.checker import Checker, Terms, language_to_check
from maskproof.leaks.trials import trials


@dataclass(frozen=True)
class Check:
    """Fills `findings` and, where there are no labels to measure by, `trials`."""

    inputs: tuple[str, ...]
    terms: Terms
    detector: Detector | None
    has_original: bool = True
    name: str = CHECK

    @property
    def needs(self) -> Needs:
        return needs_of(self.detector)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return each_matter(self._matter, records)

    def _matter(self, matter: list[Record]) -> list[Record]:
        checker = Checker(matter, self.terms, self.detector, has_original=self.has_original)
        return each_record(self.name, partial(self._document, checker), matter)

    def _document(self, checker: Checker, record: Record) -> Record:
        language = language_to_check(record)
        checked = replace(record, findings=checker.findings(record, language))
        if record.document.spans is not None:
            return checked
        return replace(checked, trials=trials(record, language, self.terms.always))
