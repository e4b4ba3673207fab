"""A part of a file that its reader does not see, and the collector that gathers such parts."""

from maskproof.core.errors import UnscorableError
from maskproof.core.types import FilePart, PartKind, Value
from maskproof.formats.limits import MAX_CHARACTERS, MAX_INFLATED, TOO_INFLATED, TOO_LONG

# The place of a string that has no better one.
ELSEWHERE = "other data in the file"
DAMAGED = "a part of the file is damaged, so it cannot be checked. Save the file again."
# What programs write when they have no author, or have been told to remove the name.
_NOBODY = frozenset(
    {
        "anonymous",
        "(anonymous)",
        "author",
        "unknown",
        "user",
        "microsoft office user",
        "python-docx",
    }
)


class InnerFile(Value, frozen=True):
    """A file that is kept inside another. Its name may be empty."""

    place: str
    name: str
    data: bytes


class Allowance:
    """How many more bytes may be unpacked from a file and from all the files inside it."""

    def __init__(self) -> None:
        self._left = MAX_INFLATED

    def spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise UnscorableError(TOO_INFLATED)


class Collector:
    """Gathers the strings of one file by place, and the files inside it that are still to read."""

    def __init__(self, allowance: Allowance) -> None:
        self.allowance = allowance
        self._files: dict[bytes, InnerFile] = {}
        # The inner dicts serve as sets that keep their order.
        self._lines: dict[tuple[str, PartKind], dict[str, None]] = {}
        self._characters = 0

    def add(self, place: str, kind: PartKind, text: str) -> None:
        for line in lines_of(text):
            if kind == "author" and line.lower() in _NOBODY:
                continue
            lines = self._lines.setdefault((place, kind), {})
            if line not in lines:
                lines[line] = None
                self._characters += len(line)
        if self._characters > MAX_CHARACTERS:
            raise UnscorableError(TOO_LONG)

    def add_file(self, place: str, name: str, data: bytes) -> None:
        self._files.setdefault(data, InnerFile(place, name, data))

    def inner_files(self) -> list[InnerFile]:
        return list(self._files.values())

    def parts(self) -> list[FilePart]:
        return [
            FilePart(place, "\n".join(lines), kind) for (place, kind), lines in self._lines.items()
        ]


class KnownText:
    """Text that is checked already, so that a second copy of it need not be reported."""

    def __init__(self, text: str) -> None:
        lines = lines_of(text)
        self._lines = set(lines)
        self._words = f" {' '.join(lines)} "

    def without_known_lines(self, text: str) -> str:
        return "\n".join(line for line in lines_of(text) if not self._holds(line))

    def _holds(self, line: str) -> bool:
        # The spaces keep "Ann" from being found in "Annual".
        return line in self._lines or f" {line} " in self._words


def lines_of(text: str) -> list[str]:
    """The lines that are not blank, with single spaces between their words."""
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]
