"""The linking attack, run by a `maskproof serve` that holds the background index."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

import msgspec

from maskproof.attacks.attacker import Scene
from maskproof.core.errors import ModelError, TransientError
from maskproof.core.needs import Needs, needs_of
from maskproof.core.settings import component
from maskproof.core.types import Attempt, Failure
from maskproof.models.http import Server, may_look_up


@component
class ServedLink:
    """Sends each text to the service's `/link`."""

    searches_elsewhere: ClassVar[bool] = True

    server: Server

    @property
    def needs(self) -> Needs:
        return needs_of(self.server)

    @cached_property
    def revision(self) -> str | None:
        """Changes with the service's models and index, so that saved guesses are then made again."""
        if not may_look_up():
            return None
        try:
            return str(self.server.call("healthz")["revision"])
        except (TransientError, KeyError):
            raise ModelError(
                "No maskproof service answers. Check the attacker's server.base_url."
            ) from None

    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt | Failure]:
        return self.server.each(self._attempt, texts)

    def _attempt(self, text: str) -> Attempt | Failure:
        try:
            return msgspec.convert(self.server.call("link", {"text": text}), Attempt)
        except TransientError as error:
            return Failure(f"the retriever {error}. Run again to retry the document.", retry=True)
