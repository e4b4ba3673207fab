"""The work behind the routes. Each back end takes a batch of requests, and answers each by itself."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from maskproof.anonymize import vault
from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.restore import Restorer
from maskproof.attacks.attacker import Scene
from maskproof.attacks.link import Link
from maskproof.core.errors import MaskproofError, UnscorableError
from maskproof.core.types import Document, Record
from maskproof.models.language import Decoding, Model, Request
from maskproof.search.background import Background


def _alone(work: Callable[..., Any], *arguments: Any) -> Any:
    """One request's fault is its own answer, and not its whole batch's."""
    try:
        return work(*arguments)
    except MaskproofError as error:
        return error
    except Exception as error:
        # A library's message may quote the text, and this one would be logged.
        return RuntimeError(type(error).__name__)


@dataclass(frozen=True)
class Generating:
    model: Model

    def warm(self) -> None:
        self.model.generate([Request("Ready?")], Decoding("greedy", max_new_tokens=1))

    def __call__(self, batch: Sequence[tuple[str, Decoding]]) -> list[Any]:
        too_long = UnscorableError("the prompt and its reply do not fit the model's context.")
        answers: list[Any] = [too_long] * len(batch)
        alike = defaultdict(list)
        for index, (prompt, decoding) in enumerate(batch):
            if self.model.fits(Request(prompt), decoding):
                alike[decoding].append(index)
        for decoding, indices in alike.items():
            replies = _alone(self.model.generate, [Request(batch[i][0]) for i in indices], decoding)
            for place, index in enumerate(indices):
                answers[index] = replies if isinstance(replies, Exception) else replies[place]
        return answers


@dataclass(frozen=True)
class Retrieving:
    link: Link
    background: Background

    def warm(self) -> None:
        self._one("link", "Ready?", 0)

    def __call__(self, batch: Sequence[tuple[str, str, int]]) -> list[Any]:
        return [_alone(self._one, *request) for request in batch]

    def _one(self, kind: str, text: str, count: int) -> Any:
        if kind == "search":
            return {"passages": self.background.search(text, count)}
        return msgspec.to_builtins(self.link.attack([text], Scene(self.background))[0])


@dataclass(frozen=True)
class Anonymizing:
    """The table travels with each request, so one client can never be given another's names."""

    anonymizer: Anonymizer

    def warm(self) -> None:
        self._anonymize(["Ready?"], None)

    def __call__(self, batch: Sequence[tuple[Any, Any]]) -> list[Any]:
        return [
            _alone(self._restore if isinstance(text, str) else self._anonymize, text, table)
            for text, table in batch
        ]

    def _anonymize(self, texts: list[str], table: Any) -> dict[str, Any]:
        saved = vault.Vault(vault.FORMAT) if table is None else _vault(table)
        saved.keep_to(self.anonymizer.style)
        matter = [Record(Document(text=text)) for text in texts]
        released: list[str | None] = []
        held: list[str | None] = []
        for record in self.anonymizer.release(matter, saved.table):
            if record.release is None:
                released.append(None)
                held.append(record.failure_cause)
            else:
                released.append(saved.remember("", "", record.document.text, record.release.masks))
                held.append(None)
        return {"texts": released, "held": held, "table": msgspec.to_builtins(saved)}

    def _restore(self, text: str, table: Any) -> dict[str, Any]:
        saved = _vault(table)
        restorer = Restorer(saved.table.names())
        return {"text": "".join(saved.restore([text], restorer)), "unknown": restorer.unknown}


def _vault(table: Any) -> vault.Vault:
    return vault.decode(msgspec.json.encode(table), "The table")
