"""Builds the objects that settings describe. `_target_` is the only registry."""

import importlib
from collections.abc import Callable
from typing import Any, TypeVar

import pydantic

from maskproof.core.errors import SettingError

T = TypeVar("T")


def build(value: Any, key: str) -> Any:
    """Like Hydra's `instantiate`, whose errors quote values and which would interpolate paths."""
    if not isinstance(value, dict):
        return value
    settings = {
        name: build(item, f"{key}.{name}".lstrip("."))
        for name, item in value.items()
        if name != "_target_"
    }
    if "_target_" not in value:
        return settings
    module, _, name = str(value["_target_"]).rpartition(".")
    try:
        kind = getattr(importlib.import_module(module), name)
    except (ImportError, AttributeError, ValueError) as error:
        raise SettingError(
            f"{key}._target_ cannot be imported ({error}). Install it, or add it to PYTHONPATH."
        ) from None
    return checked(kind, key, settings)


def checked(kind: Callable[..., T], key: str, settings: dict[str, Any]) -> T:
    try:
        return kind(**settings)
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        place = ".".join(filter(None, [key, str(first["loc"][0]) if first["loc"] else ""]))
        if first["type"] == "unexpected_keyword_argument":
            raise SettingError(
                f"There is no setting {place}. docs/configuration.md lists them."
            ) from None
        raise SettingError(
            f"{place} is wrong: {first['msg'][0].lower()}{first['msg'][1:]}."
        ) from None
    except TypeError as error:
        raise SettingError(f"{key} is wrong: {error}. Check its settings.") from None
