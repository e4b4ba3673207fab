"""The HTTP interface. It knows nothing of Ray: each back end is an async function of one request."""

import time
import uuid
from collections.abc import Awaitable, Callable, Mapping
from typing import Annotated, Any, Literal

from fastapi import FastAPI, HTTPException, Request
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import BaseModel, ConfigDict, Field

from maskproof import __version__
from maskproof.core.errors import MaskproofError
from maskproof.models.language import Decoding, Reply
from maskproof.report import html

Backend = Callable[[Any], Awaitable[Any]]


class Generation(BaseModel):
    """An option that is not listed is refused, never ignored."""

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
            return Decoding("beams", self.n, self.max_tokens)
        if self.temperature == 0:
            if self.n > 1:
                raise HTTPException(
                    400, "n must be 1 when the temperature is 0, unless use_beam_search is set."
                )
            return Decoding("greedy", 1, self.max_tokens)
        strategy: Any = "top_k" if self.top_k else "top_p"
        return Decoding(
            strategy,
            self.n,
            self.max_tokens,
            self.top_k or 50,
            self.top_p,
            self.temperature,
            self.seed,
        )


class Message(BaseModel):
    role: str
    content: str


class Chat(Generation):
    messages: Annotated[list[Message], Field(min_length=1)]


class Completion(Generation):
    prompt: str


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


def _openai(
    reply: Reply, model: str, kind: str, choice: Callable[[str], dict[str, Any]]
) -> dict[str, Any]:
    read, written = (int(reply.usage.get(key, 0)) for key in ("input_tokens", "output_tokens"))
    return {
        "id": uuid.uuid4().hex,
        "object": kind,
        "created": int(time.time()),
        "model": model,
        "choices": [
            {
                "index": index,
                "finish_reason": "length" if one.cut_off else "stop",
                **choice(one.text),
            }
            for index, one in enumerate(reply.completions)
        ],
        "usage": {
            "prompt_tokens": read,
            "completion_tokens": written,
            "total_tokens": read + written,
        },
    }


def application(backends: Mapping[str, Backend], model: str, revision: str) -> FastAPI:
    """`revision` tells a client when the service's models or index have changed."""
    # FastAPI's own page would load its scripts from another host.
    app = FastAPI(title="maskproof", version=__version__, docs_url=None, redoc_url=None)

    async def call(name: str, request: Any) -> Any:
        if name not in backends:
            raise HTTPException(404, f"This service was started without its {name}.")
        result = await backends[name](request)
        if isinstance(result, Exception):
            raise result
        return result

    async def generate(body: Generation, prompt: str) -> Reply:
        if body.model != model:
            raise HTTPException(404, f"The model served here is {model}.")
        reply: Reply = await call("model", (prompt, body.decoding()))
        return reply

    @app.exception_handler(MaskproofError)
    async def refused(_: Request, error: MaskproofError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 422)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """Answers once every back end has loaded its models and replied."""
        for backend in backends.values():
            await backend(None)
        return {"status": "ok", "revision": revision}

    @app.get("/docs", include_in_schema=False)
    async def docs() -> HTMLResponse:
        return HTMLResponse(html.render("openapi.html", spec=app.openapi()))

    @app.get("/v1/models")
    async def models() -> dict[str, Any]:
        """The language model that is served."""
        return {
            "object": "list",
            "data": [{"id": model, "object": "model"}] * ("model" in backends),
        }

    @app.post("/v1/completions")
    async def completions(body: Completion) -> dict[str, Any]:
        """OpenAI's completions, with vLLM's `use_beam_search` and `top_k`."""
        return _openai(
            await generate(body, body.prompt), model, "text_completion", lambda text: {"text": text}
        )

    @app.post("/v1/chat/completions")
    async def chat(body: Chat) -> dict[str, Any]:
        """OpenAI's chat completions. The messages are joined into one turn."""
        reply = await generate(body, "\n\n".join(message.content for message in body.messages))
        return _openai(
            reply,
            model,
            "chat.completion",
            lambda text: {"message": {"role": "assistant", "content": text}},
        )

    @app.post("/search")
    async def search(body: Search) -> Any:
        """The background passages nearest to a query."""
        return await call("retriever", ("search", body.query, body.count))

    @app.post("/link")
    async def link(body: Linking) -> Any:
        """The linking attack on one released text."""
        return await call("retriever", ("link", body.text, 0))

    @app.post("/anonymize")
    async def anonymize(body: Anonymize) -> Any:
        """Gives each text's release, or null and a cause if it is held back, and the table. Nothing is kept."""
        return await call("anonymizer", (body.texts, body.table))

    @app.post("/restore")
    async def restore(body: Restore) -> Any:
        """Puts real names back, by a table from /anonymize."""
        return await call("anonymizer", (body.text, body.table))

    return app
