"""Searches a text for known names, whole or in a shorter form."""

from collections.abc import Callable, Iterable, Iterator

import regex

from maskproof.core import labels
from maskproof.core.text import WORD, fold_word, words
from maskproof.core.types import Span
from maskproof.lang.en import lexicon
from maskproof.lang.en.titles import PARTICLES, SUFFIXES, TITLES

Ordinary = Callable[[str], bool]
_GRAMMAR = lexicon.FUNCTION_WORDS | lexicon.ROLES | TITLES
_NEVER_ALONE = _GRAMMAR | PARTICLES | SUFFIXES
# Two capitals, dotted or not, that are not part of a run of them.
_INITIALS = regex.compile(
    r"(?<!\p{Lu}{2} |\p{Lu}\.|[\w/-])(?:\p{Lu}\. ?\p{Lu}\b\.?|\p{Lu}{2}\b(?!-\d| \p{Lu}{2}))"
)
_ABSTRACT = regex.compile(r".{3}(?:[st]ion|ment|[ae]nc[ey]|ity|ness|ism|ive|ary|ural)s?$")
NAMED = (labels.PERSON, labels.ORGANIZATION, labels.LOCATION, labels.MISC, labels.THING)
_NOT_SPREAD = labels.PUBLIC | {labels.DATE, labels.DURATION, labels.AMOUNT, labels.QUANTITY}


class Forms:
    """Known names, and the shorter forms in which they are likely to come back.

    A lone word in lower case is taken only if it is not `ordinary`, so Mr Ward's name does not
    spread to a hospital ward. With `exact`, no shorter forms are made.
    """

    def __init__(
        self,
        names: Iterable[tuple[str, str]],
        ordinary: Ordinary | None = None,
        *,
        exact: bool = False,
    ) -> None:
        self._ordinary, self._exact = ordinary or (lambda word: True), exact
        self._labels: dict[tuple[str, ...], str] = {}
        self._written: set[tuple[str, ...]] = set()
        self._calling: set[str] = set()
        # People first: a word that is both a surname and a place is treated as the graver.
        for name, label in sorted(set(names), key=lambda pair: (pair[1] != labels.PERSON, pair)):
            whole = tuple(words(name))
            if label == labels.PERSON and not name.isupper():
                self._written.update((word,) for word in whole if word not in _NEVER_ALONE)
            for form in [whole] if exact and whole else self._forms(whole, label):
                self._labels.setdefault(form, label)
            for word in _calling_names(name) if label == labels.PERSON and not exact else ():
                self._calling.add(word)
                self._labels.setdefault((word,), label)
        self._lengths: dict[str, list[int]] = {}
        for form in sorted(self._labels, key=len, reverse=True):
            if len(form) not in (lengths := self._lengths.setdefault(form[0], [])):
                lengths.append(len(form))

    def _forms(self, name: tuple[str, ...], label: str) -> Iterator[tuple[str, ...]]:
        if label in _NOT_SPREAD or len("".join(name)) < (2 if label in NAMED else 4):
            return
        if len(name) > 1 or name[0] not in _NEVER_ALONE:
            yield name
        if label == labels.PERSON:
            parts = [w for w in name if len(w) > 1 and w not in _NEVER_ALONE and not w.isdigit()]
            yield from ((w,) for w in parts if w not in lexicon.PUBLIC_WORDS | lexicon.LAW_WORDS)
            if len(parts) > 1:
                short = lexicon.nicknames(parts[0]) - _NEVER_ALONE
                yield from ((word,) for word in sorted(short) if len(word) > 2)
                clipped = {parts[0][:3], parts[0][:4]} - _NEVER_ALONE
                yield from ((w,) for w in clipped if len(w) > 2 and not self._ordinary(w))
                yield parts[0][0], parts[-1][0]
                yield (parts[0][0] + parts[-1][0],)
        elif label == labels.ORGANIZATION:
            while len(name) > 1 and (name[-1] in lexicon.COMPANY_FORMS or len(name) > 2):
                name = name[:-1]
                if name[-1] not in _NEVER_ALONE and not all(map(self._ordinary, name[:2])):
                    yield name
            if (
                len(name[0]) > 3
                and not self._ordinary(name[0])
                and name[0] not in lexicon.countries()
            ):
                yield name[:1]

    def find(self, text: str) -> list[Span]:
        """The longest form at each place, with neighbouring parts of a person's name joined.

        A policy may keep places, so forms within a place's name are given too.
        """
        tokens = list(WORD.finditer(text))
        folded = [fold_word(token.group()) for token in tokens]
        found: list[Span] = []
        resume = 0
        for index, word in enumerate(folded):
            for length in self._lengths.get(word, ()) if index >= resume else ():
                label = self._labels.get(tuple(folded[index : index + length]))
                if label is None or index + length > len(tokens):
                    continue
                start, end = tokens[index].start(), tokens[index + length - 1].end()
                form = folded[index : index + length]
                if (
                    label == labels.PERSON
                    and len("".join(form)) == 2
                    and tuple(form) not in self._written
                    and not (word in self._calling and text[start:end].istitle())
                ):
                    if not (initials := _INITIALS.match(text, start)) or initials.end() < end:
                        continue
                    end = initials.end()
                elif not self._stands(text[start:end], form, label):
                    continue
                last = found[-1] if found else None
                if (
                    last
                    and label == last.label == labels.PERSON
                    and text[last.end : start] in (" ", "-")
                ):
                    start = found.pop().start
                found.append(Span(start, end, label))
                if label != labels.LOCATION:
                    resume = index + length
                    break
        return found

    def _stands(self, written: str, form: list[str], label: str) -> bool:
        if len(written) > len("".join(form)) + 8 * len(form):
            return False
        if label not in NAMED or not written.islower():
            return True
        full = label == labels.PERSON and sum(len(word) > 1 for word in form) > 1
        rare = [word for word in form if len(word) > 2 and not self._ordinary(word)]
        return full or any(self._exact or _names_in_lower_case(word, label) for word in rare)


def _names_in_lower_case(word: str, label: str) -> bool:
    """The word list lacks "procurement", but that is no short name for the Procurement Unit."""
    abstract = label == labels.ORGANIZATION and _ABSTRACT.search(word)
    return not (abstract or label == labels.MISC or word in PARTICLES)


def _calling_names(name: str) -> set[str]:
    """Forms of a given name that look like initials or a particle, but for their case: Jo, Di, Des, Ben."""
    written = [word for word in WORD.findall(name) if fold_word(word) not in TITLES]
    if len(written) < 2 or written[0].islower():
        return set()
    given = fold_word(written[0])
    forms = {given, given[:3], *lexicon.listed_nicknames(given)} - _GRAMMAR
    return {word for word in forms if len(word) == 2 or word in PARTICLES}
