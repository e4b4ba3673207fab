"""Decides which mentions in a matter are the same person or thing."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.lang.en import lexicon
from maskproof.names.forms import (
    CONTACTS,
    Form,
    acronym,
    form_of,
    mailbox,
    mailboxes,
    named,
    pet_name,
    shortens_firm,
    shortens_person,
)

_LINKED = (labels.PERSON, labels.ORGANIZATION, *CONTACTS)


@dataclass
class _Entity:
    key: str
    forms: list[Form] = field(default_factory=list)


def link(texts: Sequence[str], found: Sequence[Sequence[Span]]) -> list[list[Span]]:
    """Gives every span an entity. A form that could be either of two is an entity of its own."""
    return link_with(texts, found, ())[0]


def link_with(
    texts: Sequence[str], found: Sequence[Sequence[Span]], known: Sequence[Form]
) -> tuple[list[list[Span]], list[str]]:
    """Links spans together with the forms of entities met before, and gives those entities' keys too.

    An entity that a span already has is kept, and passed on to spans of the same name without one.
    """
    forms = [
        [form_of(text, span) for span in spans] for text, spans in zip(texts, found, strict=True)
    ]
    pairs = [
        pair
        for spans, row in zip(found, forms, strict=True)
        for pair in zip(spans, row, strict=True)
    ]
    aliases = {form.words: named(form.label, span.same_as) for span, form in pairs if span.same_as}
    keys = cluster([*known, *(form for _, form in pairs)], aliases)
    given: dict[Form | str, set[str]] = defaultdict(set)
    for span, form in pairs:
        for handle in (form, keys[form]) if span.entity else ():
            given[handle].add(span.entity)

    def entity(form: Form) -> str:
        return next((min(given[h]) for h in (form, keys[form]) if len(given[h]) == 1), keys[form])

    linked = [
        [
            replace(span, entity=span.entity or entity(form))
            for span, form in zip(spans, row, strict=True)
        ]
        for spans, row in zip(found, forms, strict=True)
    ]
    return linked, [entity(form) for form in known]


def cluster(forms: Iterable[Form], aliases: Mapping[tuple[str, ...], Form]) -> dict[Form, str]:
    """An entity key for each form. The fullest forms found entities, and shorter ones join them."""
    keys: dict[Form, str] = {}
    filed: dict[tuple[str, str], list[_Entity]] = defaultdict(list)
    people: list[_Entity] = []
    ordered = sorted(
        sorted(set(forms)), key=lambda f: (f.words not in aliases, f.fullness), reverse=True
    )
    for form in ordered:
        key = f"{form.label}:{' '.join(form.words)}"
        if form.label in _LINKED:
            sought = aliases.get(form.words, form)
            near = {entity.key: entity for entity in filed[_looked_up_by(sought)]}
            matches = _best([entity for entity in near.values() if _fits(sought, entity)], sought)
            if (
                not matches
                and form.label == labels.PERSON
                and len(form.words) == 1
                and not form.title
            ):
                matches = [entity for entity in people if pet_name(form.words[0], entity.forms[0])]
            if len(matches) == 1:
                key = matches[0].key
                matches[0].forms.append(form)
            elif matches:
                key += "?"
            elif form.label not in CONTACTS:
                key += f"/{form.sex}/{form.generation}/{form.title}"
                entity = _Entity(key, [form])
                people += [entity] * (form.label == labels.PERSON)
                for handle in _filed_under(form):
                    filed[handle].append(entity)
        keys[form] = key
    return keys


def _looked_up_by(form: Form) -> tuple[str, str]:
    if form.label in CONTACTS:
        return "@", mailbox(form)
    if form.label == labels.ORGANIZATION:
        return form.label, form.words[0]
    return form.label, f".{form.words[0]}{form.words[-1]}" if form.initials_only else form.words[-1]


def _filed_under(form: Form) -> set[tuple[str, str]]:
    """All that could look an entity up. Filing keeps linking linear in the number of names."""
    if form.label == labels.ORGANIZATION:
        return {(form.label, form.words[0]), (form.label, acronym(form))}
    names = (
        *form.words,
        *lexicon.nicknames(form.words[0]),
        f".{form.words[0][0]}{form.words[-1][0]}",
    )
    return {(form.label, name) for name in names} | {("@", name) for name in mailboxes(form)}


def _best(matches: list[_Entity], form: Form) -> list[_Entity]:
    """Of several candidates, those that the form names outright, and not by a nickname or a guess."""
    if form.label in CONTACTS:
        return [
            e for e in matches if mailbox(form) in mailboxes(e.forms[0], nicknames=False)
        ] or matches
    same = [e for e in matches if any(known.words == form.words for known in e.forms)]
    if same and len(form.words) > 1:
        return same
    exact = [e for e in matches if set(form.words) <= set(e.forms[0].words)]
    listed = [e for e in matches if form.words[0] in lexicon.listed_nicknames(e.forms[0].words[0])]
    # A daughter shares her mother's surname and sex, but "Mrs" is only said of one of them.
    married = [e for e in matches if form.title == "mrs" and any(f.title == "mrs" for f in e.forms)]
    return married or exact or listed or matches


def _fits(form: Form, entity: _Entity) -> bool:
    head = entity.forms[0]
    if form.label in CONTACTS:
        return True
    if form.label == labels.ORGANIZATION:
        return shortens_firm(form, head)
    sexes = {known.sex for known in entity.forms} - {""}
    if not sexes and len(head.words) > 1 and form.words != head.words:
        sexes = {lexicon.given_names().get(head.words[0], "")} - {""}
    if (form.sex and sexes and form.sex not in sexes) or form.generation not in (
        "",
        head.generation,
    ):
        return False
    return shortens_person(form, head)
