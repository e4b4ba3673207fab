"""Each kind of request that a back end answers. Those that are pydantic models are HTTP bodies too."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, Field

from maskproof.models.language import Decoding


@dataclass(frozen=True)
class Generate:
    """A prompt for the language model."""

    prompt: str
    decoding: Decoding


class Search(BaseModel):
    query: str
    count: Annotated[int, Field(ge=1, le=100)] = 5


class Linking(BaseModel):
    text: str


class Anonymize(BaseModel):
    """The texts are one matter. Send an earlier reply's `table` to extend it."""

    texts: Annotated[list[str], Field(min_length=1)]
    table: dict[str, Any] | None = None


class Restore(BaseModel):
    text: str
    table: dict[str, Any]


AnyRequest = Generate | Search | Linking | Anonymize | Restore


@dataclass(frozen=True)
class Answer:
    """What came of one request: a value, or the error that it alone met."""

    value: Any = None
    error: Exception | None = None

    def result(self) -> Any:
        if self.error is not None:
            raise self.error
        return self.value
