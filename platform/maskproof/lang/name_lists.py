"""Given names and surnames, by locale."""

import importlib
from collections.abc import Iterable


def listed_names(locales: Iterable[str], *lists: str) -> set[str]:
    """The names on some of Faker's lists, such as `first_names` and `last_names`."""
    names: set[str] = set()
    for locale in locales:
        provider = importlib.import_module(f"faker.providers.person.{locale}").Provider
        for list_name in lists:
            names.update(getattr(provider, list_name))
    return names
