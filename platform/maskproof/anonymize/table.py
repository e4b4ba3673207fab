"""The swap table: who is behind each stand-in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from msgspec.structs import replace

from maskproof.anonymize.replace import unite
from maskproof.anonymize.restore import spelling, stand_ins_in
from maskproof.anonymize.styles import Style
from maskproof.core.text import words
from maskproof.core.types import Mask, Span
from maskproof.names.forms import CONTACTS, Form, form_of
from maskproof.names.link import link_with
from maskproof.names.parts import fullest

Linking = Literal["pipeline", "spelling"]


@dataclass
class Entry:
    """`head` is the fullest form seen, by which later documents are linked to the entry.

    `variants` restore to `name`, as the stand-in does. `contacts` restore to addresses of their own.
    """

    stand_in: str
    name: str
    head: Form
    variants: list[str] = field(default_factory=list)
    contacts: dict[str, str] = field(default_factory=dict)
    aliases: list[str] = field(default_factory=list)


@dataclass
class SwapTable:
    entries: list[Entry] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)

    def names(self) -> dict[str, str]:
        """What each way of writing a stand-in restores to."""
        found: dict[str, str] = {}
        for entry in self.entries:
            found |= dict.fromkeys((entry.stand_in, *entry.variants), entry.name) | entry.contacts
        return found

    def known(self) -> list[tuple[str, str, str]]:
        """Each name met so far, with its label and, for a defined term, the name that it is short for."""
        full = [(e.name, e.head.label, "") for e in self.entries]
        return full + [(alias, e.head.label, e.name) for e in self.entries for alias in e.aliases]

    def swap(
        self,
        texts: Sequence[str],
        chosen: Sequence[Sequence[Span]],
        style: Style,
        linking: Linking = "pipeline",
    ) -> list[tuple[Mask, ...]]:
        """Each text's masks. New entities are added, and numbered in order of first appearance."""
        united = [unite(spans) for spans in chosen]
        if not style.reversible:
            return [
                tuple(Mask(s.start, s.end, style.stand_in(form_of(t, s), 0)) for s in spans)
                for t, spans in zip(texts, united, strict=True)
            ]
        if linking == "spelling":
            united = [
                [replace(s, entity=t[s.start : s.end]) for s in spans]
                for t, spans in zip(texts, united, strict=True)
            ]
        linked, keys = link_with(texts, united, [entry.head for entry in self.entries])
        # Where two old entries turn out to be one, the earlier stand-in goes on.
        entries = dict(reversed(list(zip(keys, self.entries, strict=True))))
        mentions: dict[str, list[tuple[Form, str, Span]]] = {}
        for text, spans in zip(texts, linked, strict=True):
            for span in spans:
                mentions.setdefault(span.entity, []).append(
                    (form_of(text, span), text[span.start : span.end], span)
                )
        taken = _Taken(texts, self)
        for entity, own in mentions.items():
            head = max((form for form, _, _ in own), key=lambda form: form.fullness)
            head = replace(head, sex=head.sex or max(form.sex for form, _, _ in own))
            name = fullest(written for form, written, _ in own if form.words == head.words)
            if entity not in entries:
                entries[entity] = self._add(head, name, style, taken)
            entry = entries[entity]
            if head.fullness[:3] > entry.head.fullness[:3]:
                entry.head, entry.name = head, name
            entry.aliases = sorted(
                {*entry.aliases, *(written for _, written, span in own if span.same_as)}
            )
        return [
            tuple(_mask(text, span, entries[span.entity], style) for span in spans)
            for text, spans in zip(texts, linked, strict=True)
        ]

    def _add(self, head: Form, name: str, style: Style, taken: "_Taken") -> Entry:
        while True:
            self.numbers[head.label] = self.numbers.get(head.label, 0) + 1
            stand_in = style.stand_in(head, self.numbers[head.label])
            variants = list(style.variants(stand_in, head))
            if taken.claim([stand_in, *variants]):
                self.entries.append(Entry(stand_in, name, head, variants))
                return self.entries[-1]


def _mask(text: str, span: Span, entry: Entry, style: Style) -> Mask:
    form, real = form_of(text, span), text[span.start : span.end]
    written = style.write(entry.stand_in, entry.head, form)
    if form.label in CONTACTS and written != entry.stand_in:
        # A person's second address needs a stand-in of its own, or it would restore to the first.
        first, count = written, 1
        while entry.contacts.setdefault(written, real).lower() != real.lower():
            count += 1
            written = _numbered(first, count)
    elif written != entry.stand_in and written not in entry.variants:
        entry.variants.append(written)
    return Mask(span.start, span.end, written, entry.stand_in)


def _numbered(contact: str, count: int) -> str:
    if contact.endswith("]"):
        return f"{contact[:-1]}{count}]"
    user, at, domain = contact.rpartition("@")
    return f"{user}{count}{at}{domain}" if user else f"{contact}{count}"


class _Taken:
    """All that a new stand-in must differ from: the matter's own text, real names, and other stand-ins."""

    def __init__(self, texts: Iterable[str], table: SwapTable) -> None:
        self._used = {_plain(stand_in) for stand_in in table.names()}
        for text in (*texts, *(entry.name for entry in table.entries)):
            found = words(text)
            self._used.update(
                found,
                stand_ins_in(text),
                (a + b for a, b in pairwise(found) if len(a + b) == 2),
            )

    def claim(self, ways: Sequence[str]) -> bool:
        wanted = set(map(_plain, ways))
        free = self._used.isdisjoint(wanted)
        if free:
            self._used |= wanted
        return free


def _plain(stand_in: str) -> str:
    return spelling(stand_in) if stand_in.startswith("[") else "".join(words(stand_in))
