"""Takes secrets, paths and names out of settings before they are saved or exported."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from maskproof.core import labels

SECRET, PRIVATE = "<secret>", "<private>"
_SECRET_KEY = re.compile(
    r"(?i)(?:^|[._-])(?:(?:api)?key|token|secret|password|authorization|headers|credentials?)$"
)
_PRIVATE_KEY = re.compile(
    r"(?:^|[._])(?:path|dataset|out|index|uri|table|dir|file|always|never|party)$"
)


def is_secret(key: str) -> bool:
    return bool(_SECRET_KEY.search(key))


def redact(value: Any, key: str = "") -> Any:
    if value is None or value == []:
        return value
    if is_secret(key):
        return SECRET
    if _PRIVATE_KEY.search(key):
        return PRIVATE
    if key == "types" and isinstance(value, dict):
        return {name: _without_custom_labels(item) for name, item in value.items()}
    if isinstance(value, dict):
        return {name: redact(item, str(name)) for name, item in value.items()}
    if isinstance(value, list):
        return [redact(item, key) for item in value]
    if isinstance(value, str) and re.match(r"\w+://", value):
        url = urlsplit(value)
        return f"{url.scheme}://{url.netloc.rpartition('@')[2]}"
    if isinstance(value, str) and _is_path(value):
        return PRIVATE
    return value


def _without_custom_labels(mapped: Any) -> Any:
    """A label map lists the corpus's own labels, and one of those may hold a name."""
    if not isinstance(mapped, list):
        return mapped
    known = labels.ESTABLISHED
    return [label if labels.canonical(str(label)) in known else PRIVATE for label in mapped]


def _is_path(value: str) -> bool:
    """A model may be a folder, and a folder may be named for a client."""
    if value.startswith(("/", "~/", "./", "../")):
        return True
    try:
        return Path(value, "config.json").exists() or ("/" in value and Path(value).exists())
    except OSError:
        return False


def flatten(settings: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
