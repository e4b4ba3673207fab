"""The stages that several studies share."""

from maskproof.anonymize.step import Anonymize
from maskproof.anonymize.terms import terms_of
from maskproof.attacks.attacker import BEFORE, UNMASKED
from maskproof.attacks.step import Attack
from maskproof.core.needs import needs_of
from maskproof.core.shown import Version
from maskproof.core.step import DETECT, ESTIMATE, RELEASE, SUPPLIED, Step
from maskproof.core.trust import require_clearance
from maskproof.detect.detector import Detector, GoldDetector
from maskproof.detect.step import Detect
from maskproof.harden.adaptive import SkipTheTop
from maskproof.harden.base import AsBase
from maskproof.leaks.adopt import Adopt
from maskproof.leaks.estimate import Estimate
from maskproof.leaks.step import Check
from maskproof.reading.step import Read
from maskproof.runner.ingest import Corpus
from maskproof.runner.stage import Stage
from maskproof.scoring.utility import NO_SWAP, SWAPPED
from maskproof.studies import panel
from maskproof.studies.indexing import Indexes
from maskproof.studies.study import Study


def releasing(
    study: Study, corpus: Corpus, *, estimate: bool, version: Version = Version.RELEASE
) -> list[Step]:
    """Anonymises, or adopts another tool's output. The baselines need no model, so they ride along.

    With `estimate`, it also finds what needed a mask in the documents that have no labels.
    """
    steps: list[Step] = []
    masks_by_detector = not corpus.external and study.policy.needs_detector
    estimate = estimate and corpus.unlabelled > 0
    if masks_by_detector or estimate:
        require_clearance(study.detector)
        steps.append(Detect(study.detector, only_unlabelled=not masks_by_detector))

    release: Step = Adopt() if corpus.external else Anonymize(study.anonymizer)
    steps.append(AsBase(release) if version is Version.BASE else release)

    if estimate:
        scanned_already = masks_by_detector and study.second_scan
        scanner = None if scanned_already or not study.has_original else _scanner(study)
        steps.append(Estimate(scanner, version, terms_of(study.policy).never))
    for name, baseline in study.baselines.items():
        if study.has_original and name not in study.attackers:
            steps.append(Attack(name, baseline, version))
    return steps


def release_stage(corpus: Corpus, steps: list[Step]) -> Stage:
    return Stage("Reading the release" if corpus.external else "Anonymising", steps)


def checking(study: Study, corpus: Corpus, earlier: list[Step]) -> Step:
    """The leak check, which reads what the `earlier` steps have found and released."""
    names = [step.name for step in earlier]
    inputs = (SUPPLIED, *(name for name in (DETECT, RELEASE, ESTIMATE) if name in names))
    # Only another tool's release can hold text that the masker never saw.
    detector = _scanner(study) if corpus.reworded else None
    require_clearance(detector)
    return Check(inputs, terms_of(study.policy), detector, study.has_original)


def _scanner(study: Study) -> Detector | None:
    return None if isinstance(study.detector, GoldDetector) else study.detector


def attacking(study: Study, indexes: Indexes | None, *, may_leave: bool = False) -> list[Stage]:
    """A stage for each attacker. With `may_leave`, released text may go to an untrusted host."""
    stages = []
    for name, attacker in panel.attackers(study, indexes).items():
        if not may_leave:
            require_clearance(attacker)
        needs = needs_of(attacker)
        background = indexes.of(attacker) if indexes and needs.background else None
        steps: list[Step] = [Attack(name, attacker, Version.RELEASE, background, may_leave)]
        if study.controls and not needs.untrusted_host:
            steps.append(Attack(name + UNMASKED, attacker, Version.ORIGINAL, background))
        if study.hardener:
            steps.append(Attack(name + BEFORE, attacker, Version.BASE, background))
            if name == panel.guide(study):
                steps.append(SkipTheTop(name, study.hardener.k))
        stages.append(Stage(f"Attacking ({name})", steps))
    return stages


def reading(study: Study, corpus: Corpus, *, may_leave: bool = False) -> list[Stage]:
    """The reader's stage, if there is a reader and there are questions."""
    reader = study.reader
    if reader is None or not corpus.questions or not study.has_original:
        return []
    if not may_leave:
        require_clearance(reader)
    steps = [Read(SWAPPED, reader, Version.RELEASE, study.repeats, may_leave)]
    if study.controls and not needs_of(reader).untrusted_host:
        steps.append(Read(NO_SWAP, reader, Version.ORIGINAL, study.repeats))
    return [Stage("Answering questions", steps)]
