"""Writes a masked HTML page anew, from the tags and attributes that are known to be safe."""

import base64
from collections.abc import Mapping
from html import escape
from typing import NamedTuple
from urllib.parse import unquote

from maskproof.formats import concealed, pictures
from maskproof.formats.html import css, styles, tags
from maskproof.formats.html.parts import inline_file
from maskproof.formats.html.text import BLOCK_TAGS, decode, gather, parse
from maskproof.formats.masking import BAR, Masking, Written

_XHTML = "http://www.w3.org/1999/xhtml"
_ENCODING = '<meta charset="utf-8"/>'
_TYPED_INPUTS = ("text", "email", "tel", "date", "number", "url", "search")


def write(data: bytes, masking: Masking) -> Written:
    source = decode(data)
    text = gather(source)
    pieces = {}
    for piece, place in zip(text.body, text.places, strict=True):
        pieces[place] = masking.pen.write(piece, can_hold=place is not None)
    hidden = {piece: masking.pen.write(piece) for piece in text.hidden}
    masking.pen.finish()
    handler = _PageWriter(css.StyleSheet.of_page(source), pieces, hidden, masking)
    parse(source, handler)
    return handler.written


class _Open(NamedTuple):
    """An element that has begun. `written` is its tag in the new page, if it has one."""

    written: str
    look: css.Look
    is_removed: bool


class _PageWriter:
    """Takes the parser's events, as the reader did. `pieces` has each text event's masked text."""

    def __init__(
        self,
        sheet: css.StyleSheet,
        pieces: dict[int, str],
        hidden: dict[str, str],
        masking: Masking,
    ) -> None:
        self.written = Written()
        self._sheet = sheet
        self._pieces = pieces
        self._hidden = hidden
        self._masking = masking
        self._events = 0
        self._lineage: list[set[str]] = [set()]
        self._open = [_Open("", css.Look(), is_removed=False)]
        self._style: list[str] | None = None
        self._has_head = False
        self._output = [f'<!DOCTYPE html>\n<html xmlns="{_XHTML}">']

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        attributes = dict(attributes)
        parent = self._open[-1]
        self._lineage.append(css.selector_names(tag, attributes))
        look = self._sheet.look(self._lineage, attributes, parent.look)
        if loss := tags.REMOVED.get(tag):
            self.written.left_out.add(loss)
        is_removed = parent.is_removed or tag in tags.REMOVED
        written = "" if is_removed or look.is_hidden else self._begin(tag, attributes)
        self._open.append(_Open(written, look, is_removed))
        self._style = [] if tag == "style" and not is_removed else None

    def data(self, text: str) -> None:
        masked = self._pieces.get(self._events, "")
        self._events += 1
        if self._style is not None:
            self._style.append(text)
        if self._open[-1].is_removed:
            return
        place = "" if self._open[-1].written == "title" else self._open[-1].look.place
        if not place or not text.strip():
            self._output.append(escape(masked, quote=False))
        elif self._style is None:
            self.written.left_out.add(place)
            if place == concealed.BLACKED_OUT and self._output[-1] != BAR:
                self._output.append(BAR)

    def end(self, tag: str) -> None:
        if self._style is not None:
            self._output.append(
                f"<style>{styles.sheet(''.join(self._style), self._masking)}</style>"
            )
            self._style = None
        if len(self._open) > 1:
            self._lineage.pop()
            if written := self._open.pop().written:
                self._output.append(f"</{written}>")

    def close(self) -> None:
        self._output += [f"</{element.written}>" for element in self._open[::-1] if element.written]
        self.written.data = "".join([*self._output, "</html>\n"]).encode()

    def _begin(self, tag: str, attributes: dict[str, str]) -> str:
        """Writes what stands for a start tag, and returns the tag that must end it."""
        if tag == "html":
            root = f'<html xmlns="{_XHTML}"{self._attributes(tag, attributes)}>'
            self._output[0] = f"<!DOCTYPE html>\n{root}"
            return ""
        if not self._has_head and tag != "head":
            self._output.append(f"<head>{_ENCODING}</head>")
        encoding = _ENCODING if tag == "head" and not self._has_head else ""
        self._has_head = True
        if tag == "input" and attributes.get("type", "text").lower() in _TYPED_INPUTS:
            self._output.append(
                f" {escape(self._hidden.get(attributes.get('value', '').strip(), ''))} "
            )
        elif tag == "img":
            self._output.append(self._picture(attributes))
        elif tag in tags.VOID:
            self._output.append(f"<{tag}{self._attributes(tag, attributes)}/>")
        elif tag in tags.KEPT or tag in BLOCK_TAGS:
            written = tag if tag in tags.KEPT else "div"
            self._output.append(f"<{written}{self._attributes(tag, attributes)}>{encoding}")
            return written
        return ""

    def _picture(self, attributes: dict[str, str]) -> str:
        """A picture in another file is not released, and its address may hold a name."""
        inline = inline_file(attributes.get("src", ""))
        copy = pictures.bare_copy(inline[1]) if inline else None
        source = ""
        if copy:
            self.written.pictures.append(f"picture {len(self.written.pictures) + 1}")
            source = f' src="data:image/{copy[1]};base64,{base64.b64encode(copy[0]).decode()}"'
        else:
            self.written.left_out.add("pictures in other files, and those that are not bitmaps")
        return f"<img{source}{self._attributes('img', attributes)}/>"

    def _attributes(self, tag: str, attributes: dict[str, str]) -> str:
        kept = ((name, self._value(tag, name, value)) for name, value in attributes.items())
        return "".join(f' {name}="{escape(value)}"' for name, value in kept if value is not None)

    def _value(self, tag: str, name: str, value: str) -> str | None:
        """The attribute's value as it may be released, or None."""
        alias = self._masking.alias
        if name in ("alt", "title"):
            return self._hidden.get(value.strip(), "")
        if name == "style":
            return styles.declarations(value, self._masking) or None
        if name == "class":
            return " ".join(map(alias, value.split()))
        if name == "id" or (tag, name) == ("a", "name"):
            return alias(value)
        if (tag, name) == ("a", "href"):
            if value.startswith("#"):
                return f"#{alias(unquote(value[1:]))}"
            self.written.left_out.add("link targets")
        allowed = tags.VALUES.get("start" if (tag, name) == ("li", "value") else name)
        return value if allowed and allowed.fullmatch(value) else None
