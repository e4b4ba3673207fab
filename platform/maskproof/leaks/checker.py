"""The leak check of one matter: every source of evidence, put together for each document."""

from collections.abc import Sequence
from dataclasses import dataclass

from maskproof.core.spans import Coverage
from maskproof.core.text import words
from maskproof.core.types import IN_THE_TEXT, FilePart, Finding, Level, Record
from maskproof.detect.detector import Detector
from maskproof.lang.en.cues import AUTHOR_FIELD
from maskproof.lang.identify import language_to_read
from maskproof.leaks import reasons
from maskproof.leaks.body import Body
from maskproof.leaks.findings import Hit, findings_in
from maskproof.leaks.outside import Outside
from maskproof.leaks.secrets import Kind, Secret, secrets_of
from maskproof.leaks.traces import Traces
from maskproof.names.parts import parse_name

# Past this many, more findings would tell a reader nothing new about a document.
MOST_FINDINGS = 500
_INSISTED_ON = (reasons.SUBJECT, reasons.ALWAYS, reasons.COVERED)


@dataclass(frozen=True)
class Terms:
    """The user's lists. An `always` term is a secret, and a `never` term is not, unless a subject's."""

    always: tuple[str, ...] = ()
    never: tuple[str, ...] = ()


class Checker:
    """Checks the documents of a matter, each of which has a release.

    `earlier` are the secrets of documents released before. The detector reads only text that the
    masker never saw. With no original, a name that remains may be invented, and so is only a suspect.
    """

    def __init__(
        self,
        matter: Sequence[Record],
        terms: Terms,
        detector: Detector | None = None,
        earlier: Sequence[Secret] = (),
        has_original: bool = True,
    ) -> None:
        self._secrets = [*secrets_of(matter, terms.always), *earlier]
        self._kept = [Secret(term, Kind.PHRASE, "leak", "") for term in terms.never]
        self._detector = detector
        self._has_original = has_original
        self._searches: dict[str, tuple[Traces, Traces]] = {}

    def findings(self, record: Record, language: str) -> tuple[Finding, ...]:
        """What a person should look at: the leaks first, and then the suspects."""
        secrets, kept = self._searches_in(language)
        body = Body(record, language)
        level: Level = "leak" if self._has_original else "suspect"
        outside = Outside(secrets, self._detector, language, level)
        parts = record.supplied.parts if record.supplied else ()

        found = []
        kept_in_parts = self._kept_in_parts(record, language) if parts else kept
        for part in parts:
            found += _findings(part.text, outside.part(part), kept_in_parts, part.place)
        in_parts = {(finding.place, finding.level, finding.quote) for finding in found}
        hits = self._in_body(body, secrets) + _in_additions(body, outside, parts)
        hits = [hit for hit in hits if _is_insisted_on(hit) or not body.names_an_official(hit)]
        for finding in _findings(body.text, hits, kept, IN_THE_TEXT):
            copied_from = _place_of(body.text, finding.start, parts)
            if (copied_from, finding.level, finding.quote) not in in_parts:
                found.append(finding)
        found.sort(key=lambda finding: finding.level != "leak")
        return tuple(found[:MOST_FINDINGS])

    def _searches_in(self, language: str) -> tuple[Traces, Traces]:
        """The search for secrets, and the one for terms that are kept on purpose."""
        if language not in self._searches:
            self._searches[language] = Traces(self._secrets, language), Traces(self._kept, language)
        return self._searches[language]

    def _kept_in_parts(self, record: Record, language: str) -> Traces:
        """A judge who stays named may also be the file's author. A surname alone could be anybody's."""
        names = {record.document.text[span.start : span.end] for span in record.officials}
        untitled = {" ".join(parse_name(name, words, language).words) for name in names}
        whole = [Secret(name, Kind.PHRASE, "leak", "") for name in sorted(untitled) if " " in name]
        return Traces([*self._kept, *whole], language) if whole else self._searches_in(language)[1]

    def _in_body(self, body: Body, secrets: Traces) -> list[Hit]:
        hits = body.traces(secrets)
        if self._has_original:
            hits += body.unmasked()
        else:
            hits += [Hit(hit.start, hit.end, "suspect", reasons.REMAINS) for hit in body.unmasked()]
        # Labels say what the original's own words are, so nothing of it is merely left over.
        if body.record.document.spans is None:
            hits += body.leftovers()
        return hits


def language_to_check(record: Record) -> str:
    return language_to_read(record.document.text, record.document.language)


def _is_insisted_on(hit: Hit) -> bool:
    """A judge's name may merely resemble a subject's."""
    return hit.reason in _INSISTED_ON and hit.level == "leak"


def _findings(text: str, hits: list[Hit], kept: Traces, place: str) -> list[Finding]:
    on_purpose = Coverage((hit.start, hit.end) for hit in kept.find(text)) if hits else Coverage(())
    listed = [
        hit
        for hit in hits
        if hit.reason in _INSISTED_ON or not on_purpose.covers(hit.start, hit.end)
    ]
    return findings_in(text, listed, place)


def _in_additions(body: Body, outside: Outside, parts: Sequence[FilePart]) -> list[Hit]:
    hits = []
    for (start, end), level in body.additions.items():
        for hit in outside.unseen_text(body.text[start:end], reasons.ADDED, level):
            # A file's comments and authors follow its text, and are judged as the parts they are.
            if not _place_of(body.text, start + hit.start, parts):
                hits.append(hit._replace(start=start + hit.start, end=start + hit.end))
    return hits


def _place_of(text: str, position: int, parts: Sequence[FilePart]) -> str | None:
    """The part of the file that a line of its text was copied from, if there is one."""
    copied = [part for part in parts if part.kind in ("prose", "author")]
    if not copied:
        return None
    start = text.rfind("\n", 0, position) + 1
    line = text[start:].partition("\n")[0].removeprefix(f"{AUTHOR_FIELD}: ")
    line = " ".join(line.split())
    return next((part.place for part in copied if f"\n{line}\n" in f"\n{part.text}\n"), None)
