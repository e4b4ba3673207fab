"""Judges whether letters that spell a secret are that secret, or something spelt alike."""

from dataclasses import dataclass

import regex

from maskproof.core.text import fold_word
from maskproof.core.types import Level
from maskproof.leaks import reasons
from maskproof.leaks.keys import LOCAL_DIGITS, Key, Shape
from maskproof.leaks.letters import Letters
from maskproof.leaks.secrets import Kind
from maskproof.leaks.wording import STAND_IN_WORDS, Wording

# On the Zipf scale. A rare word is hardly ever anything but the name; "will" and "may" are commonest.
RARE, _COMMON, _VERY_COMMON, _COMMONEST = 2.5, 3.6, 4.6, 5.3
# A shorter name turns up by chance: inside another word, or misspelt.
SHORTEST_INSIDE, SHORTEST_MISSPELT = 4, 5
_WIDEST_GAP = 3
_SENTENCE_BREAK = regex.compile(r"[.!?:\n]")
# What joins the words of a path, a URL or a user name.
_JOINTS = frozenset("/\\_.@=+~")


@dataclass(frozen=True)
class Reading:
    """Reads by the words of one language."""

    words: Wording

    def judge(self, text: Letters, key: Key, start: int, end: int) -> Level | None:
        """How sure it is that a stretch of letters is the secret, and not something spelt alike."""
        first, last = text.pieces_under(start, end)
        if not text.are_whole(start, end):
            return self._inside_a_word(text, key, first, last)
        gaps = [" ".join(text.gap_after(piece).split()) for piece in range(first, last)]
        if any(len(gap) > _WIDEST_GAP for gap in gaps):
            return None
        if key.shape is Shape.WHOLE:
            return self._whole(text, key, first, last)
        if key.shape is Shape.USER_NAME:
            one_word = not any(text.gap_after(piece) for piece in range(first, last))
            return "leak" if one_word and self._zipf(key.letters) < RARE else None
        if first == last:
            return self._one_word(text, key, first)
        return self._broken_word(text, key, first, last)

    def _whole(self, text: Letters, key: Key, first: int, last: int) -> Level | None:
        secret = key.secret
        if secret.kind is Kind.PHRASE and secret.level == "suspect":
            # "the bank" is not the Bank that was masked.
            written = text.written[first : last + 1]
            if all(word.islower() and self._zipf(word) >= RARE for word in written):
                return None
            if first == last and self._one_word(text, key, first) != "leak":
                return None
        if secret.kind is Kind.NAME and first == last and self._zipf(key.letters) >= _COMMON:
            # Mark Et is not in every market.
            return None
        return "leak"

    def _one_word(self, text: Letters, key: Key, piece: int) -> Level | None:
        """One part of a name. The commoner the word, the more its case and company must show."""
        word, written = text.pieces[piece], text.written[piece]
        frequency = self.frequency(word, written)
        after_a_determiner = piece > 0 and text.pieces[piece - 1] in self.words.grammar.determiners
        stands_out = written.istitle() and not self._opens_a_sentence(text, piece)
        if word in self.words.beside_names or word in STAND_IN_WORDS:
            # A mask often takes in a word such as Advocate, but a subject may really be Mr Judge.
            if key.secret.reason == reasons.MASKED_ELSEWHERE:
                return None
            return "suspect" if stands_out or self._is_titled(text, piece) else None
        if self._is_titled(text, piece):
            return "leak"
        if word in self.words.months and any(
            near.isdigit() for near in text.pieces[max(0, piece - 1) : piece + 2]
        ):
            return None
        if len(word) > 2 and frequency < _COMMONEST and not self._is_a_word(word, written):
            return "leak"
        if stands_out and after_a_determiner and self.words.grammar.capitalises_nouns:
            return "suspect"
        if stands_out:
            return "leak" if frequency < _COMMONEST else "suspect"
        given_name = word in self.words.given_names
        if frequency >= _COMMONEST and (written.islower() or not given_name):
            return None
        if not written.islower():
            return "leak" if frequency < _COMMON or given_name else "suspect"
        if _is_joined(text, piece):
            # Programs have names such as btn_green, and paths such as /page/2.
            return "leak" if len(word) > 2 and frequency < _VERY_COMMON else "suspect"
        if len(word) <= 2:
            unknown = frequency < _VERY_COMMON and key.secret.reason == reasons.SUBJECT
            return "suspect" if unknown else None
        # A detector's lone mistake, such as Resident, says nothing of the word in lower case.
        listed = given_name or word in self.words.surnames
        in_doubt = key.secret.reason == reasons.MASKED_ELSEWHERE and " " not in key.secret.text
        return None if after_a_determiner or (in_doubt and not listed) else "suspect"

    def _broken_word(self, text: Letters, key: Key, first: int, last: int) -> Level | None:
        """A name that is spaced out, or hyphenated at a line's end. But "an na" may be two words."""
        pieces = text.pieces[first : last + 1]
        if len(key.letters) < 3:
            return None
        if all(len(piece) == 1 for piece in pieces) or self._is_titled(text, first):
            return "leak"
        if text.written[first].islower() and self._zipf(key.letters) >= _COMMON:
            return None
        hyphenated = all(text.gap_after(piece).strip() in "-‐" for piece in range(first, last))
        spaced = any(text.gap_after(piece) == " " for piece in range(first, last))
        if hyphenated and not spaced:
            return "leak"
        rare_piece = any(self._zipf(piece) < _COMMON for piece in pieces)
        if len(key.letters) < SHORTEST_MISSPELT or not (
            rare_piece or text.written[first].istitle()
        ):
            return None
        return "leak" if rare_piece else "suspect"

    def _inside_a_word(self, text: Letters, key: Key, first: int, last: int) -> Level | None:
        """As in `orlavennlaw`, `ovenn` or `the Venns`. A known word that holds a name is not one."""
        word = text.pieces[first]
        plural = key.shape is Shape.PART and word in (f"{key.letters}s", f"{key.letters}es")
        if plural and text.written[first].istitle() and word not in self.words.beside_names:
            if self._zipf(word) < _COMMON:
                return "leak"
            if self.words.grammar.name_endings:
                return "suspect" if self._is_a_word(word, text.written[first]) else "leak"
            return None if self._opens_a_sentence(text, first) else "suspect"
        if len(key.letters) < SHORTEST_INSIDE or key.shape is Shape.USER_NAME:
            return None
        if key.secret.kind is Kind.CODE:
            long_enough = len(key.letters) >= LOCAL_DIGITS
            adjacent = all(len(text.gap_after(piece)) <= 2 for piece in range(first, last))
            return "leak" if long_enough and adjacent else None
        if first != last:
            phrase = "".join(text.pieces[first : last + 1])
            return "leak" if key.shape is Shape.WHOLE and phrase == f"{key.letters}s" else None
        if self.frequency(word, text.written[first]) >= RARE:
            return None
        if key.shape is Shape.WHOLE:
            return "leak" if key.secret.level == "leak" else None
        if key.letters in self.words.beside_names or self._zipf(key.letters) >= _COMMONEST:
            return None
        return "leak" if len(word) - len(key.letters) <= 2 or _is_joined(text, first) else "suspect"

    def frequency(self, piece: str, written: str) -> float:
        """A piece has lost its accents, without which a language's lists do not know it."""
        return self._zipf(written if _is_only_unaccented(piece, written) else piece)

    def _is_a_word(self, piece: str, written: str) -> bool:
        return self.words.in_dictionary(written if _is_only_unaccented(piece, written) else piece)

    def _zipf(self, word: str) -> float:
        return self.words.zipf(word)

    def _is_titled(self, text: Letters, piece: int) -> bool:
        """A name in lower case needs a title such as Mr, since "the judge will" has one too."""
        if piece == 0 or text.gap_after(piece - 1) not in (" ", ".", ". ", "\n"):
            return False
        in_lower_case = text.written[piece].islower()
        titles = self.words.name_words.honorifics if in_lower_case else self.words.titles
        return text.pieces[piece - 1] in titles

    def _opens_a_sentence(self, text: Letters, piece: int) -> bool:
        """Whether a capital would be there anyway. A party's in "Smith v Jones" is a name's."""
        if self.words.name_words.versus.intersection(text.pieces[piece + 1 : piece + 2]):
            return False
        if piece == 0:
            return True
        before = text.written[piece - 1]
        if len(before) == 1 and before.isupper():
            return False
        return _SENTENCE_BREAK.search(text.gap_after(piece - 1)) is not None


def _is_only_unaccented(piece: str, written: str) -> bool:
    return fold_word(written) == piece


def _is_joined(text: Letters, piece: int) -> bool:
    """Whether a piece is part of a path, a URL or a user name."""
    before = text.gap_after(piece - 1) if piece else " "
    after = text.gap_after(piece) if piece + 1 < len(text.pieces) else " "
    return any(_JOINTS.issuperset(gap) for gap in (before, after))
