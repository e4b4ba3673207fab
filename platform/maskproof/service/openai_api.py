"""The bodies and replies of the routes that follow OpenAI's API."""

import json
import time
import uuid
from typing import Annotated, Any, Literal

from fastapi import HTTPException
from pydantic import AliasChoices, Field

from maskproof.models.language import Decoding, Reply
from maskproof.service.requests import Body, Generate

# Dividing by less overflows, so it counts as 0.
_LEAST_TEMPERATURE = 1e-5


class JsonSchema(Body):
    name: str = ""
    description: str = ""
    strict: bool | None = None
    shape: Annotated[dict[str, Any], Field(alias="schema")]


class ResponseFormat(Body):
    type: Literal["json_schema"]
    json_schema: JsonSchema


class Generation(Body):
    """How to generate. The bounds keep out numbers that would overflow in an engine."""

    model: Annotated[
        str, Field(description="As /v1/models gives it.", examples=["google/flan-t5-small"])
    ]
    max_tokens: Annotated[
        int,
        Field(
            ge=1,
            le=8192,
            validation_alias=AliasChoices("max_tokens", "max_completion_tokens"),
            description="The longest reply. It may be sent as max_completion_tokens.",
        ),
    ] = 16
    n: Annotated[int, Field(ge=1, le=5, description="How many choices, or beams.")] = 1
    temperature: Annotated[float, Field(ge=0, le=100, description="0 is greedy.")] = 1.0
    top_p: Annotated[float, Field(gt=0, le=1, description="Not together with top_k.")] = 1.0
    top_k: Annotated[int | None, Field(ge=-1, le=10**6, description="0 and -1 mean all.")] = None
    min_p: Annotated[float, Field(ge=0, le=0, description="Only the default.")] = 0
    repetition_penalty: Annotated[float, Field(ge=1, le=1, description="Only the default.")] = 1
    seed: Annotated[int, Field(ge=0, lt=2**63, description="For sampling.")] = 0
    use_beam_search: Annotated[bool, Field(description="Gives the n best beams.")] = False
    response_format: Annotated[
        ResponseFormat | None, Field(description="A json_schema, which vLLM holds the reply to.")
    ] = None
    stream: Annotated[Literal[False], Field(description="Only the default.")] = False

    def request(self, prompt: str) -> Generate:
        schema = ""
        if self.response_format:
            schema = json.dumps(self.response_format.json_schema.shape)
        return Generate(prompt, self._decoding(), schema)

    def _decoding(self) -> Decoding:
        if self.use_beam_search:
            return Decoding("beams", guesses=self.n, max_new_tokens=self.max_tokens)
        if self.temperature < _LEAST_TEMPERATURE:
            if self.n > 1:
                raise HTTPException(
                    400, "n must be 1 when the temperature is 0, unless use_beam_search is set."
                )
            return Decoding("greedy", guesses=1, max_new_tokens=self.max_tokens)
        top_k = max(self.top_k or 0, 0)
        if top_k and self.top_p < 1:
            raise HTTPException(400, "Send top_k or top_p, but not both.")
        return Decoding(
            "top_k" if top_k else "top_p",
            guesses=self.n,
            max_new_tokens=self.max_tokens,
            top_k=top_k or Decoding().top_k,
            top_p=self.top_p,
            temperature=self.temperature,
            seed=self.seed,
        )


class Message(Body):
    role: str
    content: Annotated[str, Field(min_length=1)]


class Chat(Generation):
    messages: Annotated[
        list[Message],
        Field(
            min_length=1,
            description="Each has a role and its content.",
            examples=[[{"role": "user", "content": "Who wrote Hamlet?"}]],
        ),
    ]

    @property
    def prompt(self) -> str:
        return "\n\n".join(message.content for message in self.messages)


class Completion(Generation):
    prompt: Annotated[
        str, Field(min_length=1, description="One text.", examples=["Who wrote Hamlet?"])
    ]


def text_completion(reply: Reply, model: str) -> dict[str, Any]:
    contents = [{"text": completion.text} for completion in reply.completions]
    return _response("text_completion", reply, model, contents)


def chat_completion(reply: Reply, model: str) -> dict[str, Any]:
    contents = [
        {"message": {"role": "assistant", "content": completion.text}}
        for completion in reply.completions
    ]
    return _response("chat.completion", reply, model, contents)


def _response(
    kind: str, reply: Reply, model: str, contents: list[dict[str, Any]]
) -> dict[str, Any]:
    """`contents` holds each completion's text, as this kind of response words it."""
    choices = []
    for index, completion in enumerate(reply.completions):
        finish_reason = "length" if completion.cut_off else "stop"
        choices.append({"index": index, "finish_reason": finish_reason, **contents[index]})
    read = int(reply.usage.get("input_tokens", 0))
    written = int(reply.usage.get("output_tokens", 0))
    return {
        "id": uuid.uuid4().hex,
        "object": kind,
        "created": int(time.time()),
        "model": model,
        "choices": choices,
        "usage": {
            "prompt_tokens": read,
            "completion_tokens": written,
            "total_tokens": read + written,
        },
    }
