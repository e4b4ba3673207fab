"""Decides which mentions in a matter are the same person or thing."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.lang.en import lexicon
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.topics.grammar import Grammar
from maskproof.lang.topics.naming import NameWords
from maskproof.names import usage
from maskproof.names.forms import (
    CONTACTS,
    Form,
    acronym,
    form_of,
    has_two_surnames,
    mailbox,
    mailboxes,
    named,
    shortens_firm,
    shortens_person,
)
from maskproof.names.matching import pet_name

_LINKED = (labels.PERSON, labels.ORGANIZATION, *CONTACTS)
# Where an entity is filed: under a label or `_MAILBOX`, and a word.
_Heading = tuple[str, str]
_MAILBOX = "@"
_OPENERS = frozenset(word for word in lexicon.FUNCTION_WORDS if len(word) > 1)
_AMBIGUOUS = "?"


def link_mentions(texts: Sequence[str], mentions: Sequence[Sequence[Span]]) -> list[list[Span]]:
    """Gives every span an entity. A form that could be either of two is an entity of its own."""
    linked, _ = link_with(texts, mentions, ())
    return linked


def link_with(
    texts: Sequence[str], mentions: Sequence[Sequence[Span]], known: Sequence[Form]
) -> tuple[list[list[Span]], list[str]]:
    """Links spans together with the forms of entities met before, and gives those entities' keys too.

    An entity that a span already has is kept, and passed on to spans of the same name without one.
    """
    by_text = []
    for text, spans in zip(texts, mentions, strict=True):
        by_text.append([(span, form_of(text, span)) for span in spans])
    in_matter = list(chain.from_iterable(by_text))

    defined = {}
    for span, form in in_matter:
        if span.same_as:
            defined[form.words] = named(form.label, span.same_as)
    keys = _cluster([*known, *(form for _, form in in_matter)], defined)
    entities = _prefer_given_entities(keys, in_matter)

    linked = [
        [replace(span, entity=span.entity or entities[form]) for span, form in in_text]
        for in_text in by_text
    ]
    return linked, [entities[form] for form in known]


def is_ambiguous(entity: str) -> bool:
    """Whether linking made this entity for a form that could be either of two others."""
    return entity.endswith(_AMBIGUOUS)


def _prefer_given_entities(
    keys: Mapping[Form, str], mentions: Iterable[tuple[Span, Form]]
) -> dict[Form, str]:
    """Each form's entity: the one that spans give that form, or else its cluster, if they agree."""
    given_to_form: dict[Form, set[str]] = defaultdict(set)
    given_to_key: dict[str, set[str]] = defaultdict(set)
    for span, form in mentions:
        if span.entity:
            given_to_form[form].add(span.entity)
            given_to_key[keys[form]].add(span.entity)

    entities = dict(keys)
    for form, key in keys.items():
        if len(given_to_form[form]) == 1:
            (entities[form],) = given_to_form[form]
        elif len(given_to_key[key]) == 1:
            (entities[form],) = given_to_key[key]
    return entities


def _cluster(forms: Iterable[Form], defined: Mapping[tuple[str, ...], Form]) -> dict[Form, str]:
    """An entity key for each form. The fullest forms found entities, and shorter ones join them.

    `defined` maps a defined term's words to the name that it stands for. Such terms come last.
    """
    plain = _without_openers(_uninflected(set(forms)))
    ordered = sorted(set(plain.values()))
    ordered.sort(key=lambda form: (form.words not in defined, form.fullness), reverse=True)
    register = _Register()
    keys = {form: register.enter(form, defined.get(form.words, form)) for form in ordered}
    return {form: keys[plain[form]] for form in plain}


def _uninflected(forms: set[Form]) -> dict[Form, Form]:
    """Each form, less a genitive's ending where the matter has the name without it."""
    people = [form for form in forms if form.label == labels.PERSON]
    last_words = {form.words[-1] for form in people if _ends_in_a_surname(form)}
    any_words = {word for form in people for word in form.words}
    plain = {form: form for form in forms}
    for form in people:
        *opening, last = form.words
        # Anna Peters is no genitive, however many Peters the matter has.
        names = last_words if opening or form.title or last in last_words else any_words
        for ending in load(Grammar, form.language).name_endings:
            stem = last.removesuffix(ending)
            if stem in names and last not in usage.given_names(form.language):
                plain[form] = replace(form, words=(*opening, stem))
    return plain


def _without_openers(plain: dict[Form, Form]) -> dict[Form, Form]:
    """In "Per Mandy, it is paid", Per is masked, since it may be a given name. It is none here.

    That shows where the rest is no surname, but initials or the given name of somebody else.
    """
    people = [form for form in plain.values() if form.label == labels.PERSON and form.words[1:]]
    opened = {form for form in people if form.words[0] in _OPENERS}
    if not opened:
        return plain
    given = {form.words[0] for form in people if form not in opened}
    given |= {short for name in given for short in lexicon.nicknames(name)}
    given -= {form.words[-1] for form in people if form not in opened}

    def without_opener(form: Form) -> Form:
        rest = replace(form, words=form.words[1:])
        is_short = rest.words[-1] in given if len(rest.words) == 1 else rest.initials_only
        return rest if is_short else form

    return {key: without_opener(form) if form in opened else form for key, form in plain.items()}


def _ends_in_a_surname(form: Form) -> bool:
    if len(form.words) > 1 or form.title:
        return True
    is_inflected = form.words[0].endswith(load(Grammar, form.language).name_endings)
    return not is_inflected and form.words[0] not in usage.given_names(form.language)


@dataclass
class _Entity:
    """A person or firm, and the forms that have joined it, fullest first."""

    key: str
    forms: list[Form]

    @property
    def head(self) -> Form:
        return self.forms[0]


class _Register:
    """The entities founded so far. Filing them keeps linking linear in the number of names."""

    def __init__(self) -> None:
        self._filed: dict[_Heading, list[_Entity]] = defaultdict(list)
        self._by_given_name: dict[str, list[_Entity]] = defaultdict(list)

    def enter(self, form: Form, meant: Form) -> str:
        """The key of the entity that a form joins or founds. It is looked up as `meant`."""
        key = f"{form.label}:{' '.join(form.words)}"
        if form.label not in _LINKED:
            return key
        matches = self._fitting(meant) or self._by_elided_particle(form) or self._by_pet_name(form)
        if len(matches) == 1:
            matches[0].forms.append(form)
            return matches[0].key
        if matches:
            return f"{key}/{form.sex}{_AMBIGUOUS}"
        if form.label in CONTACTS:
            return key
        entity = _Entity(f"{key}/{form.sex}/{form.generation}/{form.title}", [form])
        self._file(entity)
        return entity.key

    def _file(self, entity: _Entity) -> None:
        for heading in _filed_under(entity.head):
            self._filed[heading].append(entity)
        if entity.head.label == labels.PERSON and len(entity.head.words) > 1:
            self._by_given_name[entity.head.words[0]].append(entity)

    def _fitting(self, form: Form) -> list[_Entity]:
        candidates = {entity.key: entity for entity in self._filed[_looked_up_by(form)]}
        return _likeliest(form, [entity for entity in candidates.values() if _fits(form, entity)])

    def _by_elided_particle(self, form: Form) -> list[_Entity]:
        """The d' of d'Estaing was taken for a word of the sentence, but is a part of the name."""
        if form.label != labels.PERSON or len(form.words) != 1:
            return []
        elided = sorted(load(Grammar, form.language).elided & usage.particles(form.language))
        joined = (replace(form, words=(particle + form.words[0],)) for particle in elided)
        return [entity for whole in joined for entity in self._fitting(whole)]

    def _by_pet_name(self, form: Form) -> list[_Entity]:
        if form.label != labels.PERSON or len(form.words) != 1 or form.title:
            return []
        (word,) = form.words
        given_names = (given for given in self._by_given_name if pet_name(word, given))
        return [entity for given in given_names for entity in self._by_given_name[given]]


def _looked_up_by(form: Form) -> _Heading:
    if form.label in CONTACTS:
        return _MAILBOX, mailbox(form)
    if form.label == labels.ORGANIZATION:
        return form.label, form.words[0]
    if form.initials_only:
        return form.label, _outer_initials(form)
    return form.label, form.words[-1]


def _filed_under(form: Form) -> set[_Heading]:
    """All that could look an entity up."""
    if form.label == labels.ORGANIZATION:
        return {(form.label, form.words[0]), (form.label, acronym(form))}
    names = {*form.words, *lexicon.nicknames(form.words[0]), _outer_initials(form)}
    return {(form.label, name) for name in names} | {(_MAILBOX, name) for name in mailboxes(form)}


def _outer_initials(form: Form) -> str:
    """The full stop keeps Ann Lee's initials apart from the name Al."""
    return f".{form.words[0][0]}{form.words[-1][0]}"


def _fits(form: Form, entity: _Entity) -> bool:
    if form.label in CONTACTS:
        return True
    if form.label == labels.ORGANIZATION:
        return shortens_firm(form, entity.head)
    if form.generation and form.generation != entity.head.generation:
        return False
    return _sex_agrees(form, entity) and shortens_person(form, entity.head)


def _sex_agrees(form: Form, entity: _Entity) -> bool:
    """Titles decide. Where the entity has had none, its given name does."""
    sexes = {joined.sex for joined in entity.forms if joined.sex}
    head = entity.head
    if not sexes and len(head.words) > 1 and form.words != head.words:
        sexes = {usage.given_names(head.language).get(head.words[0], "")} - {""}
    return not form.sex or not sexes or form.sex in sexes


def _likeliest(form: Form, matches: list[_Entity]) -> list[_Entity]:
    """Of several candidates, those that the form names outright, and not by a nickname or a guess."""
    if form.label in CONTACTS:
        preferences = [_is_own_mailbox]
    else:
        preferences = [_was_written_so, _is_the_married_one, _holds_every_word, _lists_the_nickname]
    for is_preferred in preferences:
        preferred = [entity for entity in matches if is_preferred(form, entity)]
        if preferred:
            matches = preferred
            break
    for is_preferred in (_is_the_first_surname, _is_surely_of_its_sex, _may_be_of_its_sex):
        if len(matches) > 1:
            matches = [entity for entity in matches if is_preferred(form, entity)] or matches
    return matches


def _is_the_first_surname(form: Form, entity: _Entity) -> bool:
    head = entity.head
    return bool(form.title) and has_two_surnames(head) and form.words == head.words[-2:-1]


def _is_surely_of_its_sex(form: Form, entity: _Entity) -> bool:
    return bool(form.sex) and _likely_sex(entity) == form.sex


def _may_be_of_its_sex(form: Form, entity: _Entity) -> bool:
    return not form.sex or _likely_sex(entity) in ("", form.sex)


def _likely_sex(entity: _Entity) -> str:
    stated = max(joined.sex for joined in entity.forms)
    return stated or usage.likely_sex(entity.head.words[0], entity.head.language)


def _is_own_mailbox(form: Form, entity: _Entity) -> bool:
    return mailbox(form) in mailboxes(entity.head, nicknames=False)


def _was_written_so(form: Form, entity: _Entity) -> bool:
    return len(form.words) > 1 and any(joined.words == form.words for joined in entity.forms)


def _is_the_married_one(form: Form, entity: _Entity) -> bool:
    """A daughter shares her mother's surname and sex, but "Mrs" is only said of one of them."""
    married = load(NameWords, form.language).married | load(NameWords, DEFAULT_LANGUAGE).married
    return form.title in married and any(joined.title in married for joined in entity.forms)


def _holds_every_word(form: Form, entity: _Entity) -> bool:
    return set(form.words) <= set(entity.head.words)


def _lists_the_nickname(form: Form, entity: _Entity) -> bool:
    return form.words[0] in lexicon.listed_nicknames(entity.head.words[0])
