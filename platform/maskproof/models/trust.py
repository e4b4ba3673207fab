"""Whether text may go to a model."""

import dataclasses

from maskproof.core.errors import SettingError


def untrusted(part: object) -> bool:
    """Whether a part, or any model in it, sends text to a host that nobody vouched for."""
    if dataclasses.is_dataclass(part):
        inner = [getattr(part, field.name) for field in dataclasses.fields(part)]
    else:
        inner = [v for k, v in getattr(part, "__dict__", {}).items() if not k.startswith("_")]
    return bool(getattr(part, "untrusted", False)) or any(map(untrusted, inner))


def require_trust(*parts: object) -> None:
    if any(map(untrusted, parts)):
        raise SettingError(
            "This would send text that may hold names to a model on another host. "
            "If that host may see your documents, set trusted=true on its endpoint."
        )
