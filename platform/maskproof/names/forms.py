"""One way of writing a name, and whether it can stand for a fuller one."""

import regex

from maskproof.core import labels
from maskproof.core.text import fold, words
from maskproof.core.types import Span, Value
from maskproof.lang.en import companies, lexicon
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.stretches import language_at
from maskproof.lang.topics.grammar import Grammar
from maskproof.lang.topics.naming import NameWords
from maskproof.names import usage
from maskproof.names.inverted import surname_last
from maskproof.names.matching import in_order, initial, long_form, nickname, same, stands_for
from maskproof.names.parts import parse_name
from maskproof.names.sought import usual_order

CONTACTS = (labels.EMAIL, labels.HANDLE)
_WORD_BEFORE = regex.compile(r"(?r)\b(\p{L}+(?:\.(?:ra|ssa))?)\.?[ªº]?\s{1,3}")
# As in "her husband is" and "his wife,".
_TWO_WORDS_BEFORE = regex.compile(r"(?r)\b(\p{L}+),? (?:(\p{L}+) )?")
# How many characters before a mention are searched for its title.
_TITLE_REACH = 24
# A word of this many capitals is somebody's initials.
_INITIALS_LENGTHS = (2, 3)
_SHORTEST_MAILBOX = 3
_LETTER = regex.compile(r"\p{L}")
_NOT_IN_ACRONYMS = lexicon.COMPANY_FORMS | lexicon.FUNCTION_WORDS
_WORD_TESTS = (same, initial, nickname, long_form)


class Form(Value, frozen=True, order=True):
    """A mention, reduced to what it is linked by. Swap tables store it.

    `words` are folded. `sex` comes from the `title`, and `generation` from a suffix such as Jr.
    `language` is that of the sentence around the name of a person or a firm.
    """

    label: str
    words: tuple[str, ...]
    sex: str = ""
    title: str = ""
    generation: str = ""
    language: str = DEFAULT_LANGUAGE

    @property
    def fullness(self) -> tuple[bool, int, int, bool, bool]:
        """Sorts forms by how much they tell. Any name tells more than an address."""
        whole_words = [word for word in self.words if len(word) > 1]
        return (
            self.label not in CONTACTS,
            len(whole_words),
            len(self.words),
            bool(self.generation),
            bool(self.sex),
        )

    @property
    def initials_only(self) -> bool:
        return all(len(word) == 1 for word in self.words)


def form_of(text: str, span: Span) -> Form:
    written = text[span.start : span.end]
    if span.label in CONTACTS:
        return Form(span.label, (written.lower(),))
    if span.label == labels.PERSON:
        return _person_form(text, span)
    name = words(written)
    if span.label != labels.ORGANIZATION:
        return Form(span.label, tuple(name) or (written,))
    language = language_at(text, span.start)
    articles = {lexicon.DEFINITE_ARTICLE}
    if language != DEFAULT_LANGUAGE:
        articles |= load(Grammar, language).determiners | load(Grammar, language).elided
    while len(name) > 1 and name[0] in articles and _is_no_initial(name[0], written):
        name.pop(0)
    return Form(span.label, tuple(name) or (written,), language=language)


def _is_no_initial(word: str, written: str) -> bool:
    return len(word) > 1 or written[0].islower() or written[1:2] in ("'", "’")


def named(label: str, name: str) -> Form:
    """The form of a name that stands in no text."""
    return form_of(name, Span(0, len(name), label))


def _title_before(text: str, start: int, language: str) -> str:
    before = _WORD_BEFORE.match(text, max(0, start - _TITLE_REACH), start)
    word = fold(before[1]).replace(".", "") if before else ""
    return word if word in usage.titles(language) else ""


def _sex_of_kin(text: str, start: int, language: str) -> str:
    """What a word such as "husband" says of the person who is named after it."""
    before = _TWO_WORDS_BEFORE.match(text, max(0, start - _TITLE_REACH), start)
    said = [fold(word) for word in before.groups("") if word] if before else []
    if said and said[-1] in load(Grammar, language).pronouns_and_verbs:
        said.pop()
    name_words = load(NameWords, language)
    if name_words.male_kin.intersection(said[-1:]):
        return "m"
    return "f" if name_words.female_kin.intersection(said[-1:]) else ""


def _person_form(text: str, span: Span) -> Form:
    written = text[span.start : span.end]
    language = language_at(text, span.start)
    name = parse_name(_as_usually_written(written, language), language=language)
    titles = {*name.titles, _title_before(text, span.start, language)} - {""}
    kept, generation = name.linked_by()
    if not kept:
        kept = (written,)
    if len(kept) == 1 and written.isupper() and len(written) in _INITIALS_LENGTHS and not titles:
        kept = tuple(kept[0])
    sex = max((usage.sex_of_title(title, language) for title in titles), default="")
    if not sex and len(kept) > 1 and kept[0] not in usage.given_names(language):
        sex = _sex_of_kin(text, span.start, language)
    return Form(labels.PERSON, kept, sex, min(titles, default=""), generation, language)


def _as_usually_written(written: str, language: str) -> str:
    if written[:1].islower():
        written = usage.without_elision(written, language)
    if "," in written and sorted(words(usual_order(written))) == sorted(words(written)):
        return usual_order(written)
    return surname_last(written, language)


def acronym(form: Form) -> str:
    return "".join(word[0] for word in form.words if word not in _NOT_IN_ACRONYMS)


def mailboxes(form: Form, *, nicknames: bool = True) -> set[str]:
    """What a person of this name is likely to be called before an @, or after one."""
    surname = form.words[-1]
    given_names = form.words[:1] if len(form.words) > 1 else ()
    if given_names and nicknames:
        given_names += tuple(lexicon.nicknames(form.words[0]))
    likely = {surname}
    for given in given_names:
        likely |= {given, given + surname, given + surname[0], given[0] + surname}
        likely |= {surname + given, surname + given[0]}
    return {name for name in likely if len(name) >= _SHORTEST_MAILBOX}


def mailbox(contact: Form) -> str:
    """The letters of a handle, or of an e-mail address up to its @."""
    user = contact.words[0].lstrip("@").partition("@")[0]
    return "".join(_LETTER.findall("".join(words(user))))


def shortens_firm(form: Form, head: Form) -> bool:
    """Whether a form can stand for the firm whose fullest form is `head`."""
    short = without_company_forms(form.words)
    full = without_company_forms(head.words)
    if len(form.words) > 1 and form.words[-1] in lexicon.COMPANY_FORMS:
        return short == full and (companies.PARENT in form.words) == (
            companies.PARENT in head.words
        )
    return full[: len(short)] == short or form.words == (acronym(head),)


def without_company_forms(name: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word for word in name if word not in lexicon.COMPANY_FORMS)


def shortens_person(form: Form, head: Form) -> bool:
    """Whether a form can stand for the person whose fullest form is `head`."""
    if form.words == head.words:
        return True
    if len(form.words) == 1:
        return _word_shortens(form, head.words)
    if form.initials_only:
        initials = tuple(word[0] for word in head.words)
        has_surname = len(head.words[-1]) > 1
        return has_surname and form.words in (initials, (initials[0], initials[-1]))
    return _words_shorten(form.words, head)


def has_two_surnames(form: Form) -> bool:
    """As Juan Carlos García López has, in a language that gives people two."""
    if len(form.words) < 3 or not load(NameWords, form.language).two_surnames:
        return False
    return form.words[-2] not in usage.given_names(form.language)


def _word_shortens(form: Form, full: tuple[str, ...]) -> bool:
    (word,) = form.words
    if form.title:
        # After a title, a lone word is not the given name.
        return word in full[1:]
    return len(word) > 1 and (word in full or nickname(word, full[0]))


def _words_shorten(short: tuple[str, ...], head: Form) -> bool:
    full = head.words
    if sorted(short) == sorted(full):
        return True
    same_ends = same(short[-1], full[-1]) and stands_for(short[0], full[0], _WORD_TESTS)
    # With no middle name on one side, there is nothing else to disagree on.
    if same_ends and (len(short) == 2 or len(full) == 2):
        return True
    # Four words may be two people side by side, as under a judgment, and neither is the whole.
    may_be_two_people = len(full) >= 4 and all(len(word) > 1 for word in full)
    if may_be_two_people and short in (full[:2], full[-2:]) and not has_two_surnames(head):
        return False
    return short[-1] in full[1:] and in_order(short, full, _WORD_TESTS)
