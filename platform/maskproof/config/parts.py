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
    """Builds a part. A fault is told by the setting's name, and never quotes its value."""
    try:
        return kind(**settings)
    except pydantic.ValidationError as error:
        fault = error.errors()[0]
        place = key
        if fault["loc"]:
            place = f"{key}.{fault['loc'][0]}".lstrip(".")
        if fault["type"] == "unexpected_keyword_argument":
            message = f"There is no setting {place}. docs/configuration.md lists them."
        else:
            message = f"{place} is wrong: {fault['msg'][0].lower()}{fault['msg'][1:]}."
        raise SettingError(message) from None
    except TypeError as error:
        raise SettingError(f"{key} is wrong: {error}. Check its settings.") from None
