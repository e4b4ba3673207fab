"""Whether text may go to a model."""

import ipaddress

from maskproof.core.errors import SettingError
from maskproof.core.settings import anywhere


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def untrusted(part: object) -> bool:
    """Whether a part, or any model in it, sends text to a host that nobody vouched for."""
    return anywhere(part, "untrusted")


def require_trust(*parts: object) -> None:
    if untrusted(parts):
        raise SettingError(
            "This would send text that may hold names to a model on another host. "
            "If that host may see your documents, set trusted=true on its endpoint."
        )
