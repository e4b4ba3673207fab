"""The stages of `harden`, and the attackers that only it has."""

import logging

from maskproof.anonymize.terms import terms_of
from maskproof.attacks.attacker import BEFORE, Attacker
from maskproof.attacks.each_person import AttackEachPerson
from maskproof.attacks.judge import Judge
from maskproof.attacks.known import LookUpPeople
from maskproof.attacks.link import Link
from maskproof.attacks.step import Attack
from maskproof.core.errors import SettingError
from maskproof.core.shown import Version
from maskproof.core.step import BASE, DETECT, ESTIMATE, PEOPLE, Step
from maskproof.core.trust import require_clearance
from maskproof.harden.adaptive import ADAPTIVE, SkipTheTop, SkipTheTopOfEach
from maskproof.harden.hardener import Hardener
from maskproof.harden.kept import SparingKept
from maskproof.harden.step import HELD_OUT, Harden
from maskproof.publish import hardened
from maskproof.runner.ingest import Corpus
from maskproof.runner.stage import Stage
from maskproof.search.retriever import Retriever
from maskproof.store.run_folder import RunFolder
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

log = logging.getLogger("maskproof")


def plan(study: Study, corpus: Corpus, indexes: Indexes | None) -> list[Stage]:
    if study.hardener is None or indexes is None:
        raise SettingError(
            "Hardening hides people in background text. Give it with knowledge.path=."
        )
    base = releasing(study, corpus, estimate=True, version=Version.BASE)
    hardening = SparingKept(_hardening(study, study.hardener, indexes, base))
    return [
        release_stage(corpus, base),
        Stage("Hardening", [hardening, checking(study, corpus, [*base, hardening])]),
        *(_extended(stage, study, study.hardener) for stage in attack_stages(study, indexes)),
        *reading(study, corpus),
    ]


def write_files(study: Study, folder: RunFolder) -> None:
    """Writes the release in its originals' formats. The log names no file: the lists are private."""
    records = (record for _, record in folder.records())
    table, out = folder.private / "files.json", folder.private / "files"
    outcome = hardened.write_files(records, terms_of(study.policy), table, out)
    log.info(f"{len(outcome.released):,} files written to private/{out.name}")
    for listing, what in (
        (outcome.held, "Files held back"),
        (outcome.pictures, "Files with pictures that were not read"),
        (outcome.suspects, "Places to read"),
        (outcome.notes, "Files that are not as in the original"),
    ):
        if listing.lines:
            log.warning(f"{what}: {len(listing.lines):,}. See private/{listing.file.name}")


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
    return (ADAPTIVE, HELD_OUT) if guide(study) else ()


def _hardening(study: Study, hardener: Hardener, indexes: Indexes, base: list[Step]) -> Harden:
    """The step reads the base, who is protected, and what the detector found."""
    inputs = tuple(step.name for step in base if step.name in (DETECT, BASE, ESTIMATE, PEOPLE))
    background = indexes.of(hardener.guide)
    name = guide(study)
    on_trial = _held_out(study.attackers[name], background) if name else ()
    return Harden(hardener, background, inputs, terms_of(study.policy).never, on_trial)


def _held_out(attacker: Attacker, background: Retriever) -> tuple[Step, ...]:
    """A search of the held-out halves. Its judge reads whole texts: a half may not give the name."""
    require_clearance(attacker)
    unseen = background.part(held_out=True)
    known = LookUpPeople(HELD_OUT, background)
    return (
        known,
        Attack(HELD_OUT, attacker, Version.RELEASE, unseen),
        AttackEachPerson(HELD_OUT, attacker, Version.RELEASE, unseen, known.name),
        Judge(HELD_OUT, Version.RELEASE, background, known.name, close_ups=True),
    )


def _extended(attacking: AttackStage, study: Study, hardener: Hardener) -> Stage:
    """An attacker's stage, with its try before hardening and, for the guide, the adaptive search."""
    name, attacker, background = attacking.name, attacking.attacker, attacking.background
    attacking.attack(name + BEFORE, Version.BASE)
    if name == guide(study) and isinstance(attacker, Link) and background:
        attacking.steps += [
            SkipTheTop(name, hardener.k, background, attacker.detector),
            SkipTheTopOfEach(name, hardener.k),
            Judge(ADAPTIVE, Version.RELEASE, background, attacking.known, close_ups=True),
        ]
    return attacking.stage()
