"""Writes each released document into a file, and has the leak check read that file before it may go."""

from collections.abc import Callable, Sequence
from pathlib import Path

import regex
from msgspec.structs import replace

from maskproof.core.errors import InputError, UnscorableError
from maskproof.core.masks import edits_of
from maskproof.core.progress import Track, untracked
from maskproof.core.text import printable
from maskproof.core.types import IN_THE_TEXT, FilePart, Finding, Mask, Record, Supplied, Value
from maskproof.formats import documents, stored
from maskproof.formats.masking import Masking
from maskproof.formats.part import lines_of
from maskproof.formats.parts import parts_in
from maskproof.formats.writers import WRITERS
from maskproof.lang.vocabulary import in_dictionary
from maskproof.leaks import reasons
from maskproof.leaks.checker import language_to_check
from maskproof.publish.originals import Format, Original

# Gives the released records of a matter their findings.
Check = Callable[[list[Record]], list[Record]]

_NEW_LINES = "text as it was written"
_NAME = regex.compile(r"\p{Lu}[\p{L}\p{M}\s.'’-]*|\S+@\S+")
_AS_TEXT = "written as plain text, since its format cannot be written back"


class Suspect(Value, frozen=True):
    """A finding, and where in its output to look for it."""

    where: str
    finding: Finding


class Draft(Value, frozen=True):
    """A document's file, unless it is `held` back for the cause given.

    `detail` may quote the document. `pictures` says where the file shows what was not read, and
    `notes` what else sets it apart from its original.
    """

    original: Original
    held: str = ""
    detail: str = ""
    masks: tuple[Mask, ...] = ()
    suffix: str = ".txt"
    content: bytes = b""
    suspects: tuple[Suspect, ...] = ()
    pictures: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class _Unchecked(Value, frozen=True):
    """A draft with its text and its parts, as they read from the file."""

    draft: Draft
    text: str = ""
    parts: tuple[FilePart, ...] = ()


def drafts_of(
    originals: Sequence[Original],
    records: Sequence[Record],
    format: Format,
    check: Check,
    track: Track = untracked,
) -> list[Draft]:
    """A draft for each of a matter's originals, from its record."""
    pairs = list(zip(originals, records, strict=True))
    shown = track("Writing files", pairs) if format == "same" else pairs
    unchecked = [_written(original, record, format) for original, record in shown]
    with_parts = [
        replace(record, supplied=Supplied(parts=written.parts))
        for record, written in zip(records, unchecked, strict=True)
    ]
    return [
        _judged(written, record, format)
        for written, record in zip(unchecked, check(with_parts), strict=True)
    ]


def _written(original: Original, record: Record, format: Format) -> _Unchecked:
    if record.release is None:
        return _Unchecked(Draft(original, held=record.failure_cause))
    as_text = Draft(
        original,
        masks=record.release.masks,
        content=(original.mark + record.release.text).encode(),
    )
    suffix = stored.suffix_of(Path(original.file)) if original.file else None
    if format == "text":
        return _Unchecked(as_text)
    if suffix in documents.PLAIN_SUFFIXES:
        return _Unchecked(replace(as_text, suffix=suffix or as_text.suffix))
    if suffix not in WRITERS:
        return _Unchecked(replace(as_text, notes=(_AS_TEXT,)))
    try:
        return _in_its_format(replace(as_text, suffix=suffix), record)
    except (UnscorableError, InputError) as error:
        cause = str(error).removeprefix(f"{original.file}: ")
    except OSError as error:
        cause = f"the file cannot be opened to be written back ({error.strerror}). Check its path."
    except Exception as error:
        # A library may fail on an odd file in any way, and its message may quote the file.
        cause = f"writing the file failed with {type(error).__name__}. Save it again, or use format=text."
    return _Unchecked(Draft(original, held=cause))


def _in_its_format(draft: Draft, record: Record) -> _Unchecked:
    assert record.release is not None
    masking = Masking(record.document.text, edits_of(draft.masks), language_to_check(record))
    written = WRITERS[draft.suffix](stored.content(Path(draft.original.file)), masking)
    text = documents.READERS[draft.suffix](written.data)
    if not text.strip():
        raise UnscorableError("none of the file's text can be seen, so nothing is left to release.")
    parts = parts_in(written.data, draft.suffix)
    # With hidden text gone, or a heading masked only once, the file may not read as was planned.
    planned = set(lines_of(record.release.text))
    if new_lines := [line for line in lines_of(text) if line not in planned]:
        parts.append(FilePart(_NEW_LINES, "\n".join(new_lines), "markup"))
    notes = (f"left out: {', '.join(sorted(written.left_out))}",) if written.left_out else ()
    pictures = tuple(dict.fromkeys(written.pictures))
    draft = replace(draft, content=written.data, pictures=pictures, notes=notes)
    return _Unchecked(draft, text, tuple(replace(p, text=printable(p.text)) for p in parts))


def _judged(written: _Unchecked, record: Record, format: Format) -> Draft:
    draft = written.draft
    if draft.held or record.release is None:
        return draft
    planned = record.release.text
    suspects = []
    for finding in record.findings or ():
        if finding.place == _NEW_LINES and not _is_more_often(finding.quote, written.text, planned):
            continue
        if format == "same" and _fails(finding, record):
            cause = f"the written file fails the leak check ({finding.place}: {finding.reason})."
            return Draft(draft.original, held=cause, detail=quoted(finding))
        where = finding.place
        if finding.place == IN_THE_TEXT and not written.text:
            where = f"line {planned.count(chr(10), 0, finding.start) + 1}"
        suspects.append(Suspect(where, finding))
    return replace(draft, suspects=tuple(suspects))


def _is_more_often(quote: str, text: str, planned: str) -> bool:
    """What the planned text holds as often has been judged there, with all that is known of its place."""
    quote, text, planned = ("".join(words.split()) for words in (quote, text, planned))
    return text.count(quote) > planned.count(quote)


def _fails(finding: Finding, record: Record) -> bool:
    """Nobody reads a file's parts, so any leak there counts.

    In its text only a name does. A code may be a statute's, and "Page" may be just the word.
    """
    if finding.level != "leak":
        return False
    if finding.place != IN_THE_TEXT or finding.reason in (reasons.SUBJECT, reasons.ALWAYS):
        return True
    is_a_word = in_dictionary(finding.quote, language_to_check(record))
    return _NAME.fullmatch(finding.quote) is not None and not is_a_word


def quoted(finding: Finding) -> str:
    return f'"{" ".join(finding.quote.split())}" in "{finding.context}"'
