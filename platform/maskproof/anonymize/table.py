"""The swap table: who is behind each stand-in."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Literal, NamedTuple

from msgspec.structs import replace

from maskproof.anonymize.restore import spelt_out_in
from maskproof.anonymize.styles import Style
from maskproof.core import labels
from maskproof.core.decisions import SPLIT, Decision
from maskproof.core.spans import unite
from maskproof.core.standins import spelling, stand_ins_in, with_suffix
from maskproof.core.text import WORD, fold_word, words
from maskproof.core.types import Mask, Span
from maskproof.leaks.checker import Terms
from maskproof.names.forms import CONTACTS, Form, form_of
from maskproof.names.linking import link_mentions, link_with
from maskproof.names.parts import KnownName, fullest

Linking = Literal["pipeline", "spelling"]


@dataclass
class Entry:
    """One entity and its stand-in.

    `head` is the fullest form seen, by which later documents are linked to the entry.
    `variants` restore to `name`, as the stand-in does. `contacts` restore to addresses of their own.
    `split` names the decision by which a reader set it apart from a namesake.
    """

    stand_in: str
    name: str
    head: Form
    variants: list[str] = field(default_factory=list)
    contacts: dict[str, str] = field(default_factory=dict)
    aliases: list[str] = field(default_factory=list)
    split: str = ""


@dataclass
class SwapTable:
    """A matter's entities. `numbers` holds the last number given to each label.

    `terms` are all that `always=` and `never=` have listed for the matter, and `decisions` all that
    readers have made on it.
    """

    entries: list[Entry] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    terms: Terms = field(default_factory=Terms)
    decisions: list[Decision] = field(default_factory=list)

    def names(self) -> dict[str, str]:
        """What each way of writing a stand-in restores to."""
        names: dict[str, str] = {}
        for entry in self.entries:
            for stand_in in (entry.stand_in, *entry.variants):
                names[stand_in] = entry.name
            names.update(entry.contacts)
        return names

    def known(self) -> list[KnownName]:
        """Each name met so far, and each defined term with the name that it is short for."""
        names = [KnownName(entry.name, entry.head.label) for entry in self.entries]
        for entry in self.entries:
            names += [KnownName(alias, entry.head.label, entry.name) for alias in entry.aliases]
        return names

    def has_invented(self, names: Iterable[str]) -> bool:
        """Whether any of some real names is already somebody's invented one."""
        invented = {tuple(words(entry.stand_in)) for entry in self.entries if " " in entry.stand_in}
        return bool(invented) and any(tuple(words(name)) in invented for name in names)

    def swap(
        self,
        texts: Sequence[str],
        chosen: Sequence[Sequence[Span]],
        style: Style,
        linking: Linking = "pipeline",
    ) -> list[tuple[Mask, ...]]:
        """Each text's masks. New entities are added, and numbered in order of first appearance."""
        united = [unite(span for span in spans if span.end > span.start) for spans in chosen]
        united = _without_telling_labels(texts, united)
        if linking == "spelling":
            united = list(map(_by_spelling, texts, united))
        if not style.reversible:
            return _redacted(texts, united, style)

        linked, keys = link_with(texts, united, [entry.head for entry in self.entries])
        entries = _by_entity(keys, self.entries)

        mentions = [
            [_Mention(span, text[span.start : span.end], form_of(text, span)) for span in spans]
            for text, spans in zip(texts, linked, strict=True)
        ]
        by_entity: dict[str, list[_Mention]] = defaultdict(list)
        for mention in chain.from_iterable(mentions):
            by_entity[mention.span.entity].append(mention)

        taken = _Taken(texts, self)
        for entity, of_entity in by_entity.items():
            head, name = _fullest_form(of_entity)
            if entity not in entries:
                entries[entity] = self._add(head, name, style, taken)
                entries[entity].split = entity if entity.startswith(SPLIT) else ""
            entry = entries[entity]
            if head.fullness[:3] > entry.head.fullness[:3]:
                entry.head, entry.name = head, name
            defined = {mention.written for mention in of_entity if mention.span.same_as}
            entry.aliases = sorted(defined.union(entry.aliases))
        return [
            tuple(_mask(mention, entries[mention.span.entity], style) for mention in of_text)
            for of_text in mentions
        ]

    def _add(self, head: Form, name: str, style: Style, taken: "_Taken") -> Entry:
        while True:
            self.numbers[head.label] = self.numbers.get(head.label, 0) + 1
            stand_in = style.stand_in(head, self.numbers[head.label])
            variants = list(style.variants(stand_in, head))
            if taken.claim([stand_in, *variants]):
                self.entries.append(Entry(stand_in, name, head, variants))
                return self.entries[-1]


class _Mention(NamedTuple):
    span: Span
    written: str
    form: Form


def _by_entity(keys: list[str], entries: list[Entry]) -> dict[str, Entry]:
    """Where two old entries turn out to be one, the earlier stand-in goes on.

    One that a reader split off is found by that decision, and yields its name to its namesake.
    """
    found = {entry.split: entry for entry in entries if entry.split}
    for key, entry in sorted(zip(keys, entries, strict=True), key=lambda pair: bool(pair[1].split)):
        found.setdefault(key, entry)
    return found


def _without_telling_labels(texts: Sequence[str], chosen: list[list[Span]]) -> list[list[Span]]:
    """A label is written into its stand-in, so one that holds a masked name becomes MISC."""
    custom = {span.label for spans in chosen for span in spans} - labels.ESTABLISHED
    if not custom:
        return chosen
    names = {
        fold_word(word)
        for text, spans in zip(texts, chosen, strict=True)
        for span in spans
        for word in WORD.findall(text, span.start, span.end)
        if not word.islower() and len(word) > 1
    }
    telling = {label for label in custom if names.intersection(words(label))}
    return [
        [replace(span, label=labels.MISC) if span.label in telling else span for span in spans]
        for spans in chosen
    ]


def _by_spelling(text: str, spans: list[Span]) -> list[Span]:
    return [replace(span, entity=text[span.start : span.end]) for span in spans]


def _fullest_form(mentions: list[_Mention]) -> tuple[Form, str]:
    """An entity's fullest form, with the sex that any of its titles shows, and that form's spelling."""
    head = max((mention.form for mention in mentions), key=lambda form: form.fullness)
    head = replace(head, sex=head.sex or max(mention.form.sex for mention in mentions))
    return head, fullest(m.written for m in mentions if m.form.words == head.words)


def _redacted(
    texts: Sequence[str], chosen: list[list[Span]], style: Style
) -> list[tuple[Mask, ...]]:
    """Masks that all look alike. Nothing goes into a table, though each mask knows its entity."""
    if not all(span.entity for spans in chosen for span in spans):
        chosen = link_mentions(texts, chosen)
    return [
        tuple(_mask_for(span, style.stand_in(form_of(text, span), 0)) for span in spans)
        for text, spans in zip(texts, chosen, strict=True)
    ]


def _mask_for(span: Span, replacement: str, root: str = "") -> Mask:
    return Mask(
        span.start,
        span.end,
        replacement,
        root,
        entity=span.entity,
        label=span.label,
        found_by=span.found_by,
    )


def _mask(mention: _Mention, entry: Entry, style: Style) -> Mask:
    """The mask for one mention. The entry learns any new way of writing its stand-in."""
    stand_in = style.write(entry.stand_in, entry.head, mention.form)
    if stand_in != entry.stand_in:
        if mention.form.label in CONTACTS:
            stand_in = _contact_stand_in(entry, stand_in, mention.written)
        elif stand_in not in entry.variants:
            entry.variants.append(stand_in)
    return _mask_for(mention.span, stand_in, entry.stand_in)


def _contact_stand_in(entry: Entry, usual: str, address: str) -> str:
    """A person's second address needs a stand-in of its own, or it would restore to the first."""
    stand_in, count = usual, 1
    while entry.contacts.setdefault(stand_in, address).lower() != address.lower():
        count += 1
        stand_in = _numbered(usual, count)
    return stand_in


def _numbered(contact: str, count: int) -> str:
    user, at, domain = contact.rpartition("@")
    if user:
        return f"{user}{count}{at}{domain}"
    return with_suffix(contact, str(count))


class _Taken:
    """All that a new stand-in must differ from: the matter's own text, real names, and other stand-ins."""

    def __init__(self, texts: Iterable[str], table: SwapTable) -> None:
        self._used = {_plain(stand_in) for stand_in in table.names()}
        for text in (*texts, *(entry.name for entry in table.entries)):
            written = words(text)
            self._used.update(written)
            self._used.update(stand_ins_in(text), spelt_out_in(text))
            # Two single letters in a row may be somebody's initials.
            self._used.update(a + b for a, b in pairwise(written) if len(a + b) == 2)

    def claim(self, ways: Sequence[str]) -> bool:
        """Takes all the ways of writing a stand-in, if all are free."""
        wanted = set(map(_plain, ways))
        free = self._used.isdisjoint(wanted)
        if free:
            self._used |= wanted
        return free


def _plain(stand_in: str) -> str:
    return spelling(stand_in) if stand_in.startswith("[") else "".join(words(stand_in))
