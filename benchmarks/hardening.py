"""Measures hardening against background text that it has not seen.

usage: python benchmarks/hardening.py DATA WORK [train|test] [about|plain]

DATA holds wiki/. Each article is cut in two. The summaries are hardened against the first halves,
and then attacked with the second halves, as the annotators' masks are. `train` is the first 140
summaries and `test` the rest. With `plain`, no text says whom it is about. WORK keeps the halves,
their indexes and the runs.
"""

import json
import re
import sys
from pathlib import Path

from harness import command, read_lines, write_lines

TRAINING_SUMMARIES = 140
QUICK = ("runtime=inline", "tracking.enabled=false", "controls=false", "tolerate=0.03")
MONTH = "(?:January|February|March|April|May|June|July|August|September|October|November|December)"
EXACT_DATE = re.compile(rf"\d\d?(?:st|nd|rd|th)? {MONTH},? \d{{3,4}}|{MONTH} \d\d?,? \d{{3,4}}")


def write_halves(articles: Path, work: Path, *, about: bool) -> tuple[Path, Path]:
    first, second = [], []
    for row in read_lines(articles):
        text = row["text"]
        middle = text.find(" ", len(text) // 2)
        middle = len(text) if middle < 0 else middle
        for half, part in ((first, text[:middle]), (second, text[middle:])):
            if part.strip():
                half.append({"text": part.strip(), "about": row["about"] if about else None})
    return write_lines(work / "first.jsonl", first), write_lines(work / "second.jsonl", second)


def metrics(run: Path) -> dict[str, float | None]:
    summary = json.loads((run / "summary.json").read_bytes())
    return {key: metric["value"] for key, metric in summary["metrics"].items()}


def show(name: str, run: Path, keys: tuple[str, ...]) -> None:
    found = metrics(run)
    figures = (f"{key} {value:.3f}" for key in keys if (value := found.get(key)) is not None)
    print(f"{name:12}", *figures, sep="  ", flush=True)


def main(data: Path, work: Path, split: str = "test", form: str = "about") -> None:
    index = f"knowledge.index={work / 'index'}"
    work = work / f"{split}-{form}"
    work.mkdir(parents=True, exist_ok=True)
    first, second = write_halves(data / "wiki/background.jsonl", work, about=form == "about")
    people = read_lines(data / "wiki/people.jsonl")
    people = people[:TRAINING_SUMMARIES] if split == "train" else people[TRAINING_SUMMARIES:]
    common = (f"data.path={write_lines(work / 'people.jsonl', people)}", index, *QUICK)
    common += ("attacker=link", "policy=subject", "reader=null")

    hardened = work / "hardened"
    command("harden", *common, f"knowledge.path={first}", f"out={hardened}")
    show(
        "first half",
        hardened,
        ("harden/risk_before", "risk/found", "utility/masked_words", "run/unscored"),
    )
    texts = [row["text"] for row in read_lines(hardened / "private/released.jsonl")]
    print("exact dates left:", sum(len(EXACT_DATE.findall(text)) for text in texts))

    manual = json.loads((data / "wiki/masks/manual.json").read_bytes())
    annotators = work / "annotators.json"
    annotators.write_text(json.dumps({person["id"]: manual[person["id"]] for person in people}))
    for name, masks in (("annotators", annotators), ("hardened", hardened / "private/masks.json")):
        run = work / f"attack-{name}"
        command("audit", *common, f"masks.path={masks}", f"knowledge.path={second}", f"out={run}")
        show(name, run, ("reid/top1", "risk/subjects", "utility/masked_words", "run/unscored"))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), *sys.argv[3:])
