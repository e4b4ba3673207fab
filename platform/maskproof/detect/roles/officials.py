"""Decides which mentions in a matter are of its judges and counsel, and of nobody else."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from maskproof.core import labels
from maskproof.core.spans import Coverage, unite
from maskproof.core.text import words
from maskproof.core.types import Span
from maskproof.detect.roles.cues import Mention, read_mentions
from maskproof.lang.stretches import main_language

ROLES = (labels.JUDGE, labels.LAWYER)
# How corpora label the people whom a case is about.
_PARTIES = ("PARTY", "PETITIONER", "RESPONDENT", "WITNESS", "OTHER_PERSON")
_PEOPLE = (labels.PERSON, *ROLES, *_PARTIES)

_WITHIN_A_NAME = re.compile(r"\.? *")
# As in "Moloy Kr. Ghosh". After a longer word, a full stop ends a sentence.
_LONGEST_ABBREVIATION = 2

# The folded words of a name, with its initials.
_Name = tuple[str, ...]


@dataclass(frozen=True)
class _Use:
    """One mention of a name. `text` is the place of its text in the matter."""

    text: int
    mention: Mention
    name: _Name


def officials_in(
    texts: Sequence[str],
    found: Sequence[Sequence[Span]],
    roles: Collection[str],
    protected: Iterable[str] = (),
) -> list[list[Span]]:
    """For each text, the mentions of those who hold one of `roles`, each labelled with it.

    A mention's `entity` is its name, folded and without titles.
    Nobody is among them who could be one of the `protected`, or a party or a witness in any text.
    """
    mentions = [_mentions(text, spans) for text, spans in zip(texts, found, strict=True)]
    uses = [
        _Use(index, mention, tuple(words(mention.name)))
        for index, of_text in enumerate(mentions)
        for mention in of_text
        if words(mention.name)
    ]
    people = _People(uses, [tuple(words(name)) for name in protected])
    officials: list[list[Span]] = [[] for _ in texts]
    for use in uses:
        role = people.role_of(use)
        if role in roles:
            mention = use.mention
            officials[use.text].append(Span(mention.start, mention.end, role, " ".join(use.name)))
    return list(map(_with_titles, officials, mentions))


def _mentions(text: str, spans: Sequence[Span]) -> list[Mention]:
    names = unite(s for s in spans if s.label in labels.NOT_PEOPLE or labels.may_be_a_name(s.label))
    mentions = read_mentions(text, _joined(text, names), main_language(text))
    for mention in mentions:
        label = mention.span.label
        mention.is_party |= label in _PARTIES
        if label in ROLES:
            mention.sure = {label}
        elif (
            label in labels.NOT_PEOPLE
            and not mention.titled
            and mention.start == mention.span.start
        ):
            # With no title, it may well be the firm or the town that it was taken for.
            mention.sure.clear()
    return mentions


def _joined(text: str, names: list[Span]) -> list[Span]:
    """A model often cuts a name in two, and gives each half a label."""
    joined: list[Span] = []
    for span in names:
        if joined and _WITHIN_A_NAME.fullmatch(text, joined[-1].end, span.start):
            last = joined[-1]
            last_word = text[last.start : last.end].replace(".", " ").split()[-1:]
            if text[last.end] != "." or len("".join(last_word)) <= _LONGEST_ABBREVIATION:
                label = last.label if last.label in _PEOPLE else span.label
                joined[-1] = Span(last.start, span.end, label)
                continue
        joined.append(span)
    return joined


def _with_titles(officials: list[Span], mentions: list[Mention]) -> list[Span]:
    """Adds the titles beside officials that a detector took for names, such as "C.J."."""
    if not officials:
        return []
    near = Coverage((span.start - len(", "), span.end + len(" , ")) for span in officials)
    titles = [
        Span(mention.start, mention.end, officials[0].label)
        for mention in mentions
        if not mention.name and near.touches(mention.start, mention.end)
    ]
    return unite([*officials, *titles])


class _People:
    """A matter's names, and the office of each whose bearer surely holds one."""

    def __init__(self, uses: list[_Use], protected: list[_Name]) -> None:
        self._uses: dict[_Name, list[_Use]] = defaultdict(list)
        self._names_with: dict[str, set[_Name]] = defaultdict(set)
        for use in uses:
            self._uses[use.name].append(use)
        for name in (*self._uses, *protected):
            for word in _whole_words(name):
                self._names_with[word].add(name)
        self._parties = {use.name for use in uses if use.mention.is_party}.union(protected)
        self._arguing = {use.name for use in uses if labels.LAWYER in use.mention.acting}
        self._explained = {use.name for use in uses if use.mention.sure}
        self._short_for: dict[_Name, str] = {}
        self._sure = {
            name: role
            for name, of_name in self._uses.items()
            if (role := self._sure_role(name, of_name))
        }

    def role_of(self, use: _Use) -> str:
        """The office of one mention's bearer, or nothing if there is any doubt."""
        mention, name = use.mention, use.name
        if name in self._sure and (mention.sure or mention.titled or _is_full(name)):
            return self._sure[name]
        if name not in self._short_for:
            self._short_for[name] = self._role_of_its_bearers(name)
        role = self._short_for[name]
        # "Mr Ashworth" may be a namesake of Judge Ashworth's. Counsel are called so, as they argue.
        argues = role == labels.LAWYER and name in self._arguing
        return role if argues or role in mention.titled else ""

    def _role_of_its_bearers(self, name: _Name) -> str:
        """A short form is an official's only if nobody else in the matter could be meant."""
        bearers = {other for other in self._akin(name) if _fits(name, other)}
        if bearers & self._parties:
            return ""
        if name not in self._sure:
            bearers.discard(name)
        roles = {self._sure.get(other, "") for other in bearers}
        return roles.pop() if len(roles) == 1 else ""

    def _sure_role(self, name: _Name, uses: list[_Use]) -> str:
        roles = {role for use in uses for role in use.mention.sure}
        if len(roles) != 1 or name in self._parties or not _whole_words(name):
            return ""
        (role,) = roles
        for other in self._akin(name):
            could_be_one = _fits(name, other) or _fits(other, name)
            if other == name or not could_be_one:
                continue
            # A party who is known by a surname alone is not, for that, the judge of a full name.
            only_a_namesake = role == labels.JUDGE and _is_full(name) and not _is_full(other)
            if other in self._parties and not only_a_namesake:
                return ""
            if not _is_full(name) and _is_full(other) and other not in self._explained:
                return ""
        if role == labels.JUDGE and not self._mostly_judges(name):
            return ""
        # A caption names the parties first, and may give no cue. Counsel may be one of them.
        first = uses[0].mention
        if _is_full(name) and not (first.sure or first.titled or first.acting):
            return ""
        return role

    def _mostly_judges(self, name: _Name) -> bool:
        """A judge whom no heading names must be judging in at least half of their mentions."""
        forms = (other for other in self._akin(name) if _fits(name, other) or _fits(other, name))
        mentions = [use.mention for form in forms for use in self._uses.get(form, ())]
        if any(mention.sure and not mention.inferred for mention in mentions):
            return True
        return 2 * sum(bool(mention.sure) for mention in mentions) >= len(mentions)

    def _akin(self, name: _Name) -> set[_Name]:
        return {other for word in _whole_words(name) for other in self._names_with[word]}


def _whole_words(name: _Name) -> list[str]:
    return [word for word in name if len(word) > 1]


def _is_full(name: _Name) -> bool:
    return len(name) > 1


def _fits(short: _Name, full: _Name) -> bool:
    """Whether each word of one name is a word of another, or its initial, in any order."""
    unmatched = list(full)
    for word in sorted(short, key=len, reverse=True):
        partner = word if word in unmatched else _by_initial(word, unmatched)
        if partner is None:
            return False
        unmatched.remove(partner)
    return True


def _by_initial(word: str, others: list[str]) -> str | None:
    fitting = (o for o in others if o[0] == word[0] and (len(o) == 1 or len(word) == 1))
    return next(fitting, None)
