"""Any server that speaks the OpenAI API: vLLM, llama-server, `maskproof serve`, or a hosted model."""

from collections.abc import Sequence
from dataclasses import field
from typing import Annotated, Any, Literal

from pydantic import Field

from maskproof.core.errors import SettingError, TransientError
from maskproof.core.settings import component
from maskproof.models.http import Server
from maskproof.models.language import Completion, Decoding, Kind, Reply, Request

# With no tokenizer at hand, this errs towards cutting early. A server's refusal is a failure.
_BYTES_PER_TOKEN = 3


@component
class Endpoint(Server):
    """Prices are for a million tokens."""

    name: str
    kind: Literal["chat", "causal", "seq2seq"] = "chat"
    context: Annotated[int, Field(ge=16)] = 8192
    input_price: Annotated[float, Field(ge=0)] = 0.0
    output_price: Annotated[float, Field(ge=0)] = 0.0
    parameters: float | None = field(default=None, compare=False)
    instruction_tuned: bool | None = field(default=None, compare=False)

    def role(self) -> Kind:
        return self.kind

    def fits(self, request: Request, decoding: Decoding) -> bool:
        tokens = len(request.prompt.encode()) / _BYTES_PER_TOKEN + (
            48 if self.kind == "chat" else 0
        )
        return tokens + decoding.tokens(self.kind) <= self.context

    def generate(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        if decoding.strategy == "beam_sampling":
            raise SettingError("An endpoint cannot sample beams. Choose another decoding.strategy.")
        return self.each(lambda request: self._reply(request, decoding), requests)

    def body(self, prompt: str, decoding: Decoding) -> dict[str, Any]:
        turn = {"messages": [{"role": "user", "content": prompt}]}
        body = {"model": self.name, **(turn if self.kind == "chat" else {"prompt": prompt})}
        options: dict[str, dict[str, Any]] = {
            "greedy": {"temperature": 0},
            "beams": {"temperature": 0, "n": decoding.count, "use_beam_search": True},
            "top_k": {"top_k": decoding.top_k},
            "top_p": {"top_p": decoding.top_p},
        }
        sampling = {"temperature": decoding.temperature, "n": decoding.count, "seed": decoding.seed}
        strategy = "greedy" if decoding.count == 1 and not decoding.samples else decoding.strategy
        limit = {"max_tokens": decoding.tokens(self.kind)}
        return body | limit | (sampling if decoding.samples else {}) | options[strategy]

    def _reply(self, request: Request, decoding: Decoding) -> Reply:
        route = "chat/completions" if self.kind == "chat" else "completions"
        try:
            reply = self._parse(self.call(route, self.body(request.prompt, decoding)))
        except TransientError as error:
            return Reply(error=f"the model's endpoint {error}. Run again to retry the document.")
        beams = decoding.strategy == "beams" and decoding.count > 1
        if (
            beams
            and len({completion.text for completion in reply.completions}) == 1
            and (reply.completions[0].text.strip() or len(reply.completions) == 1)
        ):
            # Real beams always differ. One guess passed off as five would understate the risk.
            raise SettingError(
                "The endpoint ignores beam search: its choices are all the same. "
                "Use decoding.strategy=top_p or greedy, or a server with beam search, such as vLLM."
            )
        return reply

    def _parse(self, content: Any) -> Reply:
        try:
            completions = tuple(map(_completion, content["choices"]))
            counts = content.get("usage") or {}
            read, written = (
                int(counts.get(k) or 0) for k in ("prompt_tokens", "completion_tokens")
            )
        except (KeyError, TypeError, AttributeError, ValueError):
            completions = ()
        if not completions:
            raise TransientError("gave a reply with no choices")
        cost = (read * self.input_price + written * self.output_price) / 1e6
        return Reply(completions, {"input_tokens": read, "output_tokens": written, "cost": cost})


def _completion(choice: dict[str, Any]) -> Completion:
    message = choice.get("message") or {"content": choice["text"]}
    refused = bool(message.get("refusal")) or choice.get("finish_reason") == "content_filter"
    return Completion(
        message.get("content") or "", choice.get("finish_reason") == "length", refused
    )
