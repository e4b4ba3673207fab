"""The leak check's findings in one document, as a page shows them."""

from collections import Counter
from dataclasses import dataclass

from maskproof.core.types import IN_THE_TEXT, Finding, Record

_MOST_LISTED = 50


@dataclass(frozen=True)
class Listed:
    """A finding, split around its quote, and how often the same words are found in that place."""

    finding: Finding
    before: str
    after: str
    times: int


@dataclass(frozen=True)
class Stretch:
    """A stretch of the released text, and the finding that it is, if any."""

    text: str
    finding: Finding | None = None


def listed(record: Record) -> list[Listed]:
    """Each distinct finding once, the leaks first."""
    findings = record.findings or ()
    times = Counter(map(_identity, findings))
    firsts: dict[tuple[str, str, str], Finding] = {}
    for finding in findings:
        firsts.setdefault(_identity(finding), finding)
    rows = []
    for identity, finding in list(firsts.items())[:_MOST_LISTED]:
        quote = " ".join(finding.quote.split())
        before, _, after = finding.context.partition(quote) if quote else ("", "", "")
        rows.append(Listed(finding, before, after, times[identity]))
    return rows


def marked_release(record: Record) -> list[Stretch]:
    """The released text with its findings where they stand, or nothing if it has none."""
    in_text = [finding for finding in record.findings or () if finding.place == IN_THE_TEXT]
    if record.release is None or not in_text:
        return []
    text = record.release.text
    stretches = []
    position = 0
    for finding in sorted(in_text, key=lambda finding: finding.start):
        if finding.start >= position:
            stretches.append(Stretch(text[position : finding.start]))
            stretches.append(Stretch(text[finding.start : finding.end], finding))
            position = finding.end
    stretches.append(Stretch(text[position:]))
    return stretches


def _identity(finding: Finding) -> tuple[str, str, str]:
    return finding.level, finding.place, finding.quote
