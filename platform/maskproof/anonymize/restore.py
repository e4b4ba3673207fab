"""Puts real names back into new text, such as a model's answer, whole or as it streams in."""

from collections.abc import Iterable, Iterator, Mapping

import regex

_DASH = r"\\?[-_‑–]"
_CONTACT = rf"(?:(?:{_DASH}| )(?P<contact>(?i:email|handle)\d{{0,3}}))?"
_ALONE, _END = r"(?<![\p{L}\p{N}])", r"(?![\p{L}\p{N}])"
# A placeholder as a model may have rewritten it: [PERSON-1], [person 1], PERSON_1 or Person-1.
_PLACEHOLDER = regex.compile(
    rf"\\?(?P<bracket>\[) ?(?P<label>[A-Za-z][A-Za-z_\\ ]{{0,24}}?) ?(?:{_DASH})? ?"
    rf"(?P<number>\d{{1,9}}){_CONTACT} ?\\?\]"
    rf"|{_ALONE}(?:(?P<label>[A-Za-z]{{2,20}}(?:\\?_[A-Za-z]{{2,10}})?){_DASH}"
    rf"|(?P<label>[A-Z]{{2,20}}(?:_[A-Z]{{2,10}})?) ?)"
    rf"(?P<number>\d{{1,9}})(?:{_DASH}(?P<contact>(?i:email|handle)\d{{0,3}}))?{_END}"
)
_LONGEST = 72


def _key(match: regex.Match[str]) -> str:
    label = regex.sub(r"[^a-z]", "", match["label"].lower())
    return f"{label}-{match['number']}{(match['contact'] or '').lower()}"


def spelling(stand_in: str) -> str:
    """What all the ways of writing one placeholder have in common."""
    match = _PLACEHOLDER.fullmatch(stand_in)
    return _key(match) if match else stand_in


def stand_ins_in(text: str) -> Iterator[str]:
    """The `spelling` of everything in a text that restoring could mistake for a placeholder."""
    return map(_key, _PLACEHOLDER.finditer(text))


class Restorer:
    """Works in one pass, so a restored name is never replaced again.

    A bracketed placeholder that the table does not hold is left as it is, and added to `unknown`.
    """

    def __init__(self, names: Mapping[str, str]) -> None:
        self.unknown: list[str] = []
        bracketed = {
            s: name for s, name in names.items() if s.startswith("[") and _PLACEHOLDER.fullmatch(s)
        }
        self._placeholders = {spelling(stand_in): name for stand_in, name in bracketed.items()}
        self._literals = {
            w: name
            for s, name in names.items()
            if s.strip() and s not in bracketed
            for w in (s.upper(), s)
        }
        self._reach = max([_LONGEST, *(len(literal) + 1 for literal in self._literals)])
        self._pattern = _PLACEHOLDER
        if self._literals:
            either = rf"{_ALONE}(?P<literal>\L<literals>){_END}|{_PLACEHOLDER.pattern}"
            self._pattern = regex.compile(either, literals=list(self._literals))

    def __call__(self, text: str) -> str:
        return "".join(self.stream([text]))

    def stream(self, pieces: Iterable[str]) -> Iterator[str]:
        """Yields each line as it ends. Within a line, it holds back what could be half a stand-in."""
        buffer, start = "", 0
        for piece in pieces:
            buffer += piece
            done, start = self._settle(
                buffer, start, max(buffer.rfind("\n") + 1, len(buffer) - self._reach)
            )
            if done:
                yield done
                # One character stays, to show whether the next one begins a word.
                buffer, start = buffer[start - 1 :], 1
        yield self._settle(buffer, start, len(buffer))[0]

    def _settle(self, buffer: str, start: int, limit: int) -> tuple[str, int]:
        """The restored text from `start` to about `limit`, and where it really ends."""
        done = []
        for match in self._pattern.finditer(buffer, start):
            if match.start() >= limit:
                break
            done += [buffer[start : match.start()], self._name(match)]
            start = match.end()
        return "".join([*done, buffer[start : max(start, limit)]]), max(start, limit)

    def _name(self, match: regex.Match[str]) -> str:
        if not match["label"]:
            return self._literals[match[0]]
        name = self._placeholders.get(_key(match))
        if name is None and match["bracket"] and match[0] not in self.unknown:
            self.unknown.append(match[0])
        return match[0] if name is None else name


def restore(text: str, names: Mapping[str, str]) -> str:
    return Restorer(names)(text)
