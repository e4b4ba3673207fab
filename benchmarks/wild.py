"""What the anonymising pipeline hides, and what else it masks, in each set of DATA/wild.

usage: python benchmarks/wild.py DATA [SET ...] [SETTING=VALUE ...] [--half tune] [--errors names]

Settings are those of `maskproof anonymize`, so `detector=presidio second_scan=false` runs a peer.
Even rows are for tuning, and odd rows for reporting.

A mention is hidden if no word of it is left; an address with numbers, if none of those is left.
A document that is refused hides nothing. Unlabelled words are counted twice: as "words", which have
no digit, and as "tokens", with the numbers. Several sets leave their dates, amounts and case numbers
unlabelled, and the default policy masks those on purpose.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from harness import read_lines

from maskproof import anonymize_text
from maskproof.core.errors import UnscorableError
from maskproof.core.spans import Coverage, touching
from maskproof.core.text import WORD
from maskproof.core.types import Mask

HALVES = {"tune": 0, "report": 1}
NAMES, OTHERS, WORDS, NUMBERS = KINDS = ("names", "others", "words", "numbers")
UNLABELLED = (WORDS, NUMBERS)
CONTEXT = 40


class Case(NamedTuple):
    """A name, another direct identifier or an unlabelled word or number, and whether it was masked."""

    kind: str
    label: str
    start: int
    end: int
    masked: bool

    @property
    def is_error(self) -> bool:
        return self.masked if self.kind in UNLABELLED else not self.masked


def cases(row: dict[str, Any], masks: tuple[Mask, ...]) -> Iterator[Case]:
    text = row["text"]
    masked = Coverage((mask.start, mask.end) for mask in masks)
    for span in row["spans"]:
        if span["identifier"] == "direct":
            kind = NAMES if span["label"] == "PERSON" else OTHERS
            hidden = all(masked.covers(*word) for word in telling_words(text, span))
            yield Case(kind, span["label"], span["start"], span["end"], hidden)
    labelled = Coverage((span["start"], span["end"]) for span in row["spans"])
    for word in WORD.finditer(text):
        if not labelled.touches(*word.span()):
            over = touching(masks, *word.span())
            kind = NUMBERS if has_a_digit(word[0]) else WORDS
            yield Case(kind, over[0].label if over else "", *word.span(), bool(over))


def has_a_digit(word: str) -> bool:
    return any(map(str.isdigit, word))


def telling_words(text: str, span: dict[str, Any]) -> list[tuple[int, int]]:
    words = list(WORD.finditer(text, span["start"], span["end"]))
    numbers = [word for word in words if has_a_digit(word[0])]
    return [word.span() for word in (numbers if span["label"] == "ADDRESS" and numbers else words)]


def print_errors(row: dict[str, Any], masks: tuple[Mask, ...], errors: list[Case]) -> None:
    """A missed mention is shown with what is left of it, and a needless mask once, whole."""
    text = row["text"]
    masked = Coverage((mask.start, mask.end) for mask in masks)
    shown = set()
    for case in errors:
        start, end = case.start, case.end
        if case.kind in UNLABELLED:
            mask = touching(masks, start, end)[0]
            start, end = mask.start, mask.end
        if (start, end) not in shown:
            shown.add((start, end))
            before, after = text[max(0, start - CONTEXT) : start], text[end : end + CONTEXT]
            left = [text[slice(*gap)] for gap in masked.gaps(start, end)]
            place = f"{before}⟦{text[start:end]}⟧{after}"
            print(f"  {row['id']} {case.kind} {case.label} {place!r} {left or ''}")


def measure(rows: list[Any], settings: dict[str, str], listed: list[str]) -> str:
    total: Counter[str] = Counter()
    masked: Counter[str] = Counter()
    refused = 0
    started = time.process_time()
    for row in rows:
        try:
            masks = anonymize_text(row["text"], **settings).masks
        except UnscorableError:
            masks = ()
            refused += 1
        judged = list(cases(row, masks))
        total.update(case.kind for case in judged)
        masked.update(case.kind for case in judged if case.masked)
        print_errors(row, masks, [case for case in judged if case.is_error and case.kind in listed])
    for counts in (total, masked):
        counts["tokens"] = counts[WORDS] + counts[NUMBERS]
    shares = [
        f"{kind} {masked[kind] / total[kind]:.3f} of {total[kind]}" if total[kind] else f"{kind} -"
        for kind in (NAMES, OTHERS, WORDS, "tokens")
    ]
    seconds = time.process_time() - started
    return "".join(f"{share:22}" for share in shares) + f"{refused} refused, {seconds:.1f} CPU s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("words", nargs="*", help="settings, and the beginnings of sets' names")
    parser.add_argument("--half", choices=HALVES, help="both, if not given")
    parser.add_argument("--every", type=int, default=1, help="take every nth row of a half")
    parser.add_argument(
        "--errors", choices=KINDS, action="append", default=[], help="list the tuning half's"
    )
    given = parser.parse_intermixed_args()
    settings = dict(word.split("=", 1) for word in given.words if "=" in word)
    sets = tuple(word for word in given.words if "=" not in word)
    for path in sorted((given.data / "wild").glob("*.jsonl")):
        if sets and not path.stem.startswith(sets):
            continue
        for half in [given.half] if given.half else HALVES:
            rows = read_lines(path)[HALVES[half] :: 2 * given.every]
            figures = measure(rows, settings, given.errors if half == "tune" else [])
            print(f"{path.stem:14}{half:8}{figures}", flush=True)


if __name__ == "__main__":
    main()
