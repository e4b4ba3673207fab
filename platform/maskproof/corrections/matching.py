"""Which decisions belong to a matter, and which of its texts have changed since they were made."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import PurePath

from msgspec.structs import replace

from maskproof.core.decisions import FORMAT, Anchor, Decision, text_digest
from maskproof.core.types import Record


class Decisions:
    """The decisions in force, filed so that a matter's are found at once."""

    def __init__(self, decisions: Sequence[Decision]) -> None:
        self.all = list(decisions)
        self._by_digest: dict[str, list[int]] = defaultdict(list)
        self._by_name: dict[str, list[int]] = defaultdict(list)
        for number, decision in enumerate(decisions):
            for digest in {decision.anchor.digest, *(decision.within or ())}:
                self._by_digest[digest].append(number)
            for name in _names(decision.document, decision.where):
                self._by_name[name].append(number)

    def of_matter(self, matter: Sequence[Record]) -> list[Decision]:
        """In the order in which they were made. Those on a changed text are among them."""
        numbers = self._numbers_on(text_digest(record.document.text) for record in matter)
        for record in matter:
            numbers.update(self._on_other_versions(record))
        return [self.all[number] for number in sorted(numbers)]

    def on_texts(self, digests: Iterable[str]) -> list[Decision]:
        """Those made in the matters that held these very texts."""
        return [self.all[number] for number in sorted(self._numbers_on(digests))]

    def outdated(self, record: Record) -> list[Decision]:
        """The corrections to another version of a document, if nobody has read this one since."""
        digest = text_digest(record.document.text)
        if any(d.action == "read" and d.anchor.digest == digest for d in self.on_texts([digest])):
            return []
        earlier = (self.all[number] for number in self._on_other_versions(record))
        return [decision for decision in earlier if decision.corrects]

    def to_apply(self, matter: Sequence[Record]) -> tuple[Decision, ...]:
        """What the pipeline needs, and no more, so that a mere reading redoes no work."""
        corrections = [
            replace(decision, document="", where="", run="", time="")
            for decision in self.of_matter(matter)
            if decision.corrects
        ]
        return (*corrections, *self.changes(matter))

    def changes(self, matter: Sequence[Record]) -> list[Decision]:
        changed = (text_digest(record.document.text) for record in matter if self.outdated(record))
        return [Decision(FORMAT, digest, "changed", Anchor(digest)) for digest in changed]

    def _numbers_on(self, digests: Iterable[str]) -> set[int]:
        return {number for digest in digests for number in self._by_digest.get(digest, ())}

    def _on_other_versions(self, record: Record) -> list[int]:
        names = _names(record.document.id, record.origin.where)
        numbers = {number for name in names for number in self._by_name.get(name, ())}
        if not numbers or not record.document.text:
            return []
        digest = text_digest(record.document.text)
        return [
            number
            for number in sorted(numbers)
            if self.all[number].anchor.digest != digest and _is_about(self.all[number], record)
        ]


def _names(document_id: str, where: str) -> set[str]:
    return {document_id, PurePath(where).name} - {""}


def _is_about(decision: Decision, record: Record) -> bool:
    """`anonymize` gives a file no id, and knows it by its whole path."""
    if decision.document and record.document.id:
        return decision.document == record.document.id
    shorter, longer = sorted((_steps(decision.where), _steps(record.origin.where)), key=len)
    return bool(shorter) and longer[-len(shorter) :] == shorter


def _steps(where: str) -> list[str]:
    return [step for step in PurePath(where).parts if step != ".."]
