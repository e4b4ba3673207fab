"""Fits the link attack's weights on training data, and prints them for conf/attacker/link.yaml.

usage: python benchmarks/fit_link.py DATA WORK

DATA holds wiki/ and tab/. The only subjects read are those of the first 140 summaries and of
echr_train.json. WORK keeps the indexes. The model is a softmax over profiles, with a small ridge
penalty.
"""

import json
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from maskproof.config.tool import tool
from maskproof.core.masks import apply
from maskproof.core.spans import unite
from maskproof.core.types import Document, Mask
from maskproof.data import readers, rows
from maskproof.names.parts import same_person
from maskproof.search.retriever import SIGNALS, Retriever

TRAINING_SUMMARIES = 140
MASKERS = ("manual", "presidio", "spacy", "gpt4o")
# Unmasked text is only there to teach that a name left standing settles the matter.
UNMASKED_SHARE = 0.3
RIDGE = 0.02
# No signal is switched off: the training backgrounds are short, and long ones may need it.
LEAST_WEIGHT = 0.05


@dataclass(frozen=True)
class Problem:
    """One set of masked texts, which counts for `share` in the loss.

    `features` are by text, profile and signal. `right` says whether each profile is the subject's.
    """

    name: str
    features: np.ndarray
    right: np.ndarray
    share: float

    def loss(self, weights: np.ndarray) -> float:
        findable = self.right.any(axis=1)
        scores = self.features[findable] @ weights
        gaps = logsumexp(scores, axis=1) - logsumexp(scores, axis=1, b=self.right[findable])
        return float(self.share * gaps.mean())

    def top1(self, weights: np.ndarray) -> float:
        first = (self.features @ weights).argmax(axis=1)
        return float(self.right[np.arange(len(first)), first].mean())


def read_documents(path: Path) -> list[Document]:
    documents = []
    for row in readers.read(path):
        if row.fields["text"].strip():
            document, _ = rows.parse(str(row.fields["id"]), row)
            documents.append(document)
    return documents


def index(path: Path, work: Path) -> Retriever:
    settings = [f"knowledge.path={path}", f"knowledge.index={work}", "runtime=inline"]
    return tool("index", settings).build()


def masked(document: Document, ranges: Iterable[tuple[int, int]]) -> str:
    return apply(document.text, unite(Mask(start, end) for start, end in ranges))


def problem(
    name: str, background: Retriever, documents: list[Document], texts: list[str], share: float = 1
) -> Problem:
    features = []
    right = []
    for document, text in zip(documents, texts, strict=True):
        candidates = background.candidates(text)
        features.append(np.stack([candidates.signals[signal] for signal in SIGNALS], axis=1))
        names = [background.name_of(profile) for profile in candidates.profiles]
        right.append([same_person(guess, document.subjects[0]) for guess in names])
    return Problem(name, np.array(features), np.array(right), share)


def short_problems(data: Path, work: Path) -> list[Problem]:
    people = read_documents(data / "wiki/people.jsonl")[:TRAINING_SUMMARIES]
    background = index(data / "wiki/background.jsonl", work)
    problems = []
    for masker in MASKERS:
        ranges = json.loads((data / f"wiki/masks/{masker}.json").read_bytes())
        texts = [masked(person, ranges[person.id]) for person in people]
        problems.append(problem(masker, background, people, texts))
    originals = [person.text for person in people]
    problems.append(problem("unmasked", background, people, originals, UNMASKED_SHARE))
    return problems


def long_problems(data: Path, work: Path) -> list[Problem]:
    judgments = read_documents(data / "tab/echr_train.json")
    texts = []
    for judgment in judgments:
        texts.append(masked(judgment, [(span.start, span.end) for span in judgment.spans or ()]))
    return [problem("tab", index(data / "tab/background.jsonl", work), judgments, texts)]


def fit(problems: list[Problem]) -> np.ndarray:
    def loss(weights: np.ndarray) -> float:
        return RIDGE * weights @ weights + sum(problem.loss(weights) for problem in problems)

    bounds = [(None, None) if signal == "size" else (LEAST_WEIGHT, None) for signal in SIGNALS]
    return np.asarray(minimize(loss, np.zeros(len(SIGNALS)), bounds=bounds).x)


def print_weights(length: str, problems: list[Problem]) -> None:
    weights = fit(problems)
    print(f"{length}:")
    for signal, weight in zip(SIGNALS, weights, strict=True):
        print(f"  {signal}: {weight:.2f}")
    for problem in problems:
        print(f"# train top1 before reranking, {problem.name}: {problem.top1(weights):.3f}")


def main(data: Path, work: Path) -> None:
    print_weights("short", short_problems(data, work))
    print_weights("long", long_problems(data, work))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
