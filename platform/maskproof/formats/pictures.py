"""The captions and credits that a picture carries. Words in its pixels are not read."""

import io
import warnings
from typing import Any

from maskproof.core.errors import UnscorableError
from maskproof.formats import binary, xmp
from maskproof.formats.part import DAMAGED, Collector

# An A4 page at 100 dots to the inch has about this many. A logo has far fewer.
PAGE_PIXELS = 900_000
# Half an A4 page, in square EMUs.
SCAN_AREA = 7_560_000 * 10_692_000 // 2
EMUS_PER_UNIT = {
    "in": 914_400,
    "cm": 360_000,
    "mm": 36_000,
    "pc": 152_400,
    "pt": 12_700,
    "px": 9_525,
}
FILLS_A_PAGE = (
    "a picture fills a page, as a scan does, so its words cannot be read. Run OCR on it first."
)

# A part of a picture: its left, top, right and bottom edges, as shares of the width and height.
Share = tuple[float, float, float, float]
WHOLE: Share = (0, 0, 1, 1)

_PLACE = "picture metadata"
_FORMATS = ("JPEG", "PNG", "GIF", "TIFF", "BMP", "WEBP", "ICO")
# The EXIF tags that hold words, by number. Windows writes its own as UTF-16.
_EXIF_AUTHORS = (0x013B, 0x9C9D, 0xA430)
_EXIF_CAPTIONS = (0x010D, 0x010E, 0x8298, 0x9286, 0x9C9B, 0x9C9C, 0x9C9E, 0x9C9F)
_EXIF_DETAILS = 0x8769
_BOILERPLATE = ("Software", "XML:com.adobe.xmp", "compression")


def collect(data: bytes, found: Collector) -> int:
    """Adds the metadata, and returns the number of pixels, or 0 if the format is not a bitmap."""
    from PIL import Image

    try:
        # Pillow warns of every odd tag, and a user can do nothing about those.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=_FORMATS) as picture,
        ):
            _add_metadata(picture, found)
            return picture.width * picture.height
    except Image.DecompressionBombError:
        raise UnscorableError("a picture is too large to open. Remove it, or shrink it.") from None
    except (OSError, SyntaxError, ValueError):
        # A Windows metafile keeps the words that it draws as plain strings.
        found.add("picture", "markup", binary.strings(data))
        return 0


def collect_or_refuse(data: bytes, found: Collector) -> None:
    """For a picture whose size on the page is not known, so that its pixels must tell."""
    if collect(data, found) > PAGE_PIXELS:
        raise UnscorableError(
            "a picture is as large as a scanned page, and its words cannot be read. Remove it, or run OCR on it."
        )


def collect_preview(name: str, data: bytes, found: Collector) -> None:
    """For a picture of the first page, which may have been taken before the masking."""
    if collect(data, found) and not _is_blank(data):
        found.add("preview picture", "preview", name)


def bare_copy(data: bytes, shown: Share = WHOLE) -> tuple[bytes, str] | None:
    """A bitmap's pixels in a new file, and that file's format: `jpeg` or `png`.

    What lies outside the part that is `shown` is blanked. Any other kind of picture gives None.
    """
    from PIL import Image

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=_FORMATS) as picture,
        ):
            kind = "jpeg" if picture.format == "JPEG" else "png"
            pixels = picture.convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return None
    left, top, right, bottom = (
        round(share * side) for share, side in zip(shown, pixels.size * 2, strict=True)
    )
    kept = pixels.crop((left, top, max(left, right), max(top, bottom)))
    # A transparent pixel may still have a colour, which pasting through the mask leaves behind.
    copy = Image.new("RGBA", pixels.size, (255, 255, 255, 0))
    copy.paste(kept, (left, top), kept.getchannel("A").point(lambda alpha: 255 if alpha else 0))
    file = io.BytesIO()
    (copy.convert("RGB") if kind == "jpeg" else copy).save(file, kind, quality=92)
    return file.getvalue(), kind


def _is_blank(data: bytes) -> bool:
    """Whether a bitmap is all of one shade, as the previews that some programs write are."""
    from PIL import Image, ImageStat

    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as picture:
            return not ImageStat.Stat(picture.convert("L")).var[0]
    except OSError:
        raise UnscorableError(DAMAGED) from None


def _add_metadata(picture: Any, found: Collector) -> None:
    exif = picture.getexif()
    for tag, value in [*exif.items(), *exif.get_ifd(_EXIF_DETAILS).items()]:
        if tag in _EXIF_AUTHORS:
            found.add(_PLACE, "author", _text(value))
        elif tag in _EXIF_CAPTIONS:
            found.add(_PLACE, "prose", _text(value))
    for key, value in picture.info.items():
        if key == "xmp":
            _add_xmp(value, found)
        elif key == "comment" or (isinstance(value, str) and key not in _BOILERPLATE):
            found.add(_PLACE, "markup", _text(value))


def _add_xmp(packet: bytes, found: Collector) -> None:
    try:
        xmp.collect(packet, found)
    except UnscorableError:
        # Picture editors write faulty packets, and a crest must not hold up a judgment.
        found.add(_PLACE, "markup", binary.strings(packet))


def _text(value: object) -> str:
    if isinstance(value, bytes):
        return binary.strings(value)
    return str(value)
