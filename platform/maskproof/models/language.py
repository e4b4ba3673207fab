"""What a language model is to the rest of the package, whichever back end runs it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Protocol, TypeVar, runtime_checkable

import msgspec
import regex
from pydantic import Field

from maskproof.core.errors import TransientError
from maskproof.core.settings import component

Kind = Literal["causal", "chat", "seq2seq", "fill_mask", "qa"]
Strategy = Literal["greedy", "beams", "beam_sampling", "top_k", "top_p"]
# A document that does not fit is shortened by this factor each time, but never below this size.
_SHORTENING = 0.85
_SHORTEST = 24
# The paper allows a guess five tokens. A chat model talks before it answers.
_GUESS_TOKENS = 5
_CHAT_TOKENS = 48
T = TypeVar("T")


@component
class Decoding:
    """How a model's guesses are drawn. With no `max_new_tokens`, its kind sets their length."""

    strategy: Strategy = "beams"
    guesses: Annotated[int, Field(ge=1, le=5)] = 5
    max_new_tokens: Annotated[int, Field(ge=1)] | None = None
    top_k: Annotated[int, Field(ge=1)] = 50
    top_p: Annotated[float, Field(gt=0, le=1)] = 0.92
    temperature: Annotated[float, Field(gt=0)] = 1.0
    seed: int = 0

    @property
    def count(self) -> int:
        """How many completions each request gets."""
        return 1 if self.strategy == "greedy" else self.guesses

    @property
    def samples(self) -> bool:
        return self.strategy not in ("greedy", "beams")

    def sampling_options(self) -> dict[str, Any]:
        """Top-k or top-p sampling, in the terms that vLLM and the OpenAI API share."""
        options = {"temperature": self.temperature, "n": self.count, "seed": self.seed}
        if self.strategy == "top_k":
            return options | {"top_k": self.top_k}
        return options | {"top_p": self.top_p}

    def tokens(self, kind: Kind) -> int:
        """The most tokens that a model of this kind may write."""
        if kind in ("fill_mask", "qa"):
            return 0
        if self.max_new_tokens:
            return self.max_new_tokens
        return _CHAT_TOKENS if kind == "chat" else _GUESS_TOKENS


@dataclass(frozen=True)
class Request:
    """A prompt. For a fill-mask model it holds one `<mask>`; for extractive QA it is the context.

    `schema` is the JSON Schema that the reply should follow, if any. vLLM and most servers hold the
    model to it. Others leave it to the prompt, which must therefore describe the shape too.
    """

    prompt: str
    question: str = ""
    schema: str = ""


@dataclass(frozen=True)
class Completion:
    text: str
    cut_off: bool = False
    refused: bool = False

    @property
    def spoken(self) -> str:
        """The text, less a reasoning model's thoughts."""
        return regex.sub(r"(?s)<think>.*?(?:</think>|$)", "", self.text).strip()


@dataclass(frozen=True)
class Reply:
    """Completions, best first, or the `error` that kept the model from giving any."""

    completions: tuple[Completion, ...] = ()
    usage: dict[str, float] = field(default_factory=dict)
    error: str = ""


def token_usage(read: int, written: int) -> dict[str, float]:
    return {"input_tokens": read, "output_tokens": written}


@runtime_checkable
class Model(Protocol):
    def role(self) -> Kind:
        """How the model must be prompted."""

    def fits(self, request: Request, decoding: Decoding) -> bool:
        """Whether the request, and the reply it asks for, fit the model's context."""

    def generate(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]: ...


@runtime_checkable
class Sized(Protocol):
    """A model that knows its size, in billions of parameters."""

    @property
    def parameters(self) -> float | None: ...


def fitted(
    model: Model, decoding: Decoding, size: int, build: Callable[[int], Request]
) -> tuple[Request | None, bool]:
    """The request for the largest size that fits, if any does, and whether that is less than `size`.

    Only the document is shortened, by `build`, so the question and the mask always survive.
    """
    full_size = size
    request = build(size)
    while not model.fits(request, decoding):
        size = int(size * _SHORTENING)
        if size < _SHORTEST:
            return None, True
        request = build(size)
    return request, size < full_size


def schema_of(shape: type) -> str:
    """The JSON Schema of a struct or dataclass, for a `Request`."""
    (reference,), definitions = msgspec.json.schema_components([shape])
    # OpenAI wants the object itself at the top, where msgspec would put a reference to it.
    top = definitions.pop(reference["$ref"].rpartition("/")[2])
    return msgspec.json.encode(top | {"$defs": definitions}).decode()


def json_in(reply: Reply, shape: type[T], role: str) -> T:
    """The JSON object in a reply. One that is cut off or malformed may lack items, so it is a failure."""
    if reply.error:
        raise TransientError(reply.error)
    completion = reply.completions[0]
    if completion.cut_off:
        raise TransientError(f"the {role}'s reply was cut off. Raise its max_new_tokens.")
    body = regex.search(r"(?s)\{.*\}", completion.spoken)
    try:
        return msgspec.json.decode(body[0] if body else "", type=shape)
    except msgspec.DecodeError:
        raise TransientError(
            f"the {role}'s reply was not the JSON asked for. Try a stronger model."
        ) from None
