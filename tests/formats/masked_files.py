"""Runs a format's writer, with a mask on each of some names."""

import io
import zipfile

import regex

from maskproof.formats.documents import READERS
from maskproof.formats.masking import Masking
from maskproof.formats.writers import WRITERS

STAND_IN = "[PERSON-7]"


def masked(suffix, data, name=r"Orla\s+Venn", stand_in=STAND_IN):
    text = READERS[suffix](data)
    edits = [(*match.span(), stand_in) for match in regex.finditer(name, text)]
    return WRITERS[suffix](data, Masking(text, edits))


def text_of(suffix, data, **masks):
    return READERS[suffix](masked(suffix, data, **masks).data)


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
