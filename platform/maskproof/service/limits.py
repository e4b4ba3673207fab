"""Who may ask the service, how much they may ask, and what each back end may use."""

import os
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from maskproof.core.settings import component

TOKEN_VARIABLE = "MASKPROOF_TOKEN"
Count = Annotated[int, Field(ge=1)]


def bearer_token() -> str | None:
    """Read where it is used, so that it is never sent to Ray with a deployment's arguments."""
    return os.environ.get(TOKEN_VARIABLE)


@dataclass(frozen=True)
class Limits:
    """The largest request body, and the most requests at once."""

    max_bytes: int
    max_in_flight: int


@component
class Replicas:
    """How many copies of a back end run, and what each is given.

    With `most` above `least`, Serve adds replicas as requests queue. With no `cpus`, a replica
    reserves none, and uses all that its node has for Ray.
    """

    least: Count = 1
    most: Count = 1
    cpus: Annotated[float, Field(ge=0)] = 0
    gpus: Annotated[float, Field(ge=0)] = 0
