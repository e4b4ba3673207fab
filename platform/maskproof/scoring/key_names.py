"""The names under which a user's slices and labels appear in metric keys, which are shared."""

import re
from collections.abc import Callable, Mapping

_PLACEHOLDER = re.compile("\0[^\0]*\0")


class KeyNames:
    """Keeps each name that `may_share` allows, and numbers the others as they are first met."""

    def __init__(self, may_share: Callable[[str], bool]) -> None:
        self._may_share = may_share
        self._shown: dict[str, str] = {}
        self._numbered = 0

    def __call__(self, name: str) -> str:
        if name not in self._shown:
            self._shown[name] = name if self._may_share(name) else self._next_number()
        return self._shown[name]

    def _next_number(self) -> str:
        self._numbered += 1
        return str(self._numbered)


class Placeholders:
    """Stands in for `KeyNames` in part of a corpus. `given` has the names as they were first met."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self.given: dict[str, str] = {}

    def __call__(self, name: str) -> str:
        return self.given.setdefault(name, f"\0{self._kind}{len(self.given)}\0")


def filled(names: Mapping[str, str], key: str) -> str:
    """A key with the name for each of its placeholders."""
    return _PLACEHOLDER.sub(lambda placeholder: names[placeholder[0]], key)
