"""The leak check of one matter: every source of evidence, put together for each document."""

from collections.abc import Sequence

from maskproof.core.spans import Coverage
from maskproof.core.types import FilePart, Finding, Level, Record
from maskproof.detect.detector import Detector
from maskproof.leaks import reasons
from maskproof.leaks.body import Body
from maskproof.leaks.findings import Hit, findings_in
from maskproof.leaks.outside import Outside
from maskproof.leaks.secrets import Kind, Secret, secrets_of
from maskproof.leaks.traces import Traces


class Checker:
    """Checks the documents of a matter, each of which has a release.

    `always` terms are secrets, and `never` terms are nobody's but a subject's. `earlier` are the
    secrets of documents released before. The detector reads only text that the masker never saw.
    With no original, a name that remains may be an invented one, and so is only a suspect.
    """

    def __init__(
        self,
        matter: Sequence[Record],
        detector: Detector | None,
        always: Sequence[str] = (),
        never: Sequence[str] = (),
        earlier: Sequence[Secret] = (),
        has_original: bool = True,
    ) -> None:
        self.secrets = [*secrets_of(matter, always), *earlier]
        self._kept = [Secret(term, Kind.PHRASE, "leak", "") for term in never]
        self._detector = detector
        self._has_original = has_original
        self._traces: dict[str, Traces] = {}

    def findings(self, record: Record, language: str) -> tuple[Finding, ...]:
        """What a person should look at: the leaks first, and then the suspects."""
        body = Body(record, language)
        level: Level = "leak" if self._has_original else "suspect"
        outside = Outside(self.traces(language), self._detector, language, level)
        parts = record.supplied.parts if record.supplied else ()

        hits = self._in_body(body) + self._in_additions(body, outside, parts)
        found = [finding for part in parts for finding in outside.part(part)]
        found += _placed(findings_in(body.text, hits), body.text, parts, found)
        found = [finding for finding in found if not self._is_kept(finding, language)]
        return tuple(sorted(found, key=lambda finding: finding.level != "leak"))

    def traces(self, language: str) -> Traces:
        if language not in self._traces:
            self._traces[language] = Traces(self.secrets, language)
        return self._traces[language]

    def _in_body(self, body: Body) -> list[Hit]:
        hits = body.traces(self.traces(body.language))
        if self._has_original:
            hits += body.unmasked()
        else:
            hits += [Hit(hit.start, hit.end, "suspect", reasons.REMAINS) for hit in body.unmasked()]
        # Labels say what the original's own words are, so nothing of it is merely suspect.
        if body.record.document.spans is None:
            hits += body.leftovers()
        return hits

    def _in_additions(self, body: Body, outside: Outside, parts: Sequence[FilePart]) -> list[Hit]:
        hits = []
        for start, end in body.additions():
            for hit in outside.unseen_text(body.text[start:end], reasons.ADDED):
                hit = hit._replace(start=start + hit.start, end=start + hit.end)
                # A file's comments and authors follow its text, and are judged as the parts they are.
                if not _place_of(body.text, hit.start, parts):
                    hits.append(hit)
        return hits

    def _is_kept(self, finding: Finding, language: str) -> bool:
        insisted = finding.reason in (reasons.SUBJECT, reasons.ALWAYS, reasons.COVERED)
        if insisted or not self._kept:
            return False
        quote = " ".join(finding.quote.split())
        start = finding.context.find(quote)
        kept = Coverage(hit[:2] for hit in Traces(self._kept, language).find(finding.context))
        return kept.covers(start, start + len(quote))


def _placed(
    in_text: list[Finding], text: str, parts: Sequence[FilePart], in_parts: list[Finding]
) -> list[Finding]:
    """Findings in the text, less those that a part's own findings give already, and with its place."""
    given = {(finding.place, finding.level, finding.quote) for finding in in_parts}
    return [
        finding
        for finding in in_text
        if (_place_of(text, finding.start, parts), finding.level, finding.quote) not in given
    ]


def _place_of(text: str, position: int, parts: Sequence[FilePart]) -> str | None:
    """The part that a line of the text was copied from, if there is one."""
    if not parts:
        return None
    end = text.find("\n", position)
    line = text[text.rfind("\n", 0, position) + 1 : end if end >= 0 else None]
    line = " ".join(line.removeprefix("Author: ").split())
    for part in parts:
        if part.kind in ("prose", "author") and f"\n{line}\n" in f"\n{part.text}\n":
            return part.place
    return None


def language_of_record(record: Record) -> str:
    return "en"
