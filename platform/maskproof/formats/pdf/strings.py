"""Says where in a PDF file a string stands, from its key and the dictionary that holds it."""

from typing import Any

import regex

from maskproof.core.types import PartKind
from maskproof.formats.part import ELSEWHERE

Place = tuple[str, PartKind]

_BOILERPLATE_KEYS = frozenset(
    """
    /Producer /CreationDate /ModDate /LastModified /M /Lang /Trapped /CheckSum /DA /DS
    /Registry /Ordering /FontFamily /FontName /BaseFont /CharSet /Panose /ColorSpace /Lookup
    /OutputCondition /OutputConditionIdentifier /RegistryName /PTEX.Fullbanner /GTS_PDFXVersion
    """.split()
)
_PLACEHOLDERS = ("anonymous", "unspecified", "untitled", "(anonymous)", "(unspecified)")
# /Creator should name a program, but some people put their own name there.
_PROGRAM = regex.compile(
    r"pdf|word|office|writer|acrobat|adobe|script|tex\b|scan|mozilla|chrom|reportlab|\d\.\d",
    regex.I,
)
_PLACES_BY_KEY: dict[str, Place] = {
    "/Author": ("author", "author"),
    "/Subject": ("document properties", "prose"),
    "/Keywords": ("document properties", "prose"),
    "/Alt": ("alt text", "prose"),
    "/ActualText": ("alt text", "prose"),
    "/E": ("alt text", "prose"),
    "/V": ("form field", "prose"),
    "/DV": ("form field", "prose"),
    "/RV": ("form field", "prose"),
    "/TU": ("form field", "prose"),
    "/Opt": ("form field", "prose"),
    "/CA": ("form field", "prose"),
    "/Desc": ("attachment", "prose"),
    "/Reason": ("signature", "prose"),
    "/Location": ("signature", "prose"),
    "/ContactInfo": ("signature", "prose"),
    "/URI": ("link", "markup"),
    "/Dest": ("link", "markup"),
    "/D": ("link", "markup"),
    "/JS": ("script", "markup"),
    "/Dests": ("named destination", "markup"),
    "/EmbeddedFiles": ("attachment", "markup"),
}
_FILE_NAME_KEYS = ("/F", "/UF", "/DOS", "/Unix", "/Mac")
_COMMENT_KEYS = ("/Contents", "/RC", "/Subj", "/OverlayText")


def place_of(text: str, key: str, owner: Any) -> Place | None:
    """The string's place and kind, or None if it is the format's own boilerplate."""
    if key in _BOILERPLATE_KEYS or text in _PLACEHOLDERS:
        return None
    if key == "/Creator":
        return None if _PROGRAM.search(text) else ("document properties", "markup")
    if key == "/ID" and "/Size" in owner:
        # The file's own id is random bytes.
        return None
    if key in _PLACES_BY_KEY:
        return _PLACES_BY_KEY[key]
    if key == "/Title":
        return ("bookmark" if "/Parent" in owner else "document properties", "prose")
    if key in _FILE_NAME_KEYS:
        return ("attachment", "prose") if "/EF" in owner else ("link", "markup")
    if "/ByteRange" in owner:
        return ("signature", "author" if key == "/Name" else "markup")
    if "/FT" in owner or "/Kids" in owner or owner.get("/Subtype") == "/Widget":
        return ("form field", "markup")
    if key in _COMMENT_KEYS:
        return ("comment", "prose")
    if key == "/T" and "/Rect" in owner:
        return ("comment author", "author")
    if key == "/T" and "/S" in owner:
        return ("alt text", "prose")
    if owner.get("/Type") == "/OCG":
        return ("layer name", "markup")
    return (ELSEWHERE, "markup")
