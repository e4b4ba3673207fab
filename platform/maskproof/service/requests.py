"""Each kind of request that a back end answers. Those that are pydantic models are HTTP bodies too."""

import json
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, field_validator
from pydantic_core import from_json

from maskproof.anonymize.restore import Format
from maskproof.models.language import Decoding


class Body(BaseModel):
    """What a client sends. A field that is not listed is refused, never ignored."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    @field_validator("*", mode="before")
    @classmethod
    def _strict_json(cls, value: object) -> object:
        """Python's parser lets in what models and encoders then fail on."""
        try:
            from_json(json.dumps(value), allow_inf_nan=False)
        except (ValueError, RecursionError):
            raise ValueError(
                "it holds NaN, infinity or half of a surrogate pair, or is nested too deeply"
            ) from None
        return value


@dataclass(frozen=True)
class Generate:
    """A prompt for the language model. `schema` is a JSON Schema for its reply, as text."""

    prompt: str
    decoding: Decoding
    schema: str = ""


class Search(Body):
    query: Annotated[str, Field(description="What to look for.", examples=["a night tram driver"])]
    count: Annotated[int, Field(ge=1, le=100, description="How many passages.")] = 5


class Linking(Body):
    text: Annotated[
        str, Field(description="A released text.", examples=["[PERSON-1] drives a night tram."])
    ]


class Anonymize(Body):
    texts: Annotated[
        list[str],
        Field(
            min_length=1,
            description="The documents of one matter.",
            examples=[["The court heard Ms Orla Venn."]],
        ),
    ]
    table: Annotated[
        dict[str, Any] | None, Field(description="An earlier reply's table, to extend it.")
    ] = None


class Restore(Body):
    text: Annotated[str, Field(description="Text with stand-ins.", examples=["[PERSON-1] won."])]
    table: Annotated[
        dict[str, Any],
        Field(description="A table from /anonymize, as it came.", examples=[{"format": 1}]),
    ]
    format: Annotated[
        Format, Field(description="With json, names are escaped so that JSON stays valid.")
    ] = "text"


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
