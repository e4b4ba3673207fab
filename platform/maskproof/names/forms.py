"""One way of writing a name, and whether it can stand for a fuller one."""

import regex

from maskproof.core import labels
from maskproof.core.text import words
from maskproof.core.types import Span, Value
from maskproof.lang.en import lexicon
from maskproof.lang.en.titles import FEMALE_TITLES, MALE_TITLES, PARTICLES, TITLES
from maskproof.names.parts import name_words

CONTACTS = (labels.EMAIL, labels.HANDLE)
_TITLE = regex.compile(r"(?r)\b(\p{L}+)\.?\s{1,3}")
_SOUNDS = str.maketrans("zc", "sk")
_GENERATIONS = {
    "jr": "jr",
    "jnr": "jr",
    "sr": "sr",
    "snr": "sr",
    "ii": "ii",
    "iii": "iii",
    "iv": "iv",
}


class Form(Value, frozen=True, order=True):
    """`words` are folded. `sex` comes from the title."""

    label: str
    words: tuple[str, ...]
    sex: str = ""
    title: str = ""
    generation: str = ""

    @property
    def fullness(self) -> tuple[bool, int, int, bool, bool]:
        full = sum(len(word) > 1 for word in self.words)
        return (
            self.label not in CONTACTS,
            full,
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
    # A capitalised particle that opens a name is a given name, as in Ben or Al.
    name = [
        w for w in name[:-1] if w not in PARTICLES or (w == name[0] and written[0].isupper())
    ] + name[-1:]
    if len(name) == 1 and written.isupper() and len(written) in (2, 3) and not titles:
        name = list(name[0])
    sex = "m" if titles & MALE_TITLES else "f" if titles & FEMALE_TITLES else ""
    return Form(labels.PERSON, tuple(name), sex, min(titles, default=""), generation)


def named(label: str, name: str) -> Form:
    return form_of(name, Span(0, len(name), label))


def acronym(form: Form) -> str:
    minor = lexicon.COMPANY_FORMS | lexicon.FUNCTION_WORDS
    return "".join(word[0] for word in form.words if word not in minor)


def mailboxes(form: Form, *, nicknames: bool = True) -> set[str]:
    """What a person of this name is likely to be called before an @, or after one."""
    first, last = form.words[0], form.words[-1]
    givens = (
        {first, *(lexicon.nicknames(first) if nicknames else ())} if len(form.words) > 1 else set()
    )
    joined = {
        a + b
        for g in givens
        for a, b in ((g, last), (g, last[0]), (g[0], last), (last, g), (last, g[0]))
    }
    return {name for name in {last, *givens, *joined} if len(name) > 2}


def mailbox(contact: Form) -> str:
    return "".join(
        regex.findall(r"\p{L}", "".join(words(contact.words[0].lstrip("@").partition("@")[0])))
    )


def shortens_firm(form: Form, head: Form) -> bool:
    short, full = ([w for w in f.words if w not in lexicon.COMPANY_FORMS] for f in (form, head))
    if form.words[-1] in lexicon.COMPANY_FORMS and len(form.words) > 1:
        return short == full and ("holdings" in form.words) == ("holdings" in head.words)
    return full[: len(short)] == short or form.words == (acronym(head),)


def shortens_person(form: Form, head: Form) -> bool:
    short, full = form.words, head.words
    if short == full:
        return True
    if len(short) == 1:
        if form.title:
            return short[0] in full[1:]
        return len(short[0]) > 1 and (short[0] in full or short[0] in lexicon.nicknames(full[0]))
    if form.initials_only:
        initials = tuple(word[0] for word in full)
        return len(full[-1]) > 1 and short in (initials, (initials[0], initials[-1]))
    if sorted(short) == sorted(full):
        return True
    # In order, each word is one of the full name's: itself, its initial, or its nickname.
    rest = iter(full)
    ordered = all(any(_stands_for(word, whole) for whole in rest) for word in short)
    ends = _stands_for(short[0], full[0]) and short[-1] == full[-1]
    # Four words may be two people side by side, as under a judgment, and neither is the whole.
    half = len(full) > 3 and short in (full[:2], full[-2:]) and all(len(word) > 1 for word in full)
    return (ordered and short[-1] in full[1:] and not half) or (
        ends and 2 in (len(short), len(full))
    )


def pet_name(word: str, head: Form) -> bool:
    """Whether a word on no list of nicknames looks made from a given name: Nat, Izzy, Livvy, Hettie."""
    given, said = (name.translate(_SOUNDS) for name in (head.words[0], word))
    stem = regex.sub(r"(.)\1", r"\1", regex.sub(r"(?:ie|e?y|i|o)$", "", said))
    if len(head.words) < 2 or len(word) < 3 or len(stem) < 2 or len(given) <= len(stem) + 1:
        return False
    ending = regex.search(r"(?:ie|y)$", word) and len(stem) > 2
    letters = iter(given)
    within = stem in given or (stem[0] == given[0] and all(letter in letters for letter in stem))
    return given.startswith(stem) or given.endswith(said) or bool(ending and within)


def _stands_for(word: str, whole: str) -> bool:
    return (
        word in (whole, whole[0])
        or word in lexicon.nicknames(whole)
        or whole in lexicon.nicknames(word)
    )
