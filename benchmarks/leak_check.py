"""How well the leak check works with no labels: `python benchmarks/leak_check.py DATA [LANGUAGE ...]`.

The sets in DATA/wild are audited with their labels removed, and the labels then say which
documents really leak. Rules were tuned on the even rows of each file, so the odd rows stand apart.
"""

import json
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import regex

import maskproof
from maskproof.api import Result
from maskproof.core.masks import apply
from maskproof.core.spans import Coverage
from maskproof.core.types import Mask
from maskproof.lang.packs import LANGUAGES

_TITLES = {"mr", "mrs", "ms", "miss", "dr", "sri", "shri", "smt", "the", "of", "and"}
_TITLES |= {"herr", "herrn", "frau", "mme", "mlle", "me", "sr", "sra", "dra", "de", "da", "do"}


def labelled_rows(data: Path, language: str) -> list[dict]:
    rows = []
    for file in sorted((data / "wild").glob(f"{language}_*.jsonl")):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines()):
            half = "odd" if number % 2 else "even"
            rows.append(json.loads(line) | {"id": f"{file.stem}-{number}", "half": half})
    return rows


def direct_spans(row: dict) -> list[dict]:
    return [span for span in row["spans"] if span["identifier"] == "direct"]


def leaks(row: dict, masks: list[Mask]) -> bool:
    """Whether a word of a direct mention is left or, of an address, a number."""
    masked = Coverage((mask.start, mask.end) for mask in masks)
    for span in direct_spans(row):
        pattern = r"\d+" if span["label"] == "ADDRESS" else r"\d|\w{2,}"
        for word in regex.finditer(pattern, row["text"], pos=span["start"], endpos=span["end"]):
            if word[0].lower() not in _TITLES and not masked.covers(*word.span()):
                return True
    return False


def audit(documents: list[dict], out: Path) -> tuple[Result, dict[str, list[dict]]]:
    """The run, and the findings of each document that has any."""
    settings = {"runtime": "inline", "attacker": "majority", "tracking": {"enabled": False}}
    result = maskproof.audit(documents, out=out, **settings)
    review = json.loads((out / "private/review.json").read_bytes())
    return result, {entry["id"]: entry["findings"] for entry in review if entry["findings"]}


def put_back(row: dict, masks: list[Mask]) -> dict | None:
    """A sound release, as another tool's, with one direct mention unmasked again."""
    if not direct_spans(row):
        return None
    span = random.Random(row["id"]).choice(direct_spans(row))
    kept = [mask for mask in masks if mask.end <= span["start"] or mask.start >= span["end"]]
    if not leaks(row, kept):
        return None
    return {"id": row["id"], "text": row["text"], "released": apply(row["text"], kept)}


def measure(data: Path, language: str, scratch: Path) -> None:
    print(language, flush=True)
    rows = labelled_rows(data, language)
    result, flagged = audit([{"id": r["id"], "text": r["text"]} for r in rows], scratch / "own")
    saved = json.loads((scratch / "own/private/masks.json").read_bytes())
    masks = {key: [Mask(*mask) for mask in listed] for key, listed in saved.items()}
    for half in ("even", "odd"):
        chosen = [row for row in rows if row["half"] == half]
        counts = Counter((leaks(r, masks[r["id"]]), r["id"] in flagged) for r in chosen)
        print(
            f"{half} rows: {len(chosen)} documents; "
            f"{counts[True, True] + counts[True, False]} leak, {counts[True, False]} with no flag; "
            f"{counts[False, True] + counts[False, False]} are sound, {counts[False, True]} flagged"
        )
    for key in ("leak/put_back_caught", "leak/planted_caught"):
        print(f"{key}: {result.metrics[key].value:.3f} of {result.metrics[key].n}")

    # Documents with no finding to begin with, so that a flag can only be for the mention put back.
    sound = [r for r in rows if r["id"] not in flagged and not leaks(r, masks[r["id"]])]
    spoilt = [document for row in sound if (document := put_back(row, masks[row["id"]]))]
    if not spoilt:
        return
    _, caught = audit(spoilt, scratch / "spoilt")
    print(f"one mention put back: {len(caught)} of {len(spoilt)} flagged")
    whole = [
        {"id": r["id"], "text": r["text"], "released": apply(r["text"], masks[r["id"]])}
        for r in sound
    ]
    _, alarms = audit(whole, scratch / "whole")
    print(f"the same releases with none put back: {len(alarms)} of {len(whole)} flagged")


if __name__ == "__main__":
    for code in sys.argv[2:] or LANGUAGES:
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(sys.argv[1]), code, Path(folder))
