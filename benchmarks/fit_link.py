"""Fits the link attack's weights on training data, and prints them for conf/attacker/link.yaml.

usage: python benchmarks/fit_link.py DATA WORK

DATA holds wiki/ and tab/. The only subjects read are those of the first 140 summaries and of
echr_train.json. WORK keeps
the indexes. The model is a softmax over profiles, with a small ridge penalty.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from maskproof.attacks.link import SIGNALS, signals
from maskproof.config.job import job
from maskproof.core.masks import apply
from maskproof.core.spans import unite
from maskproof.core.types import Document, Mask, Record
from maskproof.data import readers, rows
from maskproof.names.parts import same_person
from maskproof.search.background import Background
from maskproof.search.embed import Embed

Problem = tuple[np.ndarray, np.ndarray]
# Unmasked text is only there to teach that a name left standing settles the matter.
SHARES = {"unmasked": 0.3}


def documents(path: Path) -> list[Document]:
    found = (row for row in readers.read(path) if row.fields["text"].strip())
    return [rows.parse(str(row.fields["id"]), row)[0] for row in found]


def index(name: str, texts: list[Document], work: Path) -> Background:
    embedder = job("reid", []).conditions[0].study.knowledge.embedder
    background = Background(name, embedder, work)
    if not background.exists():
        background.build(Embed(embedder)([Record(text) for text in texts]))
    return background


def training_sets(
    data: Path, work: Path
) -> Iterator[tuple[str, Background, list[tuple[str, str]]]]:
    def masked(document: Document, ranges: list[list[int]]) -> tuple[str, str]:
        return apply(document.text, unite(Mask(a, b) for a, b in ranges)), document.subjects[0]

    people, wiki = (
        documents(data / "wiki/people.jsonl")[:140],
        index("wiki", documents(data / "wiki/background.jsonl"), work),
    )
    for name in ("manual", "presidio", "spacy", "gpt4o"):
        masks = json.loads((data / f"wiki/masks/{name}.json").read_bytes())
        yield name, wiki, [masked(person, masks[person.id]) for person in people]
    yield "unmasked", wiki, [masked(person, []) for person in people]
    judgments = documents(data / "tab/echr_train.json")
    texts = [masked(j, [[span.start, span.end] for span in j.spans or ()]) for j in judgments]
    yield "tab", index("tab", documents(data / "tab/background.jsonl"), work), texts


def problem(background: Background, texts: list[tuple[str, str]]) -> Problem:
    """Signals by document, profile and signal; and whether each profile is the subject's."""
    found = (signals(text, background)[0] for text, _ in texts)
    features = np.array([np.stack([own[name] for name in SIGNALS], axis=1) for own in found])
    names = background.profiles.names
    return features, np.array(
        [[same_person(name, subject) for name in names] for _, subject in texts]
    )


def fit(problems: dict[str, Problem]) -> np.ndarray:
    def loss(weights: np.ndarray) -> float:
        total = 0.02 * weights @ weights
        for name, (features, right) in problems.items():
            known = right.any(axis=1)
            scores = features[known] @ weights
            gap = logsumexp(scores, axis=1) - logsumexp(scores, axis=1, b=right[known])
            total += SHARES.get(name, 1.0) * gap.mean()
        return float(total)

    # No signal is switched off: the training backgrounds are short, and long ones may need it.
    bounds = [(None, None) if name == "size" else (0.05, None) for name in SIGNALS]
    return np.asarray(minimize(loss, np.zeros(len(SIGNALS)), bounds=bounds).x)


def main(data: Path, work: Path) -> None:
    problems = {name: problem(*rest) for name, *rest in training_sets(data, work)}
    for length in ("short", "long"):
        own = {name: p for name, p in problems.items() if (name == "tab") == (length == "long")}
        weights = fit(own)
        print(
            f"{length}:",
            *(f"  {n}: {w:.2f}" for n, w in zip(SIGNALS, weights, strict=True)),
            sep="\n",
        )
        for name, (features, right) in own.items():
            top1 = right[np.arange(len(right)), (features @ weights).argmax(axis=1)].mean()
            print(f"# train top1 before reranking, {name}: {top1:.3f}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
