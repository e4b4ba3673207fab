"""Brings the XML of a DOCX file down to what its reader sees: changes accepted, and nothing hidden."""

from typing import Any

import regex

from maskproof.formats import concealed, xml_tree
from maskproof.formats.docx.formatting import Styles
from maskproof.formats.masking import BAR, Masking
from maskproof.formats.xml_tree import attribute, local_name, remove, unwrap

_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_DELETIONS = ("del", "moveFrom", "cellDel")
_REMOVED = frozenset(
    """
    Fallback pPrChange rPrChange sectPrChange tblPrChange tblPrExChange tblGridChange trPrChange
    tcPrChange numberingChange cellIns cellMerge moveFromRangeStart moveFromRangeEnd moveToRangeStart
    moveToRangeEnd customXmlInsRangeStart customXmlInsRangeEnd customXmlDelRangeStart
    customXmlDelRangeEnd customXmlMoveFromRangeStart customXmlMoveFromRangeEnd customXmlMoveToRangeStart
    customXmlMoveToRangeEnd commentRangeStart commentRangeEnd commentReference permStart permEnd proofErr
    sdtPr sdtEndPr smartTagPr customXmlPr delText delInstrText fldData extLst hlinkClick hlinkHover
    latentStyles aliases rsid tblCaption tblDescription divId signatureline ink objectDefaults
    extraClrSchemeLst custClrLst
    """.split()
)
_UNWRAPPED = frozenset("ins moveTo sdt sdtContent smartTag customXml".split())
# What is lost with each of these is said to the user.
_LEFT_OUT = {
    "commentReference": "comments",
    "delText": "deleted text",
    "object": "embedded objects",
    "ddList": "drop-down fields",
}
_DRAWINGS = ("{*}drawing", "{*}pict", "{*}object")
# The settings that bear on layout. The others may hold paths, variables, passwords and ids.
_SETTINGS = frozenset(
    """
    zoom mirrorMargins gutterAtTop defaultTabStop autoHyphenation hyphenationZone doNotHyphenateCaps
    evenAndOddHeaders characterSpacingControl footnotePr endnotePr compat mathPr themeFontLang
    clrSchemeMapping decimalSymbol listSeparator
    """.split()
)
# Fields that count, or point within the document. Any other gives way to the text that it shows.
_KEPT_FIELD = regex.compile(
    r"""\s*(?:PAGE|NUMPAGES|SECTION|SECTIONPAGES|SEQ|LISTNUM|AUTONUM(?:LGL|OUT)?|TOC|FORMCHECKBOX
          |(?P<pointing>REF|PAGEREF|NOTEREF)\s+(?P<bookmark>\w+))\b(?P<rest>.*)""",
    regex.VERBOSE | regex.IGNORECASE | regex.DOTALL,
)
_FIELD_FORMAT = regex.compile(
    r"\\\*\s*(?i:MERGEFORMAT(?:INET)?|CHARFORMAT|Arabic|Roman|Alphabetic)"
)
_WORDS_OWN_BOOKMARK = regex.compile(r"_(?:Ref|Toc|Hlk|Hlt)\d+|_GoBack|_top")


def set_text(element: Any, text: str) -> None:
    """Gives an element of a run its edited text. A hyphen is an element of its own."""
    name = local_name(element.tag)
    if name == "noBreakHyphen" and text != "-":
        element.tag = element.tag.removesuffix(name) + "t"
    elif name not in ("t", "delText"):
        return
    del element[:]
    element.text = text
    if "wordprocessingml" in element.tag and text != text.strip():
        element.set(_XML_SPACE, "preserve")


def accept_changes(root: Any, left_out: set[str]) -> None:
    """Also takes off comments, content controls and whatever else only an editor sees."""
    deleted_marks = []
    for element in list(xml_tree.elements(root)):
        name = local_name(element.tag)
        if name in _LEFT_OUT:
            left_out.add(_LEFT_OUT[name])
        if name in _DELETIONS:
            owner = _deleted_by(element)
            remove(element)
            if local_name(owner.tag) == "p":
                deleted_marks.append(owner)
            else:
                remove(owner)
        elif name in _REMOVED or name == "object":
            remove(element)
        elif name in _UNWRAPPED:
            unwrap(element)
    for paragraph in deleted_marks:
        _join_to_next(paragraph)
    for table in list(root.iter("{*}tbl")):
        if table.find("{*}tr") is None:
            remove(table)
    if local_name(root.tag) == "settings":
        root[:] = [
            child for child in root.iterchildren("{*}*") if local_name(child.tag) in _SETTINGS
        ]


def _deleted_by(mark: Any) -> Any:
    """A deletion wraps its runs, but stands among the properties of a paragraph, a row or a cell."""
    owner = mark
    while (parent := owner.getparent()) is not None and local_name(parent.tag).endswith("Pr"):
        owner = parent
    return mark if owner is mark or parent is None else parent


def _join_to_next(paragraph: Any) -> None:
    """The joined paragraph has the number of the first part that has words, as the reader has it."""
    following = next(paragraph.itersiblings("{*}p", "{*}tbl"), None)
    if following is None or local_name(following.tag) != "p":
        return
    if paragraph.find(".//{*}t") is None:
        content = [child for child in paragraph if local_name(child.tag) != "pPr"]
        start = len(following.findall("{*}pPr"))
        following[start:start] = content
    else:
        section = following.find("{*}pPr/{*}sectPr")
        for properties in following.findall("{*}pPr"):
            remove(properties)
        following[0:0] = list(paragraph)
        if section is not None:
            following.find("{*}pPr").append(section)
    remove(paragraph)


def remove_unseen_text(root: Any, styles: Styles, left_out: set[str]) -> None:
    """Hidden text goes. Blacked-out words give way to a bar."""
    for paragraph in list(root.iter("{*}p")):
        inherited, background = styles.of_paragraph(paragraph)
        after_bar = False
        for run in list(paragraph.iter("{*}r")):
            if next(run.iterancestors("{*}p"), None) is not paragraph:
                continue
            place = styles.place_of_run(run, inherited, background)
            if place == concealed.HIDDEN and styles.may_show_pale_text(run, inherited):
                continue
            for element in run.findall("{*}t"):
                if place and (element.text or "").strip():
                    left_out.add(place)
                    is_new_bar = place == concealed.BLACKED_OUT and not after_bar
                    element.text = BAR if is_new_bar else ""
                    after_bar = place == concealed.BLACKED_OUT
                elif not place:
                    after_bar = False


def remove_watermarks(root: Any, left_out: set[str]) -> None:
    """Their words stand in an attribute, where no detector has read them."""
    for path in list(root.iter("{*}textpath")):
        if path.get("string"):
            left_out.add("watermarks")
            remove(drawing_around(path))


def drawing_around(element: Any) -> Any:
    """The drawing that an element is a part of, or else the element itself."""
    drawing = next(element.iterancestors(*_DRAWINGS), element)
    choice = drawing.getparent()
    if choice is not None and local_name(choice.tag) == "Choice":
        return choice.getparent()
    return drawing


def bookmark_name(name: str, masking: Masking) -> str:
    return name if _WORDS_OWN_BOOKMARK.fullmatch(name) else masking.alias(name)


def settle_fields(root: Any, masking: Masking) -> None:
    """Each field's code is read whole, since Word splits it over runs."""
    for field in list(root.iter("{*}fldSimple")):
        key = next((key for key in field.attrib if local_name(key) == "instr"), None)
        if key and (code := _kept_code(field.get(key), masking)):
            field.set(key, code)
        else:
            unwrap(field)
    # For each field that has begun and not ended: its marks, and the pieces of its code.
    open_fields: list[tuple[list[Any], list[Any]]] = []
    for element in list(root.iter("{*}fldChar", "{*}instrText", "{*}t")):
        kind = attribute(element, "fldCharType") or local_name(element.tag)
        if kind == "begin":
            open_fields.append(([element], []))
        elif kind == "t":
            if any(len(marks) == 1 for marks, _ in open_fields):
                remove(element)
        elif not open_fields:
            remove(element)
        elif kind == "instrText":
            open_fields[-1][1].append(element)
        else:
            open_fields[-1][0].append(element)
            if kind == "end":
                marks, pieces = open_fields.pop()
                is_in_a_code = any(len(outer) == 1 for outer, _ in open_fields)
                code = "" if is_in_a_code else "".join(piece.text or "" for piece in pieces)
                _settle(marks, pieces, _kept_code(code, masking))
    for marks, pieces in open_fields:
        _settle(marks, pieces, "")


def _settle(marks: list[Any], pieces: list[Any], code: str) -> None:
    if code:
        pieces[0].text = code
        pieces[0].set(_XML_SPACE, "preserve")
        for form in marks[0]:
            form[:] = form.findall("{*}checkBox")
    for element in pieces[1:] if code else [*marks, *pieces]:
        remove(element)


def _kept_code(code: str, masking: Masking) -> str:
    """The code as it may be released, or nothing."""
    match = _KEPT_FIELD.fullmatch(code)
    if match is None or not masking.is_harmless(_FIELD_FORMAT.sub("", match["rest"])):
        return ""
    if match["bookmark"]:
        return f" {match['pointing']} {bookmark_name(match['bookmark'], masking)}{match['rest']}"
    return code
