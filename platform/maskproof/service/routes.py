"""The HTTP interface. It knows nothing of Ray, and reaches each back end through a `Connection`."""

from collections.abc import Mapping
from typing import Any, Protocol

from fastapi import FastAPI, HTTPException
from fastapi.responses import HTMLResponse

from maskproof import __version__
from maskproof.models.language import Reply
from maskproof.service import replies
from maskproof.service.backends import ANONYMIZER, MODEL, RETRIEVER
from maskproof.service.docs import docs_page
from maskproof.service.errors import answer_errors
from maskproof.service.identity import Identity
from maskproof.service.openai_api import Chat, Completion, chat_completion, text_completion
from maskproof.service.requests import (
    Anonymize,
    Answer,
    AnyRequest,
    Linking,
    Restore,
    Search,
)


class Connection(Protocol):
    """The way to one back end."""

    async def ask(self, request: AnyRequest) -> Answer: ...

    async def ping(self) -> None:
        """Returns once the back end has loaded its models."""


def _giving(reply: type) -> dict[int | str, dict[str, Any]]:
    return {200: {"model": reply}, **replies.REFUSALS}


def application(backends: Mapping[str, Connection], identity: Identity) -> FastAPI:
    # FastAPI's own page would load its scripts from another host.
    app = FastAPI(title="maskproof", version=__version__, docs_url=None, redoc_url=None)
    answer_errors(app)
    model = identity.model

    async def ask(backend: str, request: AnyRequest) -> Any:
        if backend not in backends:
            raise HTTPException(404, f"This service was started without its {backend}.")
        answer = await backends[backend].ask(request)
        return answer.result()

    async def generate(body: Completion | Chat) -> Reply:
        if model is not None and body.model != model.name:
            raise HTTPException(404, f"The model served here is {model.name}.")
        reply: Reply = await ask(MODEL, body.request(body.prompt))
        return reply

    @app.get("/healthz", responses={200: {"model": replies.Health}})
    async def health() -> dict[str, str]:
        """Answers once every back end has loaded its models and replied."""
        for backend in backends.values():
            await backend.ping()
        return {"status": "ok", "revision": identity.revision}

    @app.get("/docs", include_in_schema=False)
    async def docs() -> HTMLResponse:
        return HTMLResponse(docs_page(app.openapi()))

    @app.get("/v1/models", responses=_giving(replies.Models))
    async def models() -> dict[str, Any]:
        """The language model that is served. Its `revision` changes whenever the model does."""
        served = []
        if model is not None:
            served.append({"id": model.name, "object": "model", "revision": model.revision})
        return {"object": "list", "data": served}

    @app.post("/v1/completions", responses=_giving(replies.Completed))
    async def completions(body: Completion) -> dict[str, Any]:
        """OpenAI's completions, with vLLM's `use_beam_search` and `top_k`."""
        return text_completion(await generate(body), body.model)

    @app.post("/v1/chat/completions", responses=_giving(replies.Chatted))
    async def chat(body: Chat) -> dict[str, Any]:
        """OpenAI's chat completions. The messages are joined into one turn."""
        return chat_completion(await generate(body), body.model)

    @app.post("/search", responses=_giving(replies.Passages))
    async def search(body: Search) -> Any:
        """The background passages nearest to a query."""
        return await ask(RETRIEVER, body)

    @app.post("/link", responses=_giving(replies.Linked))
    async def link(body: Linking) -> Any:
        """The linking attack on one released text."""
        return await ask(RETRIEVER, body)

    @app.post("/anonymize", responses=_giving(replies.Anonymized))
    async def anonymize(body: Anonymize) -> Any:
        """Gives each text's release, or null and a cause if it is held back, its suspects, and the table."""
        return await ask(ANONYMIZER, body)

    @app.post("/restore", responses=_giving(replies.Restored))
    async def restore(body: Restore) -> Any:
        """Puts real names back, by a table from /anonymize."""
        return await ask(ANONYMIZER, body)

    return app
