"""Searches a text for a matter's secrets, in any form in which they could still be read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

import regex
from rapidfuzz import process
from rapidfuzz.distance import OSA

from maskproof.core.text import words
from maskproof.core.types import Level
from maskproof.lang.en import clues, lexicon
from maskproof.lang.en.titles import TITLES
from maskproof.lang.vocabulary import in_dictionary, zipf
from maskproof.leaks import reasons
from maskproof.leaks.findings import Hit
from maskproof.leaks.letters import Letters, bare
from maskproof.leaks.secrets import Kind, Secret
from maskproof.names.parts import name_parts

# On the Zipf scale. A rare word is hardly ever anything but the name; "will" and "may" are commonest.
_RARE, _COMMON, _COMMONEST = 2.5, 3.6, 5.3
# Shorter keys than these turn up by chance: a code; a name inside a word, or misspelt.
_SHORTEST_CODE, _SHORTEST_INSIDE, _SHORTEST_MISSPELT = 5, 4, 5
# A phone number is known by its last digits, whatever its prefix.
_LOCAL_DIGITS = 7
_WIDEST_GAP = 3
_NOT_NAMES = (
    lexicon.ROLES | lexicon.PUBLIC_WORDS - lexicon.SURNAMES_TOO | clues.BESIDE_NAMES | TITLES
)
_SENTENCE_BREAK = regex.compile(r"[.!?:\n]")
# What joins the words of a path, a URL or a user name.
_JOINTS = frozenset("/\\_.@=+~")
# A word with marks or digits in place of letters: Kowalcz*k, Kowal***, K0walczyk.
_DEFACED = regex.compile(r"(?<![\w*#?])(?=[\w*#?]*\p{L}{2})(?=\p{L}*[\d*#?_]|\d)[\w*#?]{4,40}")
_AFTER_AN_APOSTROPHE = regex.compile(r"(?<=\p{L}['’])\p{L}{3,}")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


class _Form(Enum):
    WHOLE = auto()  # a full name, a code or a phrase
    PART = auto()  # one word of a name
    USER_NAME = auto()  # an initial joined to a name, which counts only as one word


@dataclass(frozen=True)
class _Key:
    letters: str
    form: _Form
    secret: Secret


class Traces:
    """Finds all of a matter's secrets in one pass over a text."""

    def __init__(self, secrets: Iterable[Secret], language: str) -> None:
        import ahocorasick

        self._language = language
        keys: dict[str, list[_Key]] = defaultdict(list)
        for secret in secrets:
            for key in _keys(secret):
                keys[key.letters].append(key)
        self._automaton = ahocorasick.Automaton()
        self._long_parts: dict[str, Secret] = {}
        for letters, alike in keys.items():
            # Of secrets that read alike, the gravest of each form speaks for all.
            alike.sort(key=lambda key: key.secret.level != "leak")
            by_form = {(key.form, key.secret.kind): key for key in reversed(alike)}
            self._automaton.add_word(letters, list(by_form.values()))
            for key in by_form.values():
                if key.form is _Form.PART and len(letters) >= _SHORTEST_INSIDE:
                    self._long_parts[letters] = key.secret
        self._automaton.make_automaton()
        self._near: dict[str, str | None] = {}

    def find(self, source: str) -> list[Hit]:
        if not len(self._automaton):
            return []
        text = Letters(source)
        hits = []
        for last_letter, keys in self._automaton.iter(text.letters):
            for key in keys:
                start, end = last_letter + 1 - len(key.letters), last_letter + 1
                if level := self._judge(text, key, start, end):
                    place = text.in_source(*text.pieces_under(start, end))
                    hits.append(_hit(place, level, key.secret))
        return [*hits, *self._misspelt(text), *self._defaced(source)]

    def _judge(self, text: Letters, key: _Key, start: int, end: int) -> Level | None:
        """How sure it is that a stretch of letters is the secret, and not something spelt alike."""
        first, last = text.pieces_under(start, end)
        if not text.are_whole(start, end):
            return self._inside_a_word(text, key, first, last)
        gaps = [" ".join(text.gap_after(piece).split()) for piece in range(first, last)]
        if any(len(gap) > _WIDEST_GAP for gap in gaps):
            return None
        if key.form is _Form.WHOLE:
            return self._whole(text, key, first, last)
        if key.form is _Form.USER_NAME:
            one_word = not any(text.gap_after(piece) for piece in range(first, last))
            return "leak" if one_word and self._zipf(key.letters) < _RARE else None
        if first == last:
            return self._one_word(text, key, first)
        return self._broken_word(text, key, first, last)

    def _whole(self, text: Letters, key: _Key, first: int, last: int) -> Level | None:
        secret = key.secret
        if secret.kind is Kind.PHRASE and secret.level == "suspect":
            # "the bank" is not the Bank that was masked.
            written = text.written[first : last + 1]
            if all(word.islower() and self._zipf(word) >= _RARE for word in written):
                return None
            if first == last and self._one_word(text, key, first) != "leak":
                return None
        if secret.kind is Kind.NAME and first == last and self._zipf(key.letters) >= _COMMON:
            # Mark Et is not in every market.
            return None
        return "leak"

    def _one_word(self, text: Letters, key: _Key, piece: int) -> Level | None:
        """One part of a name. The commoner the word, the more its case and company must show."""
        word, written = text.pieces[piece], text.written[piece]
        frequency = self._zipf(word)
        stands_out = written.istitle() and not _opens_a_sentence(text, piece)
        if word in _NOT_NAMES or word in clues.STAND_IN_WORDS:
            # A mask often takes in a word such as Advocate, but a subject may really be Mr Judge.
            if key.secret.reason == reasons.MASKED_ELSEWHERE:
                return None
            return "suspect" if stands_out or _is_titled(text, piece) else None
        if _is_titled(text, piece):
            return "leak"
        if len(word) > 2 and frequency < _COMMONEST and not in_dictionary(word, self._language):
            return "leak"
        if stands_out:
            return "leak" if frequency < _COMMONEST else "suspect"
        given_name = word in lexicon.given_names()
        if frequency >= _COMMONEST and (written.islower() or not given_name):
            return None
        if not written.islower():
            return "leak" if frequency < _COMMON or given_name else "suspect"
        if len(word) <= 2:
            return None
        if _is_joined(text, piece):
            return "leak"
        after_a_determiner = piece > 0 and text.pieces[piece - 1] in clues.DETERMINERS
        # A detector's lone mistake, such as Resident, says nothing of the word in lower case.
        listed = given_name or word in clues.surnames()
        in_doubt = key.secret.reason == reasons.MASKED_ELSEWHERE and " " not in key.secret.text
        return None if after_a_determiner or (in_doubt and not listed) else "suspect"

    def _broken_word(self, text: Letters, key: _Key, first: int, last: int) -> Level | None:
        """A name that is spaced out, or hyphenated at a line's end. But "an na" may be two words."""
        pieces = text.pieces[first : last + 1]
        if len(key.letters) < 3:
            return None
        if all(len(piece) == 1 for piece in pieces) or _is_titled(text, first):
            return "leak"
        if text.written[first].islower() and self._zipf(key.letters) >= _COMMON:
            return None
        hyphenated = all(text.gap_after(piece).strip() in "-‐" for piece in range(first, last))
        spaced = any(text.gap_after(piece) == " " for piece in range(first, last))
        if hyphenated and not spaced:
            return "leak"
        rare_piece = any(self._zipf(piece) < _COMMON for piece in pieces)
        if len(key.letters) < _SHORTEST_MISSPELT or not (
            rare_piece or text.written[first].istitle()
        ):
            return None
        return "leak" if rare_piece else "suspect"

    def _inside_a_word(self, text: Letters, key: _Key, first: int, last: int) -> Level | None:
        """As in `orlavennlaw`, `ovenn` or `the Venns`. A known word that holds a name is not one."""
        word = text.pieces[first]
        plural = key.form is _Form.PART and word in (f"{key.letters}s", f"{key.letters}es")
        if plural and text.written[first].istitle() and word not in _NOT_NAMES:
            if self._zipf(word) < _COMMON:
                return "leak"
            return None if _opens_a_sentence(text, first) else "suspect"
        if len(key.letters) < _SHORTEST_INSIDE or key.form is _Form.USER_NAME:
            return None
        if key.secret.kind is Kind.CODE:
            long_enough = len(key.letters) >= _LOCAL_DIGITS
            adjacent = all(len(text.gap_after(piece)) <= 2 for piece in range(first, last))
            return "leak" if long_enough and adjacent else None
        if first != last:
            return None
        if self._zipf(word) >= _RARE:
            return None
        if key.form is _Form.WHOLE:
            return "leak" if key.secret.level == "leak" else None
        if key.letters in _NOT_NAMES or self._zipf(key.letters) >= _COMMONEST:
            return None
        return "leak" if len(word) - len(key.letters) <= 2 or _is_joined(text, first) else "suspect"

    def _misspelt(self, text: Letters) -> Iterator[Hit]:
        """Rare words that are one letter off a name, or are most of its opening."""
        for piece, word in enumerate(text.pieces):
            if word not in self._near:
                self._near[word] = self._nearest(word)
            if name := self._near[word]:
                yield _hit(text.in_source(piece, piece), "suspect", self._long_parts[name])

    def _nearest(self, word: str) -> str | None:
        if len(word) < _SHORTEST_MISSPELT or word in self._long_parts or self._zipf(word) >= _RARE:
            return None
        names = [name for name in self._long_parts if len(name) >= _SHORTEST_MISSPELT]
        close = process.extractOne(word, names, scorer=OSA.distance, score_cutoff=1)
        return close[0] if close else next((n for n in names if n.startswith(word)), None)

    def _defaced(self, source: str) -> Iterator[Hit]:
        """Words in which over half of a name's letters stand where they did."""
        for match in _DEFACED.finditer(source):
            written = match[0].lower().rstrip("?")
            shown = [(index, letter) for index, letter in enumerate(written) if letter.isalpha()]
            if len(shown) == len(written):
                continue
            for name, secret in self._long_parts.items():
                fits = len(name) == len(written) and 2 * len(shown) > len(name)
                if fits and all(name[index] == bare(letter) for index, letter in shown):
                    yield _hit(match.span(), "leak", secret)
                    break

    def _zipf(self, word: str) -> float:
        return zipf(word, self._language)


def _hit(place: tuple[int, int], level: Level, secret: Secret) -> Hit:
    """A trace is no surer than its secret."""
    return Hit(*place, level if secret.level == "leak" else "suspect", secret.reason)


def _is_titled(text: Letters, piece: int) -> bool:
    """A name in lower case needs a title such as Mr, since "the judge will" has one too."""
    if piece == 0 or text.gap_after(piece - 1) not in (" ", ".", ". ", "\n"):
        return False
    return text.pieces[piece - 1] in (clues.HONORIFICS if text.written[piece].islower() else TITLES)


def _opens_a_sentence(text: Letters, piece: int) -> bool:
    if piece == 0:
        return True
    before = text.written[piece - 1]
    after_an_initial = len(before) == 1 and before.isupper()
    return not after_an_initial and _SENTENCE_BREAK.search(text.gap_after(piece - 1)) is not None


def _is_joined(text: Letters, piece: int) -> bool:
    """Whether a piece is part of a path, a URL or a user name."""
    before = text.gap_after(piece - 1) if piece else " "
    after = text.gap_after(piece) if piece + 1 < len(text.pieces) else " "
    return any(_JOINTS.issuperset(gap) for gap in (before, after))


def _keys(secret: Secret) -> Iterator[_Key]:
    if secret.kind is Kind.NAME:
        yield from _name_keys(secret.text, secret)
        return
    letters = bare(secret.text)
    if secret.kind is Kind.PHRASE:
        only_roles = secret.level == "suspect" and _NOT_NAMES.issuperset(words(secret.text))
        if len(letters) > 1 and not only_roles:
            yield _Key(letters, _Form.WHOLE, secret)
        return
    if len(letters) >= _SHORTEST_CODE:
        yield _Key(letters, _Form.WHOLE, secret)
    if letters.isdigit() and len(letters) > _LOCAL_DIGITS:
        yield _Key(letters[-_LOCAL_DIGITS:], _Form.WHOLE, secret)
    user = bare(secret.text.partition("@")[0]) if "@" in secret.text else ""
    if len(user) >= _SHORTEST_CODE:
        yield _Key(user, _Form.USER_NAME, secret)


def _name_keys(name: str, secret: Secret) -> Iterator[_Key]:
    """A name's parts; its two ends in either order; and its surname with an initial."""
    spellings = {name, name.lower().translate(_UMLAUTS)} if not name.isascii() else {name}
    for spelling in sorted(spellings):
        parts = [letters for part in name_parts(spelling) if len(letters := bare(part)) > 1]
        if _NOT_NAMES.issuperset(parts):
            continue
        # O'Neill is as readable without its O.
        for part in (*parts, *map(bare, _AFTER_AN_APOSTROPHE.findall(spelling))):
            yield _Key(part, _Form.PART, secret)
        if len(parts) > 1:
            first, last = parts[0], parts[-1]
            for whole in {"".join(parts), first + last, last + first}:
                yield _Key(whole, _Form.WHOLE, secret)
            for user_name in (first[0] + last, last + first[0], first + last[0]):
                yield _Key(user_name, _Form.USER_NAME, secret)
