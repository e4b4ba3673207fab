"""The stages of each study."""

import dataclasses
from collections.abc import Callable

from maskproof.anonymize.detector import GoldDetector
from maskproof.anonymize.recognise import Recognise
from maskproof.anonymize.steps import Adopt, Detect, Estimate, Replace
from maskproof.attacks.attacker import GIVEN, UNMASKED, Attack, Scene, TakeGuesses
from maskproof.attacks.background import Background
from maskproof.core.errors import SettingError
from maskproof.core.step import Stage, Step
from maskproof.reading.reader import Read
from maskproof.runner.ingest import Corpus
from maskproof.scoring.answers import NO_SWAP, SWAPPED
from maskproof.studies.study import Setup, Study


def untrusted(part: object) -> bool:
    """Whether a part, or any model in it, sends text to a host that nobody vouched for."""
    if dataclasses.is_dataclass(part):
        inner = [getattr(part, field.name) for field in dataclasses.fields(part)]
    else:
        inner = [v for k, v in getattr(part, "__dict__", {}).items() if not k.startswith("_")]
    return bool(getattr(part, "untrusted", False)) or any(map(untrusted, inner))


def require_trust(*parts: object) -> None:
    if any(map(untrusted, parts)):
        raise SettingError(
            "This would send text that may hold names to a model on another host. "
            "If that host may see your documents, set trusted=true on its endpoint."
        )


def audit(setup: Setup, corpus: Corpus, background: Background | None) -> Study:
    require_trust(setup.detector, setup.reader, *setup.attackers.values())
    attacks = _attacks(setup, background)
    stages = (_release(setup, corpus, estimate=True), *attacks.stages, *_reading(setup, corpus))
    return dataclasses.replace(attacks, stages=stages, leaks=True)


def reid(setup: Setup, corpus: Corpus, background: Background | None) -> Study:
    if setup.supplies.guesses:
        steps = (*_release(setup, corpus, estimate=False).steps, TakeGuesses())
        return Study((Stage("Scoring guesses", steps),), (GIVEN,))
    attacks = _attacks(setup, background)
    return dataclasses.replace(
        attacks, stages=(_release(setup, corpus, estimate=False), *attacks.stages)
    )


def ner(setup: Setup, corpus: Corpus, background: Background | None) -> Study:
    require_trust(setup.detector)
    steps = (Recognise(setup.detector, labels=setup.labels), Replace(setup.policy, setup.style))
    return Study((Stage("Recognising", steps),), leaks=True)


PLANS: dict[str, Callable[[Setup, Corpus, Background | None], Study]] = {
    "audit": audit,
    "reid": reid,
    "ner": ner,
}


def _release(setup: Setup, corpus: Corpus, *, estimate: bool) -> Stage:
    """Anonymises, or adopts another tool's output. The baselines need no model, so they ride along."""
    detector, steps = setup.detector, list[Step]()
    masks_by_detector = not corpus.external and setup.policy.needs_detector
    estimate = estimate and corpus.unlabelled > 0
    if masks_by_detector or estimate:
        require_trust(detector)
        steps.append(Detect(detector, only_unlabelled=not masks_by_detector))
    steps.append(Adopt() if corpus.external else Replace(setup.policy, setup.style))
    if estimate:
        steps.append(Estimate(None if isinstance(detector, GoldDetector) else detector))
    steps += (
        Attack(name, baseline, Scene())
        for name, baseline in setup.baselines.items()
        if name not in setup.attackers
    )
    return Stage("Reading the release" if corpus.external else "Anonymising", tuple(steps))


def _attacks(setup: Setup, background: Background | None) -> Study:
    stages, names, notes = [], [], []
    for name, attacker in setup.attackers.items():
        searches = getattr(attacker, "uses_background", False)
        if searches and background is None:
            notes.append(
                f"The {name} attack did not run: give it background text with knowledge.path=."
            )
            continue
        scene = Scene(background if searches else None)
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
    steps = [Read(SWAPPED, setup.reader)]
    if setup.controls and not untrusted(setup.reader):
        steps.append(Read(NO_SWAP, setup.reader, swapped=False))
    return (Stage("Answering questions", tuple(steps)),)
