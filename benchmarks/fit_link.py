"""Fits the link attack's weights, and prints them for conf/attacker/link.yaml.

usage: python benchmarks/fit_link.py DATA WORK

DATA holds wiki/ and tab/. WORK keeps the indexes, the padding and the embeddings. The short weights
are fitted on the first 140 summaries. The long ones are fitted on echr_train.json, and on tab/long
alone and among padding; since those judgments are few, their figures are cross-validated. The model
is a softmax over a text's candidates, with a small ridge penalty.
"""

import json
import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from harness import read_lines, write_lines
from padding import padded
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from maskproof.config.job import job
from maskproof.config.tool import tool
from maskproof.core.masks import apply
from maskproof.core.spans import unite
from maskproof.core.types import Document, Mask
from maskproof.data import readers, rows
from maskproof.names.naming import names_person
from maskproof.names.sought import search_words
from maskproof.search.key import embedder_key
from maskproof.search.retriever import SIGNALS, Retriever
from maskproof.store.location import locate

TRAINING_SUMMARIES = 140
MASKERS = ("manual", "presidio", "spacy", "gpt4o")
PADDING = 100_000
FOLDS = 7
# Unmasked text is only there to teach that a name left standing settles the matter.
UNMASKED_SHARE = 0.3
RIDGE = 0.02
# A long profile matches everyone a little, so only these may count against a profile.
EITHER_WAY = ("size", "length")


@dataclass(frozen=True)
class Query:
    """One masked text: its candidates' signals, and whether each candidate names its subject."""

    features: np.ndarray
    right: np.ndarray

    def is_found(self, weights: np.ndarray) -> bool:
        return bool(self.right.any() and self.right[(self.features @ weights).argmax()])


@dataclass(frozen=True)
class Problem:
    """One set of masked texts, which counts for `share` in the loss."""

    name: str
    queries: list[Query]
    share: float = 1

    def loss(self, weights: np.ndarray) -> tuple[float, np.ndarray]:
        """The loss, and its gradient."""
        findable = [query for query in self.queries if query.right.any()]
        loss, gradient = 0.0, np.zeros_like(weights)
        for query in findable:
            scores = query.features @ weights
            loss += logsumexp(scores) - logsumexp(scores[query.right])
            gradient += softmax(scores) @ query.features
            gradient -= softmax(scores[query.right]) @ query.features[query.right]
        return self.share * loss / len(findable), self.share * gradient / len(findable)

    def top1(self, weights: np.ndarray) -> float:
        return float(np.mean([query.is_found(weights) for query in self.queries]))

    def without(self, fold: int) -> "Problem":
        return replace(self, queries=[q for n, q in enumerate(self.queries) if n % FOLDS != fold])


def read_documents(path: Path) -> list[Document]:
    documents = []
    for row in readers.read(path):
        if row.fields["text"].strip():
            document, _ = rows.parse(str(row.fields["id"]), row)
            documents.append(document)
    return documents


def index(path: Path, work: Path) -> Retriever:
    settings = [f"knowledge.path={path}", f"knowledge.index={work}", "runtime=inline"]
    background = tool("index", settings).build()
    return replace(background, cache=locate(work / embedder_key(background.embedder)))


def masked(document: Document, ranges: Iterable[tuple[int, int]]) -> str:
    return apply(document.text, unite(Mask(start, end) for start, end in ranges))


def fully_masked(judgments: list[Document]) -> list[str]:
    return [masked(one, [(span.start, span.end) for span in one.spans or ()]) for one in judgments]


def names_subject(background: Retriever, profile: int, document: Document) -> bool:
    """By its `about` or, if it has none, by its text."""
    text = background.name_of(profile) or background.text_of(profile)
    return any(names_person(text, subject) for subject in document.subjects)


def naming(background: Retriever, profiles: Iterable[int], document: Document) -> list[int]:
    """Those of some profiles that name a subject. Only those that hold the right words are read."""
    holding = {
        profile
        for subject in document.subjects
        for words in search_words(subject)
        for profile in background.profiles_holding(words, background.profile_count)
    }
    return [one for one in profiles if one in holding and names_subject(background, one, document)]


def problem(
    name: str, background: Retriever, documents: list[Document], texts: list[str], share: float = 1
) -> Problem:
    queries = []
    for document, text in zip(documents, texts, strict=True):
        candidates = background.candidates(text)
        features = np.stack([candidates.signals[signal] for signal in SIGNALS], axis=1)
        right = np.isin(
            candidates.profiles, naming(background, candidates.profiles.tolist(), document)
        )
        queries.append(Query(features, right))
    return Problem(name, queries, share)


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


def training_judgments(data: Path, work: Path) -> Problem:
    judgments = read_documents(data / "tab/echr_train.json")
    background = index(data / "tab/background.jsonl", work)
    return problem("echr_train", background, judgments, fully_masked(judgments))


def long_background_problems(data: Path, work: Path) -> list[Problem]:
    """The same judgments, against three backgrounds."""
    labelled = data / "tab/long/background.jsonl"
    plain = ({"text": row["text"]} for row in read_lines(labelled))
    backgrounds = {
        "tab/long": labelled,
        "tab/long with no about": write_lines(work / "plain.jsonl", plain),
        "tab/long among padding": write_lines(work / "padded.jsonl", padded(data, PADDING)),
    }
    judgments = read_documents(data / "tab/long/judgments.jsonl")
    return [
        problem(name, index(path, work), judgments, fully_masked(judgments), 1 / len(backgrounds))
        for name, path in backgrounds.items()
    ]


def fit(problems: list[Problem]) -> np.ndarray:
    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        losses, gradients = zip(*(problem.loss(weights) for problem in problems), strict=True)
        return RIDGE * weights @ weights + sum(losses), 2 * RIDGE * weights + sum(gradients)

    bounds = [(None, None) if signal in EITHER_WAY else (0, None) for signal in SIGNALS]
    return np.asarray(minimize(loss, np.zeros(len(SIGNALS)), jac=True, bounds=bounds).x)


def print_weights(length: str, problems: list[Problem]) -> None:
    weights = fit(problems)
    print(f"{length}:")
    for signal, weight in zip(SIGNALS, weights, strict=True):
        if round(weight, 2):
            print(f"  {signal}: {weight:.2f}")
    for problem in problems:
        print(f"# in sample, before reranking, {problem.name}: {problem.top1(weights):.3f}")


def print_cross_validated(always: Problem, folded: list[Problem]) -> None:
    """Each judgment is attacked with weights that were fitted without it, in any background."""
    by_fold = [fit([always, *(one.without(fold) for one in folded)]) for fold in range(FOLDS)]
    words_alone = np.array([signal == "words" for signal in SIGNALS], float)
    for problem in folded:
        link = np.array([q.is_found(by_fold[n % FOLDS]) for n, q in enumerate(problem.queries)])
        tfidf = np.array([query.is_found(words_alone) for query in problem.queries])
        print_figures(f"cross-validated, {problem.name}", link, tfidf)


def print_held_out(data: Path, work: Path) -> None:
    """The whole attack, with the weights in conf/, on the summaries that were not fitted on."""
    path = data / "wiki/people.jsonl"
    (condition,) = job("reid", [f"data.path={path}", "attacker=link"]).conditions
    (attacker,) = condition.study.attackers.values()
    people = read_documents(path)[TRAINING_SUMMARIES:]
    background = index(data / "wiki/background.jsonl", work)
    words_alone = np.array([signal == "words" for signal in SIGNALS], float)
    for masker in MASKERS:
        ranges = json.loads((data / f"wiki/masks/{masker}.json").read_bytes())
        texts = [masked(person, ranges[person.id]) for person in people]
        found = []
        for text, person in zip(texts, people, strict=True):
            first = list(attacker.rank(text, background))[:1]
            found.append(bool(naming(background, first, person)))
        queries = problem(masker, background, people, texts).queries
        tfidf = np.array([query.is_found(words_alone) for query in queries])
        print_figures(f"held out, {masker}", np.array(found), tfidf)


def print_figures(title: str, link: np.ndarray, tfidf: np.ndarray) -> None:
    either = link | tfidf
    print(
        f"# {title}: link {link.mean():.3f}, TF-IDF {tfidf.mean():.3f}, either {either.mean():.3f}"
    )


def main(data: Path, work: Path) -> None:
    work.mkdir(exist_ok=True)
    print_weights("short", short_problems(data, work))
    print_held_out(data, work)
    always, folded = training_judgments(data, work), long_background_problems(data, work)
    print_weights("long", [always, *folded])
    print_cross_validated(always, folded)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
