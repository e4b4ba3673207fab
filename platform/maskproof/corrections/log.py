"""The corrections file: JSON Lines that are only ever added to."""

import os
from collections.abc import Sequence
from pathlib import Path

import msgspec
from filelock import FileLock

from maskproof.core.decisions import FORMAT, Decision
from maskproof.core.errors import InputError

# Closes a line that a crash cut short, so that it is never mistaken for later damage.
_TORN = b" <cut short>"
_DECISION = msgspec.json.Decoder(Decision)


class _Versioned(msgspec.Struct):
    format: int


class Log:
    """A corrections file, which other threads and processes may be adding to.

    `lines` are all its decisions in order, the undone too. `torn` counts the lines that a crash
    cut short. Nobody was ever told that those had been saved.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines: list[Decision] = []
        self.torn = 0
        self._content = b""
        self._decoded: dict[bytes, Decision] = {}
        self.refresh()

    def refresh(self) -> None:
        """Takes in what has been written since. A file that is not there yet is empty."""
        content = self.path.read_bytes() if self.path.exists() else b""
        if content == self._content:
            return
        *whole, last = content.split(b"\n")
        torn = 0
        if _is_whole(last):
            whole.append(last)
        elif last.strip():
            if not _could_be_torn(last):
                raise self._damaged(len(whole) + 1)
            torn += 1
        lines = []
        for number, line in enumerate(whole, 1):
            if line.rstrip().endswith(_TORN):
                torn += 1
            elif line.strip():
                lines.append(self._decoded.get(line) or self._decode(line, number))
        self.lines, self.torn, self._content = lines, torn, content

    def append(self, decision: Decision) -> None:
        """The decision is on the disk when this returns."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(f"{self.path}.lock", mode=0o600):
            self.refresh()
            is_new = not self._content
            line = _closing(self._content) + msgspec.json.encode(decision) + b"\n"
            handle = os.open(self.path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
            with os.fdopen(handle, "wb") as file:
                if self.path.stat().st_mode & 0o077:
                    self.path.chmod(0o600)
                file.write(line)
                file.flush()
                os.fsync(handle)
            if is_new:
                _sync_folder(self.path.parent)
        self.refresh()

    def _decode(self, line: bytes, number: int) -> Decision:
        try:
            if msgspec.json.decode(line, type=_Versioned).format != FORMAT:
                raise InputError(
                    f"{self.path} was written by a newer maskproof. Upgrade to open it."
                )
            self._decoded[line] = _DECISION.decode(line)
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise self._damaged(number) from None
        return self._decoded[line]

    def _damaged(self, number: int) -> InputError:
        return InputError(
            f"{self.path}, line {number}, is not a decision. The file is damaged, or is no "
            "corrections file. It was left as it is: put back a copy, or mend that line."
        )


def in_force(lines: Sequence[Decision]) -> list[Decision]:
    """The decisions that have not been undone, each once: two files may be joined end to end."""
    undone = {line.undoes for line in lines}
    distinct = {line.id: line for line in lines if line.action != "undo"}
    return [decision for decision in distinct.values() if decision.id not in undone]


def _is_whole(line: bytes) -> bool:
    try:
        msgspec.json.decode(line)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return False
    return True


def _could_be_torn(line: bytes) -> bool:
    """After a power cut, a file system may show zeros in place of what was being written."""
    opening = b'{"format":'
    return opening.startswith(line.rstrip(b"\0")[: len(opening)])


def _closing(content: bytes) -> bytes:
    """What must be written before a new line can begin."""
    last = content.rpartition(b"\n")[2]
    if not last:
        return b""
    return b"\n" if _is_whole(last) or not last.strip() else _TORN + b"\n"


def _sync_folder(folder: Path) -> None:
    """A new file is only on the disk once its name is. Windows has no such call, and needs none."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
