"""Decides which mentions in a matter are the same person or thing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import regex

from maskproof.anonymize import lexicon
from maskproof.core import labels
from maskproof.core.names import FEMALE_TITLES, MALE_TITLES, PARTICLES, TITLES, name_words
from maskproof.core.text import words
from maskproof.core.types import Span

_TITLE = regex.compile(r"(?r)\b(\p{L}+)\.?\s{1,3}")
_GENERATIONS = {
    "jr": "jr",
    "jnr": "jr",
    "sr": "sr",
    "snr": "sr",
    "ii": "ii",
    "iii": "iii",
    "iv": "iv",
}


@dataclass(frozen=True, order=True)
class Form:
    """One way of writing a name. `sex` comes from a title; `titled` says that there was one."""

    label: str
    words: tuple[str, ...]
    sex: str = ""
    titled: bool = False
    generation: str = ""

    @property
    def fullness(self) -> tuple[int, int, bool, bool]:
        full = sum(len(word) > 1 for word in self.words)
        return full, len(self.words), bool(self.generation), bool(self.sex)


@dataclass
class _Entity:
    key: str
    forms: list[Form] = field(default_factory=list)


def form_of(text: str, span: Span) -> Form:
    written = text[span.start : span.end]
    if span.label != labels.PERSON:
        name = words(written)
        while span.label == labels.ORGANIZATION and len(name) > 1 and name[0] == "the":
            name.pop(0)
        return Form(span.label, tuple(name) or (written,))
    name, titles = name_words(written) or [written], frozenset[str]()
    if before := _TITLE.match(text, max(0, span.start - 16), span.start):
        titles = TITLES & {before[1].lower()}
    while len(name) > 1 and name[0] in TITLES:
        titles |= {name.pop(0)}
    if len(name) > 1 and regex.search(r"['’]s$", written):
        name.pop()
    generation = _GENERATIONS[name.pop()] if len(name) > 1 and name[-1] in _GENERATIONS else ""
    name = [
        word
        for word in name[:-1]
        if word not in PARTICLES or (word == name[0] and written[0].isupper())
    ] + name[-1:]
    if len(name) == 1 and written.isupper() and len(written) in (2, 3) and not titles:
        name = list(name[0])
    sex = "m" if titles & MALE_TITLES else "f" if titles & FEMALE_TITLES else ""
    return Form(labels.PERSON, tuple(name), sex, bool(titles), generation)


def link(texts: Sequence[str], found: Sequence[Sequence[Span]]) -> list[list[Span]]:
    """Gives every span an entity. A form that could be either of two is an entity of its own."""
    forms = [
        [form_of(text, span) for span in spans] for text, spans in zip(texts, found, strict=True)
    ]
    keys = cluster(form for row in forms for form in row)
    return [
        [
            replace(span, entity=span.entity or keys[form])
            for span, form in zip(spans, row, strict=True)
        ]
        for spans, row in zip(found, forms, strict=True)
    ]


def cluster(forms: Iterable[Form]) -> dict[Form, str]:
    """An entity key for each form. The fullest forms found entities, and shorter ones join them."""
    keys: dict[Form, str] = {}
    by_handle: dict[tuple[str, str], list[_Entity]] = defaultdict(list)
    for form in sorted(sorted(set(forms)), key=lambda form: form.fullness, reverse=True):
        key = f"{form.label}:{' '.join(form.words)}"
        if form.label in (labels.PERSON, labels.ORGANIZATION):
            near = {e.key: e for h in _handles(form)[:1] for e in by_handle[form.label, h]}
            matches = _best([entity for entity in near.values() if _fits(form, entity)], form)
            if len(matches) == 1:
                key = matches[0].key
                matches[0].forms.append(form)
            elif matches:
                key += "?"
            else:
                key += f"/{form.sex}/{form.generation}/{form.titled}"
                entity = _Entity(key, [form])
                for handle in set(_handles(form)):
                    by_handle[form.label, handle].append(entity)
        keys[form] = key
    return keys


def _handles(form: Form) -> list[str]:
    """Words under which an entity is filed, so that linking stays linear. The first looks one up."""
    initials = "".join(word[0] for word in form.words)
    if form.label == labels.ORGANIZATION:
        return [form.words[0], _acronym(form)]
    if len(initials) == len("".join(form.words)):
        return [f".{initials[0]}{initials[-1]}"]
    nicknames = lexicon.nicknames(form.words[0])
    return [form.words[-1], *form.words, *nicknames, f".{initials[0]}{initials[-1]}"]


def _acronym(form: Form) -> str:
    minor = lexicon.COMPANY_FORMS | lexicon.FUNCTION_WORDS
    return "".join(word[0] for word in form.words if word not in minor)


def _best(matches: list[_Entity], form: Form) -> list[_Entity]:
    """Of several candidates, those that the form names outright, and not by a nickname or a guess."""
    same = [e for e in matches if any(known.words == form.words for known in e.forms)]
    if same and len(form.words) > 1:
        return same
    exact = [e for e in matches if set(form.words) <= set(e.forms[0].words)]
    return exact or matches


def _fits(form: Form, entity: _Entity) -> bool:
    head = entity.forms[0]
    if form.label == labels.ORGANIZATION:
        short, full = (
            [word for word in f.words if word not in lexicon.COMPANY_FORMS] for f in (form, head)
        )
        if form.words[-1] in lexicon.COMPANY_FORMS and len(form.words) > 1:
            return short == full and ("holdings" in form.words) == ("holdings" in head.words)
        return full[: len(short)] == short or form.words == (_acronym(head),)
    sexes = {known.sex for known in entity.forms} - {""}
    if not sexes and len(head.words) > 1 and form.words != head.words:
        sexes = {lexicon.given_names().get(head.words[0], "")} - {""}
    if form.sex and sexes and form.sex not in sexes:
        return False
    if form.generation and form.generation != head.generation:
        return False
    return _abbreviates(form, head)


def _abbreviates(form: Form, head: Form) -> bool:
    short, full = form.words, head.words
    if short == full:
        return True
    if len(short) == 1:
        if form.titled:
            return short[0] in full[1:]
        return len(short[0]) > 1 and (short[0] in full or short[0] in lexicon.nicknames(full[0]))
    if all(len(word) == 1 for word in short):
        initials = tuple(word[0] for word in full)
        return len(full[-1]) > 1 and short in (initials, (initials[0], initials[-1]))
    if sorted(short) == sorted(full):
        return True
    # In order, each word is one of the full name's: itself, its initial, or its nickname.
    rest = iter(full)
    ordered = all(any(_stands_for(word, whole) for whole in rest) for word in short)
    ends = short[-1] in full[1:] and _stands_for(short[0], full[0]) and short[-1] == full[-1]
    return (ordered and short[-1] in full[1:]) or (ends and 2 in (len(short), len(full)))


def _stands_for(word: str, whole: str) -> bool:
    return (
        word in (whole, whole[0])
        or word in lexicon.nicknames(whole)
        or whole in lexicon.nicknames(word)
    )
