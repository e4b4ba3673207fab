"""The stages of `harden`, and the attackers that only it has."""

from maskproof.attacks.attacker import BEFORE
from maskproof.attacks.link import Link
from maskproof.core.errors import SettingError
from maskproof.core.shown import Version
from maskproof.core.step import BASE, ESTIMATE
from maskproof.harden.adaptive import ADAPTIVE, SkipTheTop
from maskproof.harden.hardener import Hardener
from maskproof.harden.step import Harden
from maskproof.runner.ingest import Corpus
from maskproof.runner.stage import Stage
from maskproof.studies.indexing import Indexes
from maskproof.studies.stages import (
    AttackStage,
    attack_stages,
    checking,
    reading,
    release_stage,
    releasing,
)
from maskproof.studies.study import Study


def plan(study: Study, corpus: Corpus, indexes: Indexes | None) -> list[Stage]:
    if study.hardener is None or indexes is None:
        raise SettingError(
            "Hardening hides people in background text. Give it with knowledge.path=."
        )
    # With no labels, the estimate says who is to be hidden.
    inputs = (BASE, ESTIMATE) if corpus.unlabelled else (BASE,)
    hardening = Harden(study.hardener, indexes.of(study.hardener.guide), inputs)
    base = releasing(study, corpus, estimate=True, version=Version.BASE)
    return [
        release_stage(corpus, base),
        Stage("Hardening", [hardening, checking(study, corpus, [*base, hardening])]),
        *(_extended(stage, study, study.hardener) for stage in attack_stages(study, indexes)),
        *reading(study, corpus),
    ]


def guide(study: Study) -> str | None:
    """The first attacker that ranks the index in which the hardener hides people."""
    if study.hardener is None:
        return None
    for name, attacker in study.attackers.items():
        if isinstance(attacker, Link) and attacker.embedder == study.hardener.guide.embedder:
            return name
    return None


def added_attackers(study: Study) -> tuple[str, ...]:
    """The names of the attempts on the release that the plan adds to those of the attackers."""
    return (ADAPTIVE,) if guide(study) else ()


def _extended(attacking: AttackStage, study: Study, hardener: Hardener) -> Stage:
    """An attacker's stage, with its try before hardening and, for the guide, the adaptive search."""
    attacking.attack(attacking.name + BEFORE, Version.BASE)
    if attacking.name == guide(study):
        attacking.add(SkipTheTop(attacking.name, hardener.k))
    return attacking.stage()
