"""Walks every object of a PDF file, those that nothing refers to included."""

import base64
import html
from typing import Any
from urllib.parse import unquote

import pikepdf
import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats import binary, pictures, xml_tree, xmp
from maskproof.formats.part import ELSEWHERE, Collector
from maskproof.formats.pdf.drawings import Drawing
from maskproof.formats.pdf.strings import place_of

# These hold a tree or a table, whose entries belong to the key above them.
_TREE_KEYS = ("/Dests", "/EmbeddedFiles", "/AP", "/CharProcs", "/ColorSpace")
_BRANCH_KEYS = ("/Names", "/Kids", "/Limits")
# A name object is most often one of the format's own words. Under these keys a user chose it.
_CHOSEN_NAME_KEYS = ("/V", "/DV", "/Dest", "/D")
_STANDARD_NAME = regex.compile(r"Off|On|Yes|XYZ|Fit[BHVR]{0,2}")
_RICH_TEXT_KEYS = ("/RC", "/RV")
# How "bplist" starts in base 64. Apple's viewer keeps a second copy of each comment so.
_APPLE_ARCHIVE = regex.compile(r"YnBsaXN0(?:[A-Za-z0-9+/]{4})*")
_TEXT_STREAM_KEYS = ("/JS", "/V", "/DV", "/RV", "/RC")
_PLUMBING_KEYS = frozenset(
    """
    /FontFile /FontFile2 /FontFile3 /ToUnicode /CIDSet /CIDToGIDMap /CharProcs /Encoding
    /ColorSpace /JBIG2Globals /Thumb
    """.split()
)
# A stream with one of these is a font, a colour profile, a function or a shading.
_PLUMBING_ENTRIES = ("/Length1", "/N", "/FunctionType", "/ShadingType")
_PLUMBING_TYPES = ("/XRef", "/ObjStm", "/CMap", "/Type1C", "/CIDFontType0C", "/OpenType")
_MEDIA_KEYS = ("/Sound", "/3DD")
_SHOWS_TEXT = regex.compile(rb"[)>\]]\s*(?:Tj|TJ|'|\")")


class ObjectWalk:
    """Adds the strings and inner files of a PDF file to a collector.

    Text that is drawn needs its fonts to be read. `drawings` lists the streams that draw some,
    other than the pages' own.
    """

    def __init__(self, pdf: Any, found: Collector) -> None:
        self.drawings: list[Drawing] = []
        self._pdf = pdf
        self._found = found
        self._pages = {page.objgen for page in pdf.pages}
        self._visited: set[tuple[int, int]] = set()
        self._in_unused_objects = False

    def run(self) -> None:
        nobody = pikepdf.Dictionary()
        trailer = self._pdf.trailer
        for key, value in trailer.items():
            # The encryption keys are random bytes.
            if key != "/Encrypt":
                self._walk(value, key, trailer)
            elif value.is_indirect:
                self._visited.add(value.objgen)
        self._in_unused_objects = True
        unused = [item for item in self._pdf.objects if self._is_new(item)]
        # A stream comes last, so that it is met first through an object that says what it is.
        for item in sorted(unused, key=lambda item: isinstance(item, pikepdf.Stream)):
            if self._is_new(item):
                self._walk(item, "", nobody)

    def _is_new(self, item: Any) -> bool:
        return isinstance(item, pikepdf.Object) and item.objgen not in self._visited

    def _walk(self, start: Any, start_key: str, start_owner: Any) -> None:
        # A chain of bookmarks can be longer than Python's own stack.
        pending = [(start, start_key, start_owner)]
        while pending:
            item, key, owner = pending.pop()
            if not isinstance(item, pikepdf.Object):
                continue
            if item.is_indirect:
                if item.objgen in self._visited and not isinstance(item, pikepdf.String):
                    continue
                self._visited.add(item.objgen)
            if isinstance(item, pikepdf.String):
                self._add_string(_text(bytes(item)), key, owner)
            elif isinstance(item, pikepdf.Name) and key in _CHOSEN_NAME_KEYS:
                self._add_name(item.unparse(), key, owner)
            elif isinstance(item, pikepdf.Array):
                pending += [(entry, key, owner) for entry in reversed(list(item))]
            elif isinstance(item, pikepdf.Stream):
                self._add_stream(item, key, owner)
                pending += self._entries(item.stream_dict, key="")
                if key == "/AP":
                    # A stamp often leaves its drawing to the forms that it holds.
                    resources = item.get("/Resources", pikepdf.Dictionary())
                    pending.append((resources.get("/XObject"), key, item))
            elif isinstance(item, pikepdf.Dictionary):
                pending += self._entries(item, key)

    def _entries(self, dictionary: Any, key: str) -> list[tuple[Any, str, Any]]:
        if "/EF" in dictionary:
            self._add_attachment(dictionary)
        if "/XFA" in dictionary:
            self._add_xfa_form(dictionary.XFA)
        if key in _TREE_KEYS and ("/Type" in dictionary or "/EF" in dictionary):
            # This is what the tree leads to, such as a page or a file, and no longer the tree.
            key = ""
        entries = []
        for name, value in dictionary.items():
            is_table_of_destinations = key == "/Dests" and name not in (*_BRANCH_KEYS, "/D")
            if is_table_of_destinations:
                self._add_string(name.removeprefix("/"), key, dictionary)
            if key == "/Info" and isinstance(value, pikepdf.String):
                self._add_property(name, _text(bytes(value)), dictionary)
                self._visited.add(value.objgen)
            elif key in _TREE_KEYS:
                entries.append((value, key, dictionary))
            else:
                entries.append((value, name, dictionary))
        return entries

    def _add_property(self, key: str, text: str, properties: Any) -> None:
        if place_of(text, key, properties) == (ELSEWHERE, "markup"):
            self._found.add("document properties", "markup", key.removeprefix("/"))
            self._found.add("document properties", "prose", text)
        else:
            self._add_string(text, key, properties)

    def _add_name(self, written: bytes, key: str, owner: Any) -> None:
        name = unquote(written[1:].replace(b"#", b"%"))
        if not _STANDARD_NAME.fullmatch(name):
            self._add_string(name, key, owner)

    def _add_string(self, text: str, key: str, owner: Any) -> None:
        placed = place_of(text, key, owner)
        if placed is None:
            return
        place, kind = placed
        if place == "link":
            text = unquote(text)
        elif key in _RICH_TEXT_KEYS:
            text = _without_tags(text)
        elif archive := _APPLE_ARCHIVE.match(text):
            text = binary.strings(base64.b64decode(archive[0]))
        self._found.add(place, kind, text)

    def _add_attachment(self, specification: Any) -> None:
        name = specification.get("/UF", specification.get("/F", ""))
        for stream in specification.EF.values():
            if isinstance(stream, pikepdf.Stream):
                self._found.add_file("attachment", str(name), self._read(stream))

    def _add_xfa_form(self, form: Any) -> None:
        """The form is one XML document, which may be cut into several streams."""
        pieces = list(form) if isinstance(form, pikepdf.Array) else [form]
        data = b"".join(self._read(piece) for piece in pieces if isinstance(piece, pikepdf.Stream))
        if data:
            xml_tree.add_everything(xml_tree.parse(data), "form field", self._found)

    def _add_stream(self, stream: Any, key: str, owner: Any) -> None:
        entries = stream.stream_dict
        types = (entries.get("/Type"), entries.get("/Subtype"))
        if "/EmbeddedFile" in types or key in _MEDIA_KEYS:
            self._found.add_file("attachment", "", self._read(stream))
        elif "/Image" in types:
            self._add_picture(stream)
        elif "/Metadata" in types or key == "/Metadata":
            xmp.collect(self._read(stream), self._found)
        elif key in _TEXT_STREAM_KEYS:
            self._add_string(_text(self._read(stream)), key, owner)
        elif key in ("/AP", "/Contents") or "/Form" in types or "/PatternType" in entries:
            self._add_drawing(stream, self._read(stream), key, owner)
        elif not _is_plumbing(stream, key):
            self._add_unknown_stream(stream, key, owner)

    def _add_picture(self, stream: Any) -> None:
        pixels = int(stream.get("/Width", 0)) * int(stream.get("/Height", 0))
        if self._in_unused_objects and pixels > pictures.PAGE_PIXELS:
            raise UnscorableError(
                "the file keeps a scan that no page shows, and its words cannot be read. Save a fresh copy."
            )
        if stream.get("/Filter") in ("/DCTDecode", ["/DCTDecode"]):
            pictures.collect(stream.read_raw_bytes(), self._found)

    def _add_unknown_stream(self, stream: Any, key: str, owner: Any) -> None:
        data = self._read(stream)
        if binary.is_container(data):
            self._found.add_file("embedded object", "", data)
        elif b"BT" in data and _SHOWS_TEXT.search(data):
            self._add_drawing(stream, data, key, owner)
        elif not _is_character_map(data):
            self._found.add(ELSEWHERE, "markup", binary.strings(data))

    def _add_drawing(self, stream: Any, data: bytes, key: str, owner: Any) -> None:
        is_page_content = key == "/Contents" and owner.objgen in self._pages
        if b"BDC" in data or b"DP" in data:
            self._add_marked_content(stream)
        # PDFium gives a passage's /ActualText in place of the characters that are drawn.
        has_substitutes = b"/ActualText" in data
        if _SHOWS_TEXT.search(data) and (has_substitutes or not is_page_content):
            resources = stream.get("/Resources", owner.get("/Resources"))
            plain = data.replace(b"/ActualText", b"/Ignored")
            self.drawings.append(Drawing(plain, resources, is_annotation=key == "/AP"))

    def _add_marked_content(self, stream: Any) -> None:
        """Alt text can stand among the drawing instructions."""
        for instruction in pikepdf.parse_content_stream(stream, "BDC DP"):
            for operand in instruction.operands:
                if isinstance(operand, pikepdf.Dictionary):
                    self._walk(operand, "", operand)

    def _read(self, stream: Any) -> bytes:
        data: bytes = stream.read_bytes(pikepdf.StreamDecodeLevel.specialized)
        self._found.allowance.spend(len(data))
        self._visited.add(stream.objgen)
        return data


def _is_plumbing(stream: Any, key: str) -> bool:
    if key in _PLUMBING_KEYS or any(entry in stream for entry in _PLUMBING_ENTRIES):
        return True
    return stream.get("/Type") in _PLUMBING_TYPES or stream.get("/Subtype") in _PLUMBING_TYPES


def _is_character_map(data: bytes) -> bool:
    return b"begincmap" in data


def _without_tags(rich_text: str) -> str:
    return html.unescape(regex.sub(r"<[^<>]*>", "", rich_text.replace("</p>", "\n")))


def _text(data: bytes) -> str:
    """A PDF string is text in one of the format's encodings, or else binary data."""
    if not binary.is_text(data.rstrip(b"\0")):
        return binary.strings(data)
    return str(pikepdf.String(data)).rstrip("\0")
