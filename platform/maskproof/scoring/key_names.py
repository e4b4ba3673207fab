"""The names under which a user's slices and labels appear in metric keys, which are shared."""

from collections.abc import Callable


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
