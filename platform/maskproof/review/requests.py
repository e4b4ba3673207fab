"""Turns what the page asks for into a decision, or says why it cannot be one."""

import uuid
from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.decisions import FORMAT, Anchor, Decision
from maskproof.core.errors import MaskproofError
from maskproof.core.spans import Coverage, touching
from maskproof.core.types import Mask, Record
from maskproof.corrections import findings
from maskproof.corrections.draft import DraftText
from maskproof.corrections.occurrences import spelling, whole_words
from maskproof.results.readings import reading_of
from maskproof.review.matter import OpenMatter
from maskproof.review.view import is_reviewable

# What a reader may call a mask. The page has a key for each of eleven.
TYPES = {
    labels.PERSON: "Person",
    labels.ADDRESS: "Address",
    labels.ID: "ID number",
    labels.CASE_NUMBER: "Case number",
    labels.PHONE: "Phone",
    labels.EMAIL: "E-mail",
    labels.TERM: "Other identifier",
    labels.ORGANIZATION: "Organisation",
    labels.LOCATION: "Place",
    labels.DATE: "Date",
    labels.MISC: "Other detail",
}
_LONGEST_MASK = 5000
_GONE = "That has changed, perhaps in another tab. The page now shows how it stands."


class RefusedError(MaskproofError):
    """The page shows the message, and nothing is saved."""


class Request(Struct, forbid_unknown_fields=True):
    """`digest` is that of the text which the page shows.

    `other` is the entity to merge with. `place` and `quote` are those of a finding to dismiss.
    """

    row: int
    digest: str
    action: Literal[
        "mask", "keep", "retype", "merge", "split", "dismiss", "flag", "accept", "read", "undo"
    ]
    start: int = 0
    end: int = 0
    everywhere: bool = True
    label: str = ""
    other: str = ""
    place: str = ""
    quote: str = ""
    undoes: str = ""


def decision_for(request: Request, matter: OpenMatter) -> Decision:
    record, text = matter.document(request.row)
    if request.digest != text.owner:
        raise RefusedError("This is no longer the text that the page shows. Reload the page.")
    if not is_reviewable(record):
        raise RefusedError("This document has no release, so there is nothing to correct.")
    if not 0 <= request.start <= request.end <= len(text.text):
        raise RefusedError("That place is not in the text.")
    if request.action in ("mask", "retype") and request.label not in TYPES:
        raise RefusedError("There is no such type.")
    decision = Decision(
        FORMAT,
        uuid.uuid4().hex[:16],
        request.action,
        Anchor(text.owner),
        document=record.document.id,
        where=record.origin.where,
        time=datetime.now(UTC).isoformat(timespec="seconds"),
    )
    match request.action:
        case "read":
            return _read(decision, record, text, matter)
        case "undo":
            if not any(made.id == request.undoes for made in matter.decisions):
                raise RefusedError("That has been undone already.")
            return replace(decision, undoes=request.undoes)
        case "flag":
            return replace(decision, everywhere=False)
        case "dismiss":
            return _dismissal(decision, request, record)
    decision = replace(decision, everywhere=request.everywhere)
    if request.action == "mask":
        return _new_mask(decision, request, record, text)
    if request.action == "keep":
        return _keeping(decision, request, record, text)
    return _on_a_mask(decision, request, text, matter)


def _anchor(text: DraftText, start: int, end: int) -> Anchor:
    return Anchor(text.owner, start, end, text.text[start:end])


def _read(decision: Decision, record: Record, text: DraftText, matter: OpenMatter) -> Decision:
    return replace(
        decision,
        leak=reading_of(record, text, matter.decisions, mended=True).leaked,
        hidden=tuple(Coverage((mask.start, mask.end) for mask in text.masks)),
        supplied=findings.supplied_digest(record),
    )


def _dismissal(decision: Decision, request: Request, record: Record) -> Decision:
    wanted = request.place, request.quote
    meant = [f for f in record.findings or () if (f.place, f.quote) == wanted]
    if not meant:
        raise RefusedError(_GONE)
    if not all(map(findings.may_be_dismissed, meant)):
        raise RefusedError(f"This cannot be dismissed: it is {meant[0].reason}.")
    anchor = replace(decision.anchor, quote=request.quote)
    return replace(decision, anchor=anchor, place=request.place, everywhere=False)


def _new_mask(decision: Decision, request: Request, record: Record, text: DraftText) -> Decision:
    start, end = whole_words(text.text, request.start, request.end)
    if start == end:
        raise RefusedError("Select the words to mask first.")
    if end - start > _LONGEST_MASK:
        raise RefusedError(f"A mask covers at most {_LONGEST_MASK:,} characters. Select less.")
    if text.is_masked(start, end):
        raise RefusedError("That is masked already.")
    before = Coverage((mask.start, mask.end) for mask in findings.uncorrected_masks(record))
    showed = findings.shows_words(text.text, before, start, end)
    return replace(decision, anchor=_anchor(text, start, end), label=request.label, leak=showed)


def _keeping(decision: Decision, request: Request, record: Record, text: DraftText) -> Decision:
    start, end = request.start, request.end
    masks = touching(text.masks, start, end)
    if start == end or any(mask.start < start or mask.end > end for mask in masks):
        raise RefusedError(_GONE)
    for finding, place in () if masks else findings.located(record):
        if place and place[0] < end and place[1] > start and not findings.may_be_dismissed(finding):
            raise RefusedError(f"This cannot be dismissed: it is {finding.reason}.")
    return replace(decision, anchor=_anchor(text, start, end))


def _on_a_mask(
    decision: Decision, request: Request, text: DraftText, matter: OpenMatter
) -> Decision:
    masks = touching(text.masks, request.start, request.end)
    if [(mask.start, mask.end) for mask in masks] != [(request.start, request.end)]:
        raise RefusedError(_GONE)
    (mask,) = masks
    decision = replace(decision, anchor=_anchor(text, mask.start, mask.end))
    if request.action == "accept":
        return decision
    if mask.found_by == "hardening":
        raise RefusedError("Hardening added this mask. It can only be accepted or removed.")
    if request.action == "retype":
        return replace(decision, label=request.label)
    if request.action == "merge":
        return replace(decision, other=_fullest_mention(request.other, mask, matter))
    return _splitting(decision, mask, matter)


def _fullest_mention(entity: str, merged: Mask, matter: OpenMatter) -> Anchor:
    mentions = [
        _anchor(text, mask.start, mask.end)
        for text in matter.texts
        for mask in text.masks
        if mask.entity == entity != merged.entity and mask.found_by != "hardening"
    ]
    if not mentions:
        raise RefusedError(_GONE)
    return max(mentions, key=lambda anchor: len(anchor.quote))


def _splitting(decision: Decision, mask: Mask, matter: OpenMatter) -> Decision:
    """Where two people are written alike throughout, only the mention at hand can be told apart."""
    written = [t.under(m) for t in matter.texts for m in t.masks if m.entity == mask.entity]
    if len(written) == 1:
        raise RefusedError("Nothing else has this stand-in, so there is nothing to split it from.")
    if len(set(map(spelling, written))) == 1:
        return replace(decision, everywhere=False)
    return decision
