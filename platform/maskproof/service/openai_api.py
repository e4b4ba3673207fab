"""The bodies and replies of the routes that follow OpenAI's API."""

import time
import uuid
from typing import Annotated, Any, Literal

from fastapi import HTTPException
from pydantic import BaseModel, ConfigDict, Field

from maskproof.models.language import Decoding, Reply


class Generation(BaseModel):
    """How to generate. An option that is not listed is refused, never ignored."""

    model_config = ConfigDict(extra="forbid")
    model: str
    max_tokens: Annotated[int, Field(ge=1, le=8192)] = 16
    n: Annotated[int, Field(ge=1, le=5)] = 1
    temperature: Annotated[float, Field(ge=0)] = 1.0
    top_p: Annotated[float, Field(gt=0, le=1)] = 1.0
    top_k: Annotated[int, Field(ge=1)] | None = None
    seed: int = 0
    use_beam_search: bool = False
    stream: Literal[False] = False

    def decoding(self) -> Decoding:
        if self.use_beam_search:
            return Decoding("beams", guesses=self.n, max_new_tokens=self.max_tokens)
        if self.temperature == 0:
            if self.n > 1:
                raise HTTPException(
                    400, "n must be 1 when the temperature is 0, unless use_beam_search is set."
                )
            return Decoding("greedy", guesses=1, max_new_tokens=self.max_tokens)
        return Decoding(
            "top_k" if self.top_k else "top_p",
            guesses=self.n,
            max_new_tokens=self.max_tokens,
            top_k=self.top_k or Decoding().top_k,
            top_p=self.top_p,
            temperature=self.temperature,
            seed=self.seed,
        )


class Message(BaseModel):
    role: str
    content: str


class Chat(Generation):
    messages: Annotated[list[Message], Field(min_length=1)]

    @property
    def prompt(self) -> str:
        return "\n\n".join(message.content for message in self.messages)


class Completion(Generation):
    prompt: str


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
