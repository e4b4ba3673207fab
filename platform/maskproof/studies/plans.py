"""The stages of each study."""

import dataclasses
from collections.abc import Callable
from typing import cast

from maskproof.anonymize.policy import Nothing
from maskproof.anonymize.rescan import Rescan
from maskproof.anonymize.steps import DETECT, ESTIMATE, RELEASE, Detect, Replace
from maskproof.attacks.attacker import BEFORE, GIVEN, UNMASKED, Attack, Scene, TakeGuesses
from maskproof.core.errors import InputError, SettingError
from maskproof.core.step import Stage, Step
from maskproof.detect.detector import Detector, GoldDetector
from maskproof.detect.recognise import Recognise
from maskproof.harden.adaptive import ADAPTIVE, SkipTheTop
from maskproof.harden.step import BASE, Harden
from maskproof.leaks.adopt import Adopt
from maskproof.leaks.estimate import Estimate
from maskproof.models.trust import require_trust, untrusted
from maskproof.reading.reader import Read
from maskproof.runner.ingest import Corpus
from maskproof.scoring.utility import NO_SWAP, SWAPPED
from maskproof.search.background import Background
from maskproof.studies.study import Setup, Study

# The index that each searching part uses, by its name.
Backgrounds = dict[str, Background]
HARDENER = "the hardener"


def audit(setup: Setup, corpus: Corpus, backgrounds: Backgrounds) -> Study:
    require_trust(setup.detector, setup.reader, *setup.attackers.values())
    attacks = _attacks(setup, backgrounds)
    stages = (_release(setup, corpus, estimate=True), *attacks.stages, *_reading(setup, corpus))
    return dataclasses.replace(attacks, stages=stages, leaks=True)


def harden(setup: Setup, corpus: Corpus, backgrounds: Backgrounds) -> Study:
    if setup.hardener is None or HARDENER not in backgrounds:
        raise SettingError(
            "Hardening hides people in background text. Give it with knowledge.path=."
        )
    require_trust(setup.detector, setup.reader, *setup.attackers.values())
    base = _release(setup, corpus, estimate=True, name=BASE)
    needs = tuple(step.name for step in base.steps if step.name in (BASE, ESTIMATE))
    hardening = Stage("Hardening", (Harden(setup.hardener, backgrounds[HARDENER], needs),))
    attacks = _attacks(setup, backgrounds)
    stages = []
    for stage, name in zip(attacks.stages, attacks.attackers, strict=True):
        before = Attack(name + BEFORE, setup.attackers[name], Scene(backgrounds.get(name)), BASE)
        knowing = (SkipTheTop(name, setup.hardener.k),) if name == "link" else ()
        stages.append(dataclasses.replace(stage, steps=(*stage.steps, before, *knowing)))
    names = (*attacks.attackers, *([ADAPTIVE] if "link" in attacks.attackers else []))
    return Study((base, hardening, *stages, *_reading(setup, corpus)), names, True, attacks.notes)


def reid(setup: Setup, corpus: Corpus, backgrounds: Backgrounds) -> Study:
    if setup.supplies.guesses:
        # Unless the release is given too, nobody here knows what text the guesser saw.
        released = (Adopt(),) if corpus.external else ()
        baselines = (
            Attack(name, one, Scene(masked=False)) for name, one in setup.baselines.items()
        )
        steps = (*released, *baselines, TakeGuesses())
        return Study((Stage("Scoring guesses", steps),), (GIVEN,))
    attacks = _attacks(setup, backgrounds)
    return dataclasses.replace(
        attacks, stages=(_release(setup, corpus, estimate=False), *attacks.stages)
    )


def utility(setup: Setup, corpus: Corpus, backgrounds: Backgrounds) -> Study:
    if not corpus.questions:
        raise InputError('This corpus has no questions. Add "questions" to its documents.')
    if isinstance(getattr(setup.policy, "policy", setup.policy), Nothing):
        require_trust(setup.reader)
    notes = ("There is no control: the reader's endpoint may not see original text.",) * untrusted(
        setup.reader
    )
    return Study(
        (_release(setup, corpus, estimate=False), *_reading(setup, corpus)), leaks=True, notes=notes
    )


def ner(setup: Setup, corpus: Corpus, backgrounds: Backgrounds) -> Study:
    require_trust(setup.detector)
    steps = (Recognise(setup.detector, labels=setup.labels), Replace(setup.policy, setup.style))
    return Study((Stage("Recognising", steps),), leaks=True)


PLANS: dict[str, Callable[[Setup, Corpus, Backgrounds], Study]] = {
    "audit": audit,
    "reid": reid,
    "harden": harden,
    "ner": ner,
    "utility": utility,
}


def _release(setup: Setup, corpus: Corpus, *, estimate: bool, name: str = RELEASE) -> Stage:
    """Anonymises, or adopts another tool's output. The baselines need no model, so they ride along."""
    detector, steps = setup.detector, list[Step]()
    masks_by_detector = not corpus.external and setup.policy.needs_detector
    estimate = estimate and corpus.unlabelled > 0
    if masks_by_detector or estimate:
        require_trust(detector)
        steps.append(Detect(detector, only_unlabelled=not masks_by_detector))
    rescanned = masks_by_detector and setup.second_scan and not isinstance(detector, GoldDetector)
    if rescanned:
        steps.append(Rescan(cast(Detector, detector), setup.policy))
    steps.append(
        Adopt(name)
        if corpus.external
        else Replace(setup.policy, setup.style, setup.linking, rescanned, name)
    )
    if estimate:
        steps.append(
            Estimate(None if isinstance(detector, GoldDetector) else detector, needs=(DETECT, name))
        )
    steps += (
        Attack(title, baseline, Scene(), name)
        for title, baseline in setup.baselines.items()
        if title not in setup.attackers
    )
    return Stage("Reading the release" if corpus.external else "Anonymising", tuple(steps))


def _attacks(setup: Setup, backgrounds: Backgrounds) -> Study:
    stages, names, notes = [], [], []
    for name, attacker in setup.attackers.items():
        searches = getattr(attacker, "uses_background", False)
        if searches and name not in backgrounds:
            notes.append(
                f"The {name} attack did not run: give it background text with knowledge.path=."
            )
            continue
        scene = Scene(backgrounds.get(name))
        steps = [Attack(name, attacker, scene)]
        if setup.controls and untrusted(attacker):
            notes.append(
                f"The {name} attack has no control: its endpoint may not see original text."
            )
        elif setup.controls:
            steps.append(
                Attack(name + UNMASKED, attacker, dataclasses.replace(scene, masked=False))
            )
        stages.append(Stage(f"Attacking ({name})", tuple(steps)))
        names.append(name)
    if not names:
        raise SettingError("This attacker searches background text. Give it with knowledge.path=.")
    return Study(tuple(stages), tuple(names), notes=tuple(notes))


def _reading(setup: Setup, corpus: Corpus) -> tuple[Stage, ...]:
    if setup.reader is None or not corpus.questions:
        return ()
    steps = [Read(SWAPPED, setup.reader, repeats=setup.repeats)]
    if setup.controls and not untrusted(setup.reader):
        steps.append(Read(NO_SWAP, setup.reader, swapped=False, repeats=setup.repeats))
    return (Stage("Answering questions", tuple(steps)),)
