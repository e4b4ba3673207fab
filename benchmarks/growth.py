"""Whole commands, on inputs of two sizes: time should grow no faster than the work, and the driver's
memory not at all.

usage: python benchmarks/growth.py DATA [guesses] [length] [matter]
"""

import resource
from pathlib import Path
from typing import Any

from harness import command, read_lines, run_parts, write_lines


def guesses(data: Path, work: Path) -> None:
    """Every subject and guess is a new pairing of a given name and a surname, and one guess is right."""
    people = read_lines(data / "wiki/people.jsonl")
    names = [person["subjects"][0].split() for person in people]

    def name(number: int) -> str:
        given, family = divmod(number, len(names))
        return " ".join([names[given % len(names)][0], *names[family][1:]])

    for count in (10_000, 100_000):
        rows = (people[n % len(people)] | {"id": n, "subjects": [name(n)]} for n in range(count))
        made = (
            {"id": n, "guesses": [name(n + 1009 * (rank - n % 5)) for rank in range(5)]}
            for n in range(count)
        )
        seconds, memory = command(
            "reid",
            f"data.path={write_lines(work / 'in.jsonl', rows)}",
            f"guesses.path={write_lines(work / 'guesses.jsonl', made)}",
            "runtime=inline",
            f"out={work}/{count}",
            f"tracking.uri=sqlite:///{work}/{count}.db",
        )
        print(f"Scoring {count:,} documents' guesses: {seconds:.1f} s, {memory:.0f} MB")


def length(data: Path, work: Path) -> None:
    text = "\n\n".join(row["text"] for row in read_lines(data / "tab/long/background.jsonl"))
    for size in (100_000, 1_000_000):
        source = write_lines(work / "long.jsonl", [{"text": text[:size]}])
        seconds, memory = command("audit", f"data.path={source}", f"out={work}/{size}")
        print(f"Auditing one judgment of {size:,} characters: {seconds:.0f} s, {memory:.0f} MB")


def letters(data: Path, count: int) -> list[dict[str, Any]]:
    """One matter. Each letter is from a new person, and has a question. One in ten has no answer."""
    people = read_lines(data / "wiki/people.jsonl")
    names = [person["subjects"][0].split() for person in people]
    given = list(dict.fromkeys(name[0] for name in names))
    family = list(dict.fromkeys(name[-1] for name in names))
    rows = []
    for number in range(count):
        turn, place = divmod(number, len(family))
        name = f"{given[(turn + place) % len(given)]} {family[place]}"
        answer = f"${1000 + number}"
        text = f"{name} wrote to the court, and paid {answer if number % 10 else 'nothing'}."
        span = {"start": 0, "end": len(name), "label": "PERSON", "entity": f"e{number}"}
        question = {"question": f"How much did {name} pay?", "answer": answer, "type": "amount"}
        rows.append({"text": text, "group": "matter", "spans": [span], "questions": [question]})
    return rows


def matter(data: Path, work: Path) -> None:
    for count in (500, 2000, 8000):
        source = write_lines(work / "matter.jsonl", letters(data, count))
        before = _cpu_seconds_of_children()
        _, memory = command(
            *("audit", f"data.path={source}", "detector=gold", "attacker=majority", "reader=null"),
            *("runtime=inline", "tracking.enabled=false", f"out={work}/{count}"),
        )
        seconds = _cpu_seconds_of_children() - before
        print(f"One matter of {count:,} documents: {seconds:.1f} CPU-seconds, {memory:.0f} MB")


def _cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


if __name__ == "__main__":
    run_parts(guesses, length, matter)
