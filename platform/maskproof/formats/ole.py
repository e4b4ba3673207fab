"""An OLE file: an object embedded in Word, an older Office document, or an Outlook message."""

import io
import struct

from maskproof.core.errors import UnscorableError
from maskproof.formats import binary
from maskproof.formats.part import DAMAGED, Collector

_PLACE = "embedded object"
_PACKAGED_FILE = "\x01Ole10Native"
_OUTLOOK_ATTACHMENT = "__substg1.0_37010102"
_WHOLE_FILES = ("package", "contents", _OUTLOOK_ATTACHMENT)
# The streams that hold what a person wrote. The others are full of font and style names.
_PROSE_STREAMS = ("WordDocument", "Workbook", "Book", "PowerPoint Document", "__substg1.0_")
_BOILERPLATE_STREAMS = ("\x01CompObj", "\x03ObjInfo")
_ENCRYPTION_STREAMS = ("EncryptedPackage", "EncryptedSummary")
_EXCEL_PASSWORD_RECORD = b"\x2f\x00"


def collect(data: bytes, found: Collector) -> None:
    for name, content in _streams(data, found):
        if _is_encrypted(name, content):
            raise UnscorableError(
                "a file inside this one has a password, so it cannot be checked. Remove it."
            )
        if name == _PACKAGED_FILE:
            _add_packaged_file(content, found)
        elif name.lower() in _WHOLE_FILES or binary.is_container(content):
            found.add_file(_PLACE, "", content)
        elif name.startswith(_PROSE_STREAMS):
            found.add(_PLACE, "prose", binary.strings(content))
        elif name not in _BOILERPLATE_STREAMS:
            found.add(_PLACE, "markup", binary.strings(content))


def _streams(data: bytes, found: Collector) -> list[tuple[str, bytes]]:
    import olefile

    streams = []
    try:
        with olefile.OleFileIO(io.BytesIO(data), raise_defects=olefile.DEFECT_INCORRECT) as file:
            for path in file.listdir():
                found.allowance.spend(file.get_size(path))
                streams.append((path[-1], file.openstream(path).read()))
    except (OSError, ValueError, IndexError, OverflowError, RecursionError, struct.error):
        raise UnscorableError(DAMAGED) from None
    return streams


def _is_encrypted(name: str, content: bytes) -> bool:
    if name == "WordDocument":
        flags = int.from_bytes(content[10:12], "little")
        return bool(flags & 0x0100)
    if name == "Workbook":
        # The password record comes straight after the first, which has 20 bytes.
        return content[20:22] == _EXCEL_PASSWORD_RECORD
    return name in _ENCRYPTION_STREAMS


def _add_packaged_file(content: bytes, found: Collector) -> None:
    """The stream holds a label, the file's path, a temporary path, the file, and the paths again."""
    try:
        label, path, after_path = content[6:].split(b"\0", 2)
        temporary_path, after_paths = after_path[8:].split(b"\0", 1)
        (size,) = struct.unpack_from("<I", after_paths)
    except (ValueError, struct.error):
        raise UnscorableError(DAMAGED) from None
    data = after_paths[4 : 4 + size]
    if len(data) < size or not label:
        raise UnscorableError(DAMAGED)
    name = label.decode("cp1252", "replace")
    found.add(_PLACE, "prose", name)
    paths = b"\0".join([path, temporary_path, after_paths[4 + size :]])
    found.add(_PLACE, "markup", binary.strings(paths))
    found.add_file(_PLACE, name, data)
