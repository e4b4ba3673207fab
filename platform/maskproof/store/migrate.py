"""Reads the files of a format 1 run folder as format 2. Nothing on disk is changed.

Each function takes a file's decoded JSON, and gives what format 2 would hold in its place.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import msgspec

from maskproof.core.masks import apply
from maskproof.core.types import Finder, Mask, Record

Json = dict[str, Any]

# Format 1 knew its attackers by these names alone.
_MODEL = "guess"
_LINK = "link"
_GIVEN = "given"
_ADAPTIVE = "adaptive"
_NEVER_ABLE = (_GIVEN, _ADAPTIVE, "random", "majority")
_HARDENING_STAND_IN = "[DETAIL-"
_RECORD_FIELDS = {"found", *Record.__struct_fields__}


class _Manifest(msgspec.Struct):
    """The fields of format 1's `run.json` from which the new ones follow."""

    public: bool
    attackers: list[str]
    background: str | None
    strong_model: bool
    params: dict[str, str]


def manifest(stored: Json) -> Json:
    old = msgspec.convert(stored, _Manifest)
    kept = {name: value for name, value in stored.items() if name != "strong_model"}
    return kept | {
        "format": 2,
        "able": _able(old),
        "guide": _LINK if _ADAPTIVE in old.attackers else None,
        "guesses_supplied": old.attackers == [_GIVEN],
        "samples": old.public and (old.background is None or _has_built_in_background(old)),
    }


def _able(old: _Manifest) -> list[str]:
    if old.background is None and not old.strong_model:
        return []
    unable = _NEVER_ABLE if old.strong_model else (*_NEVER_ABLE, _MODEL)
    return [name for name in old.attackers if name not in unable]


def _has_built_in_background(old: _Manifest) -> bool:
    """Format 1 could not say that background text was public, so only the generator's is."""
    served = old.background == "served" or any(
        key.endswith("server.base_url") for key in old.params
    )
    invented = old.params.get("data") == "invented"
    return invented and old.params.get("knowledge.path") == "None" and not served


def summary(stored: Json) -> Json:
    return stored | {"format": 2}


@dataclass(frozen=True)
class RecordMigration:
    """Migrates the lines of `records.jsonl`, given what the manifest says of their run.

    `hardened`: it was a harden study. `external`: another tool made its masks. `gold`: the
    corpus's labels stood in for a detector.
    """

    hardened: bool
    external: bool
    gold: bool

    def __call__(self, stored: Json) -> Json:
        """Raises `ValueError` for a record that no run could have written."""
        if not _RECORD_FIELDS.issuperset(stored):
            raise ValueError("the record has an unknown field")
        record = dict(stored)
        _credit(record["document"].get("spans") or (), "gold")

        found = record.pop("found", None)
        if found:
            for spans in found:
                _credit(spans, self._detector)
            record["mentions"] = found[0]
            record["question_mentions"] = found[1:]

        release = record.get("release")
        if release is None:
            return record
        original = record["document"]["text"]
        # Format 1 has no checksum, but its own releases follow from the text and the masks.
        if not self.external and release["text"] != _masked(original, release["masks"]):
            raise ValueError("the release is not what its masks make of the text")
        self._credit_masks(release)
        if self.hardened and record.get("hardening"):
            record["base"] = _before_hardening(original, release)
        elif self.hardened:
            # Hardening failed or never ran, so this text must not be published.
            record["base"] = record.pop("release")
        return record

    @property
    def _detector(self) -> Finder:
        return "gold" if self.gold else "detector"

    def _credit_masks(self, release: Json) -> None:
        _credit((mask for mask in release["masks"] if mask["reason"]), "hardening")
        for masks in (release["masks"], *release["question_masks"]):
            _credit(masks, "supplied" if self.external else self._detector)


def _credit(stretches: Iterable[Json], finder: Finder) -> None:
    """Says what found each span or mask that does not say so yet."""
    for stretch in stretches:
        stretch.setdefault("found_by", finder)


def _before_hardening(original: str, release: Json) -> Json:
    masks = [mask for mask in release["masks"] if not mask["reason"]]
    names = {
        stand_in: name
        for stand_in, name in release["names"].items()
        if not stand_in.startswith(_HARDENING_STAND_IN)
    }
    return release | {"text": _masked(original, masks), "masks": masks, "names": names}


def _masked(original: str, masks: list[Json]) -> str:
    return apply(original, msgspec.convert(masks, list[Mask]))
