"""Swiss rulings, end to end: `python benchmarks/swiss.py DATA [audit] [masking] [attack]`.

DATA/swiss/rulings.jsonl holds rulings as the court published them, with `A.________` for each party.
Invented names are put back to make an original. `audit` checks the court's release against it, whole
and with one name missed. `masking` lets maskproof mask it. In `attack`, each ruling's facts search
for its reasoning. Any further words are settings for that search, such as another embedder.
"""

import json
import random
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import regex

import maskproof
from maskproof.core.offsets import splice
from maskproof.core.spans import Coverage
from maskproof.core.standins import PARTY
from maskproof.lang.name_lists import listed_names

# So much of a ruling's facts, or of its reasoning, is used. A news item is as short as the last.
CHARACTERS, NEWS_ITEM = 4000, 500
LOCALES = {"de": "de_CH", "fr": "fr_CH", "it": "it_IT"}
QUICK = {"runtime": "inline", "tracking": {"enabled": False}, "controls": False}
CITES_THE_COURT = regex.compile(r"\b(?:BGE|ATF|DTF|BGG|LTF)\b")
FIRM_FOLLOWS = regex.compile(r" (?:AG|SA|GmbH|Sàrl|Sagl|Ltd|Inc)\b")


@dataclass(frozen=True)
class Ruling:
    """`names` gives the place of each stand-in in the `facts`, and the name that it hides."""

    id: str
    language: str
    facts: str
    reasoning: str
    names: list[tuple[int, int, str]]

    @property
    def original(self) -> str:
        return splice(self.facts, self.names)

    def places_in_original(self) -> Iterable[tuple[int, int]]:
        shift = 0
        for start, end, name in self.names:
            yield start + shift, start + shift + len(name)
            shift += len(name) - (end - start)


def rulings(data: Path) -> list[Ruling]:
    found = []
    for line in (data / "swiss/rulings.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        facts, reasoning = map(opening, facts_and_reasoning(row["text"]))
        names = invented_names(facts, row["language"], random.Random(row["id"]))
        if names:
            found.append(Ruling(row["id"], row["language"], facts, reasoning, names))
    return found


def facts_and_reasoning(text: str) -> tuple[str, str]:
    """The reasoning begins with the first later paragraph that cites the court's own law."""
    paragraphs = text.split("\n\n")
    citing = (at for at, paragraph in enumerate(paragraphs) if CITES_THE_COURT.search(paragraph))
    first = next((at for at in citing if at > 0), 1)
    return "\n\n".join(paragraphs[:first]), "\n\n".join(paragraphs[first:])


def opening(text: str, characters: int = CHARACTERS) -> str:
    return text if len(text) <= characters else text[:characters].rpartition(" ")[0]


def invented_names(text: str, language: str, draw: random.Random) -> list[tuple[int, int, str]]:
    """A person is named in full at first, and then as often by the surname alone."""
    given, family = (
        sorted(listed_names([LOCALES[language]], kind)) for kind in ("first_names", "last_names")
    )
    draw.shuffle(family)
    people: dict[str, tuple[str, str]] = {}
    names = []
    for match in PARTY.finditer(text):
        party = match[0].rstrip("_")
        in_full = party not in people or draw.random() < 0.5
        if party not in people:
            people[party] = draw.choice(given), family.pop()
        first, last = people[party]
        is_a_firm = FIRM_FOLLOWS.match(text, match.end())
        names.append((*match.span(), f"{first} {last}" if in_full and not is_a_firm else last))
    return names


def findings(documents: list[dict], out: Path) -> dict[str, list[dict]]:
    maskproof.audit(documents, out=out, attacker="majority", **QUICK)
    review = json.loads((out / "private/review.json").read_bytes())
    return defaultdict(list, {entry["id"]: entry["findings"] for entry in review})


def by_language(title: str, outcomes: Iterable[tuple[str, bool]]) -> dict[str, float]:
    grouped = defaultdict(list)
    for language, outcome in outcomes:
        grouped[language].append(outcome)
    counts = (f"{code} {sum(each)} of {len(each)}" for code, each in sorted(grouped.items()))
    print(f"{title}:", ", ".join(counts), flush=True)
    return {code: sum(each) / len(each) for code, each in grouped.items()}


def audit(chosen: list[Ruling], scratch: Path) -> dict[str, float]:
    """Gives the share of missed names that were called leaks."""
    rows = [{"id": r.id, "text": r.original, "released": r.facts} for r in chosen]
    found = findings(rows, scratch / "published")
    levels = [(r.language, {finding["level"] for finding in found[r.id]}) for r in chosen]
    by_language("as published, said to leak", ((code, "leak" in each) for code, each in levels))
    by_language("as published, flagged", ((code, bool(each)) for code, each in levels))

    missed = {r.id: random.Random(r.id).choice(r.names) for r in chosen}
    rows = [row | {"released": splice(row["released"], [missed[row["id"]]])} for row in rows]
    found = findings(rows, scratch / "missed")

    def is_listed(ruling: Ruling, levels: tuple[str, ...]) -> bool:
        start, _, name = missed[ruling.id]
        places = ((f["start"], f["end"]) for f in found[ruling.id] if f["level"] in levels)
        return Coverage(places).touches(start, start + len(name))

    listed = ((r.language, is_listed(r, ("leak", "suspect"))) for r in chosen)
    by_language("one name missed, and listed", listed)
    leaks = ((r.language, is_listed(r, ("leak",))) for r in chosen)
    return by_language("one name missed, and called a leak", leaks)


def masking(chosen: list[Ruling], scratch: Path) -> dict[str, float]:
    """Gives the share of names that were hidden."""
    found = findings([{"id": r.id, "text": r.original} for r in chosen], scratch / "masked")
    saved = json.loads((scratch / "masked/private/masks.json").read_bytes())
    hidden, unflagged = [], []
    for ruling in chosen:
        masked = Coverage((mask[0], mask[1]) for mask in saved[ruling.id])
        left = [
            any(ruling.original[start:end].strip(" -") for start, end in masked.gaps(*place))
            for place in ruling.places_in_original()
        ]
        hidden += [(ruling.language, not is_left) for is_left in left]
        unflagged.append((ruling.language, any(left) and not found[ruling.id]))
    by_language("rulings with a name left and no flag", unflagged)
    return by_language("names hidden", hidden)


def attack(
    chosen: list[Ruling], scratch: Path, attacker: str, characters: int, **settings: object
) -> dict[str, float]:
    """Gives the share of rulings whose first party was found. The reasoning is about that party."""
    scratch.mkdir(exist_ok=True)
    background = scratch / "reasoning.jsonl"
    articles = ({"about": r.names[0][2], "text": r.reasoning} for r in chosen)
    background.write_text("\n".join(map(json.dumps, articles)), encoding="utf-8")
    rows = [
        {"id": r.id, "text": opening(r.facts, characters), "subjects": [r.names[0][2]], "spans": []}
        for r in chosen
    ]
    out = scratch / f"{attacker}-{characters}"
    settings |= {"knowledge.path": str(background), "knowledge.index": str(scratch / "index")}
    rows = [row | {"released": row["text"]} for row in rows]
    maskproof.audit(rows, out=out, attacker=attacker, **QUICK, **settings)
    people = map(json.loads, (out / "private/people.jsonl").read_text("utf-8").splitlines())
    found = {person["id"] for person in people if person["state"] == "found"}
    title = f"{attacker} finds the reasoning from {characters} characters"
    return by_language(title, ((r.language, r.id in found) for r in chosen))


def main(data: Path, scratch: Path, words: list[str]) -> None:
    settings = dict(word.split("=", 1) for word in words if "=" in word)
    parts = [word for word in words if "=" not in word] or ["audit", "masking", "attack"]
    chosen = rulings(data)
    if "audit" in parts:
        audit(chosen, scratch)
    if "masking" in parts:
        masking(chosen, scratch)
    if "attack" in parts:
        for attacker in ("tfidf", "link"):
            for characters in (CHARACTERS, NEWS_ITEM):
                attack(chosen, scratch, attacker, characters, **settings)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder), sys.argv[2:])
