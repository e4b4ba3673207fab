"""The work behind the routes. Each back end takes a batch of requests, and answers each by itself."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, assert_never

import msgspec
from msgspec.structs import replace

from maskproof.anonymize import vault
from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.restore import Restorer
from maskproof.attacks.attacker import Scene
from maskproof.attacks.link import Link
from maskproof.core.errors import MaskproofError, TransientError, UnscorableError
from maskproof.core.needs import Needs, needs_of
from maskproof.core.types import Document, Failure, Record
from maskproof.models.language import Decoding, Model, Reply, Request
from maskproof.search.retriever import Retriever
from maskproof.service.errors import BackendError
from maskproof.service.requests import Anonymize, Answer, Generate, Linking, Restore, Search

# The back ends' names, in the routes, in `replicas=` and on Ray Serve.
MODEL = "model"
RETRIEVER = "retriever"
ANONYMIZER = "anonymizer"

_WARM_UP = "Ready?"


class Backend(Protocol):
    """Gives one answer for each request of a batch, in order."""

    @property
    def needs(self) -> Needs: ...

    def warm(self) -> None:
        """Loads its models, so that the first request does not wait for them."""

    def answer(self, batch: Sequence[Any]) -> list[Answer]: ...


@dataclass(frozen=True)
class Generating:
    """The language model. Requests with the same decoding go to it together."""

    model: Model

    @property
    def needs(self) -> Needs:
        return needs_of(self.model)

    def warm(self) -> None:
        self.model.generate([Request(_WARM_UP)], Decoding("greedy", max_new_tokens=1))

    def answer(self, batch: Sequence[Generate]) -> list[Answer]:
        answers: dict[int, Answer] = {}
        places_by_decoding: dict[Decoding, list[int]] = defaultdict(list)
        for place, request in enumerate(batch):
            fit = _answer_of(partial(self._require_fit, request))
            if fit.error is None:
                places_by_decoding[request.decoding].append(place)
            else:
                answers[place] = fit

        for decoding, places in places_by_decoding.items():
            prompts = [_prompt(batch[place]) for place in places]
            answers.update(zip(places, self._generate(prompts, decoding), strict=True))
        return [answers[place] for place in range(len(batch))]

    def _require_fit(self, request: Generate) -> None:
        if not self.model.fits(_prompt(request), request.decoding):
            raise UnscorableError("the prompt and its reply do not fit the model's context.")

    def _generate(self, prompts: list[Request], decoding: Decoding) -> list[Answer]:
        """If they fail together, each is tried alone, to find the one at fault."""
        together = _answer_of(partial(self.model.generate, prompts, decoding))
        if together.error is None:
            return [_answer_from(reply) for reply in together.value]
        if len(prompts) == 1:
            return [together]
        return [answer for prompt in prompts for answer in self._generate([prompt], decoding)]


def _prompt(request: Generate) -> Request:
    return Request(request.prompt, schema=request.schema)


def _answer_from(reply: Reply) -> Answer:
    return Answer(error=TransientError(reply.error)) if reply.error else Answer(reply)


@dataclass(frozen=True)
class Retrieving:
    """Searches the background text."""

    attacker: Link
    background: Retriever

    @property
    def needs(self) -> Needs:
        return needs_of(self.attacker, self.background)

    def warm(self) -> None:
        self.link(Linking(text=_WARM_UP))

    def answer(self, batch: Sequence[Search | Linking]) -> list[Answer]:
        answers = []
        for request in batch:
            match request:
                case Search():
                    answers.append(_answer_of(partial(self.search, request)))
                case Linking():
                    answers.append(_answer_of(partial(self.link, request)))
                case _:
                    assert_never(request)
        return answers

    def search(self, request: Search) -> dict[str, Any]:
        return {"passages": self.background.search(request.query, request.count)}

    def link(self, request: Linking) -> dict[str, Any]:
        (attempt,) = self.attacker.attack([request.text], Scene(self.background))
        if isinstance(attempt, Failure):
            raise TransientError(attempt.cause)
        if attempt.retrieved:
            attempt = replace(attempt, first_text=self.background.text_of(attempt.retrieved[0]))
        return dict(msgspec.to_builtins(attempt))


@dataclass(frozen=True)
class Anonymizing:
    """Anonymises and restores.

    The table travels with each request, so one client can never be given another's names.
    """

    anonymizer: Anonymizer

    @property
    def needs(self) -> Needs:
        return needs_of(self.anonymizer)

    def warm(self) -> None:
        self.anonymize(Anonymize(texts=[_WARM_UP]))

    def answer(self, batch: Sequence[Anonymize | Restore]) -> list[Answer]:
        answers = []
        for request in batch:
            match request:
                case Anonymize():
                    answers.append(_answer_of(partial(self.anonymize, request)))
                case Restore():
                    answers.append(_answer_of(partial(self.restore, request)))
                case _:
                    assert_never(request)
        return answers

    def anonymize(self, request: Anonymize) -> dict[str, Any]:
        saved = vault.Vault(vault.FORMAT) if request.table is None else _vault(request.table)
        saved.keep_to(self.anonymizer.style)
        matter = [Record(Document(text=text)) for text in request.texts]
        released: list[str | None] = []
        held: list[str | None] = []
        records = self.anonymizer.check(self.anonymizer.release(matter, saved.table), saved.table)
        for record in records:
            if record.release is None:
                released.append(None)
                held.append(record.failure_cause)
            else:
                released.append(saved.remember("", "", record.document.text, record.release.masks))
                held.append(None)
        return {
            "texts": released,
            "held": held,
            "suspects": [msgspec.to_builtins(record.findings or ()) for record in records],
            "table": msgspec.to_builtins(saved),
        }

    def restore(self, request: Restore) -> dict[str, Any]:
        saved = _vault(request.table)
        restorer = Restorer(saved.table.names(), request.format)
        restored = "".join(saved.restore([request.text], restorer))
        return {"text": restored, "unknown": restorer.unknown}


def _vault(table: dict[str, Any]) -> vault.Vault:
    return vault.decode(msgspec.json.encode(table), "The table")


def _answer_of(work: Callable[[], object]) -> Answer:
    """One request's fault is its own answer, and not its whole batch's."""
    try:
        return Answer(work())
    except MaskproofError as error:
        return Answer(error=error)
    except Exception as error:
        return Answer(error=BackendError(type(error).__name__))
