"""The strongest attacker, whose scores also stand under the plain `reid/` keys."""

from collections.abc import Mapping, Sequence

from maskproof.attacks.attacker import UNMASKED
from maskproof.core.types import Metric
from maskproof.scoring import catalogue
from maskproof.store.run_folder import Manifest

_COPIED_FROM = {
    catalogue.PNMS: catalogue.ATTEMPT_PNMS,
    catalogue.LNMS: catalogue.ATTEMPT_LNMS,
    catalogue.W_PNMS: catalogue.ATTEMPT_W_PNMS,
    catalogue.NLD: catalogue.ATTEMPT_NLD,
    catalogue.TOP1: catalogue.ATTEMPT_TOP1,
    catalogue.TOP5: catalogue.ATTEMPT_TOP5,
    catalogue.REFUSED: catalogue.ATTEMPT_REFUSED,
    catalogue.ONE_TO_ONE: catalogue.ATTEMPT_ONE_TO_ONE,
}
_UNMEASURED = -1.0


def strongest(attackers: Sequence[str], metrics: Mapping[str, Metric]) -> str | None:
    """The attacker that names most people at the first guess, and then most parts of names."""

    def value(key: str) -> float:
        metric = metrics.get(key)
        return _UNMEASURED if metric is None or metric.value is None else metric.value

    def strength(attacker: str) -> tuple[float, float]:
        top1 = value(catalogue.ATTEMPT_TOP1.of(attacker))
        return top1, value(catalogue.ATTEMPT_PNMS.of(attacker))

    return max(attackers, key=strength, default=None)


def source_keys(
    manifest: Manifest, attacker: str | None, metrics: Mapping[str, Metric]
) -> dict[str, str]:
    """For each plain key, the key of this attacker's that it is a copy of."""
    if attacker is None:
        return {}
    sources = {plain.key: source.of(attacker) for plain, source in _COPIED_FROM.items()}
    sources[catalogue.CHANCE.key] = chance_key(manifest, attacker, metrics)
    sources[catalogue.UNMASKED_TOP1.key] = control_key(attacker)
    return sources


def chance_key(manifest: Manifest, attacker: str, metrics: Mapping[str, Metric]) -> str:
    """The key of how often this attacker would be right by luck."""
    among_its_pool = catalogue.ATTEMPT_CHANCE.of(attacker)
    if among_its_pool in metrics:
        return among_its_pool
    # An attacker with no pool of people is set against guessing names at random.
    return catalogue.ATTEMPT_TOP1.of(manifest.random_baseline)


def control_key(attacker: str) -> str:
    """The key of how often this attacker is right when nothing is masked."""
    return catalogue.ATTEMPT_TOP1.of(attacker + UNMASKED)
