"""Given names and surnames, by locale."""

import importlib
from collections.abc import Iterable


def listed_names(locales: Iterable[str], *lists: str) -> set[str]:
    """The names on some of Faker's lists, such as `first_names` and `last_names`."""
    modules = (importlib.import_module(f"faker.providers.person.{code}") for code in locales)
    return {name for module in modules for kind in lists for name in getattr(module.Provider, kind)}
