"""Whether text may go to another host.

No text may go to an untrusted host, except inside `cleared_to_leave`. Whatever sends text calls
`require_clearance` first, so the rule holds however deep in a plug-in the sender lies.
"""

import ipaddress
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from maskproof.core.errors import SettingError
from maskproof.core.needs import needs_of

# A new thread starts without clearance, unless it is given a copy of its parent's context.
_CLEARED = ContextVar("cleared_to_leave", default=False)


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


@contextmanager
def cleared_to_leave(cleared: bool = True) -> Iterator[None]:
    """Says that the text handled in this block is masked or invented, and so may go to any host."""
    token = _CLEARED.set(cleared)
    try:
        yield
    finally:
        _CLEARED.reset(token)


def require_clearance(*senders: object) -> None:
    """Stops the command if the text in hand may not go where these parts would send it.

    Called before a run starts, it also gives that answer before any model has loaded.
    """
    if needs_of(*senders).untrusted_host and not _CLEARED.get():
        raise SettingError(
            "This would send text that may hold names to a model on another host. "
            "If that host may see your documents, set trusted=true on its endpoint."
        )
