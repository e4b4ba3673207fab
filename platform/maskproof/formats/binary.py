"""What can be read from bytes that are not text: their signature, and the strings among them."""

import regex

ZIP_SIGNATURE = b"PK\x03\x04"
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
RTF_SIGNATURE = b"{\\rtf"

_CONTROL_BYTE = regex.compile(rb"[\x00-\x08\x0e-\x17]")
_NARROW_STRING = regex.compile(r"[ -~\u00c0-\u017f\u2018-\u201d]{4,}")
# Latin to Arabic. Almost any two bytes are a Chinese character, so those cannot be told from noise.
_WIDE_STRING = regex.compile(r"[ -~\u00a0-\u06ff\u2018-\u201d]{3,}")


def is_text(data: bytes) -> bool:
    """Text has no control bytes, unless it is in UTF-16 and says so."""
    return data.startswith((b"\xfe\xff", b"\xff\xfe")) or not _CONTROL_BYTE.search(data)


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024]


def is_container(data: bytes) -> bool:
    """Whether this is a file that packs its text, so that a search for strings would miss it."""
    return is_pdf(data) or data.startswith((ZIP_SIGNATURE, OLE_SIGNATURE, b"\x1f\x8b"))


def strings(data: bytes) -> str:
    """The runs of printable characters in Windows-1252, UTF-8 or UTF-16, one on each line."""
    runs = _NARROW_STRING.findall(data.decode("cp1252", "replace"))
    runs += _WIDE_STRING.findall(data.decode("utf-8", "replace"))
    # A UTF-16 string may start at an even or an odd byte.
    runs += _WIDE_STRING.findall(data.decode("utf-16-le", "replace"))
    runs += _WIDE_STRING.findall(data[1:].decode("utf-16-le", "replace"))
    return "\n".join(runs)
