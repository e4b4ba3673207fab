"""The leak check tests itself, on private copies of stretches of the user's own documents.

A trial stands for a miss by the masker, so the check gets no help from what that masker found. It
costs no model call, and so leaves out what a detector would add to a clerk's miss of its own.
"""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import regex
from msgspec.structs import replace

from maskproof.core.masks import apply
from maskproof.core.offsets import Offsets
from maskproof.core.shown import Version, shown
from maskproof.core.spans import Coverage, Stretch
from maskproof.core.types import Document, Mask, Record, Release, Trial
from maskproof.lang.name_lists import listed_names
from maskproof.leaks.body import Body
from maskproof.leaks.secrets import secrets_of
from maskproof.leaks.traces import Traces

_TRIALS_OF_A_KIND = 2
# How many characters on each side of a trial's place are copied.
_AROUND = 150
_LOCALES = ("en_US", "en_IN", "de_DE", "es_ES", "fr_FR", "tr_TR", "sw")
_BETWEEN_WORDS = regex.compile(r"(?<=\p{Ll}) (?=\p{Ll})")


def trials(record: Record, language: str, always: Sequence[str]) -> tuple[Trial, ...]:
    """Seeded by the document's text, so that a run gives the same trials on any worker."""
    text, masks = record.document.text, shown(record, Version.RELEASE).masks
    draw = random.Random(text)
    direct = Coverage((s.start, s.end) for s in record.estimate or () if s.identifier == "direct")
    hiding = [mask for mask in masks if direct.touches(mask.start, mask.end)]
    done = []
    for mask in draw.sample(hiding, min(_TRIALS_OF_A_KIND, len(hiding))):
        done.append(Trial("put_back", _put_back(record, mask, language, always)))

    places = [(mask.start, mask.end) for mask in masks]
    known = Coverage(places + [(span.start, span.end) for span in record.mentions or ()])
    gaps = [gap.end() for gap in _BETWEEN_WORDS.finditer(text) if not known.touches(*gap.span())]
    for position in draw.sample(gaps, min(_TRIALS_OF_A_KIND, len(gaps))):
        done.append(Trial("planted", _plant(record, position, _invent(draw), language)))
    return tuple(done)


def _put_back(record: Record, mask: Mask, language: str, always: Sequence[str]) -> bool:
    release = shown(record, Version.RELEASE)
    missed = replace(record, release=replace(release, masks=_without(release.masks, mask)))
    if mask.found_by != "supplied":
        # Our own detector made this mask, so to miss the mention is to have found nothing there.
        mentions = _without(record.mentions or (), mask)
        missed = replace(missed, mentions=mentions, estimate=_without(record.estimate or (), mask))
    window = _Window.around(missed, mask.start, mask.end)
    body = Body(window.copy(missed), language)
    hits = body.unmasked() + body.leftovers()
    if _any_within(body, hits, mask.start - window.start, mask.end - window.start):
        return True
    hits = body.traces(Traces(secrets_of([missed], always), language))
    return _any_within(body, hits, mask.start - window.start, mask.end - window.start)


def _plant(record: Record, position: int, identifier: str, language: str) -> bool:
    window = _Window.around(record, position, position)
    body = Body(window.copy(record, planted=f"{identifier} "), language)
    start = position - window.start
    return _any_within(body, body.leftovers(), start, start + len(identifier))


def _any_within(
    body: Body, hits: Iterable[tuple[int, int, str, str]], start: int, end: int
) -> bool:
    """Whether a hit touches a stretch of the copy's original."""
    moved = body.alignment.offsets.in_edited
    return Coverage(hit[:2] for hit in hits).touches(moved(start), moved(end - 1) + 1)


def _without(stretches: Iterable[Stretch], mask: Mask) -> tuple[Stretch, ...]:
    return tuple(s for s in stretches if s.end <= mask.start or s.start >= mask.end)


@dataclass(frozen=True)
class _Window:
    """A stretch of a document that cuts no mask, and the place in it that a trial is about."""

    start: int
    place: int
    end: int

    @classmethod
    def around(cls, record: Record, start: int, end: int) -> "_Window":
        first, last = max(0, start - _AROUND), min(len(record.document.text), end + _AROUND)
        for mask in shown(record, Version.RELEASE).masks:
            if mask.start < first < mask.end:
                first = mask.start
            if mask.start < last < mask.end:
                last = mask.end
        return cls(first, start, last)

    def copy(self, record: Record, planted: str = "") -> Record:
        """The stretch as a record of its own, with some text planted at the place."""
        whole = record.document.text
        text = whole[self.start : self.place] + planted + whole[self.place : self.end]
        offsets = Offsets([(0, self.start, ""), (self.place, self.place, planted)])

        def moved(stretches: Iterable[Stretch]) -> tuple[Stretch, ...]:
            inside = [s for s in stretches if self.start <= s.start < s.end <= self.end]
            return tuple(
                replace(s, start=offsets.in_edited(s.start), end=offsets.in_edited(s.end - 1) + 1)
                for s in inside
            )

        masks = moved(shown(record, Version.RELEASE).masks)
        return Record(
            Document(text=text),
            mentions=moved(record.mentions or ()),
            estimate=moved(record.estimate or ()),
            release=Release(apply(text, masks), masks),
        )


def _invent(draw: random.Random) -> str:
    """A name, in any case, or an address, a phone number or a reference."""
    given_names, surnames = _names(draw.choice(_LOCALES))
    given, surname = draw.choice(given_names), draw.choice(surnames)
    number = draw.randrange(10**6, 10**7)
    return draw.choice(
        [
            f"{given} {surname}",
            f"{given} {surname}".upper(),
            f"{given} {surname}".lower(),
            surname,
            f"{given}.{surname}@example.org".lower(),
            f"{number % 200 + 1} {surname} Road",
            f"0{number // 10**4} {number % 10**4:04}",
            f"{given[:2].upper()}-{number}",
        ]
    )


@cache
def _names(locale: str) -> tuple[list[str], list[str]]:
    given, family = (sorted(listed_names([locale], kind)) for kind in ("first_names", "last_names"))
    return given, family
