"""A matter's table of stand-ins, shared out among its releases.

A whole copy on each would make a matter's records grow with the square of its size.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from msgspec.structs import replace

from maskproof.core.types import Release


def share_names(releases: Sequence[Release], names: Mapping[str, str]) -> list[Release]:
    """Each release keeps the stand-ins that it uses, and the first those that none does.

    With no questions in the matter there are no answers to restore, and none are kept.
    """
    if not any(release.questions for release in releases):
        return list(releases)
    shares = []
    for release in releases:
        used = (mask.replacement or "" for mask in chain(release.masks, *release.question_masks))
        shares.append({stand_in: names[stand_in] for stand_in in used if stand_in in names})
    shared = set(chain.from_iterable(shares))
    shares[0] |= {stand_in: name for stand_in, name in names.items() if stand_in not in shared}
    return [replace(release, names=share) for release, share in zip(releases, shares, strict=True)]


def names_of(releases: Iterable[Release | None]) -> dict[str, str]:
    """The matter's whole table again."""
    names: dict[str, str] = {}
    for release in releases:
        if release is not None:
            names |= release.names
    return names
