"""The stages that several studies share."""

from dataclasses import dataclass, field

from maskproof.anonymize.corrected import AsDecided, CorrectingAnother
from maskproof.anonymize.officials import NamingOfficials, roles_kept
from maskproof.anonymize.step import Anonymize
from maskproof.anonymize.terms import terms_of
from maskproof.attacks.attacker import UNMASKED, AsksModel, Attacker
from maskproof.attacks.each_person import AskWhoIsKnown, AttackEachPerson
from maskproof.attacks.judge import Judge
from maskproof.attacks.known import LookUpPeople
from maskproof.attacks.people import ListPeople
from maskproof.attacks.step import Attack
from maskproof.core.needs import needs_of
from maskproof.core.shown import Version
from maskproof.core.step import DETECT, ESTIMATE, RELEASE, SUPPLIED, Step
from maskproof.core.trust import require_clearance
from maskproof.detect.detector import Detector, GoldDetector
from maskproof.detect.step import Detect
from maskproof.harden.base import AsBase
from maskproof.leaks.adopt import Adopt
from maskproof.leaks.estimate import Estimate
from maskproof.leaks.step import Check
from maskproof.reading.step import Read
from maskproof.runner.ingest import Corpus
from maskproof.runner.stage import Stage
from maskproof.scoring.utility import NO_SWAP, SWAPPED
from maskproof.search.retriever import Retriever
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

    release: Step = Anonymize(study.anonymizer)
    if corpus.external:
        release = CorrectingAnother(Adopt(), rewrites=version is Version.BASE)
    if roles := roles_kept(study.policy):
        release = NamingOfficials(release, roles, detected=bool(steps))
    steps.append(AsBase(release) if version is Version.BASE else release)

    if estimate:
        scanned_already = masks_by_detector and study.second_scan
        scanner = None if scanned_already or not study.has_original else _scanner(study)
        steps.append(AsDecided(Estimate(scanner, version, terms_of(study.policy).never)))
    if study.judges:
        estimates = (DETECT, ESTIMATE) if estimate else ()
        steps.append(ListPeople((*version.inputs, *estimates)))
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
    return AsDecided(Check(inputs, terms_of(study.policy), detector, study.has_original))


def _scanner(study: Study) -> Detector | None:
    return None if isinstance(study.detector, GoldDetector) else study.detector


@dataclass
class AttackStage:
    """Gathers the steps that share an attacker's workers. Each saves attempts under its own name.

    With `may_leave`, released text may go to an untrusted host. If `judged`, a judge follows each
    attack. With `each_person`, the attacker is also shown each person's close-up. `known` names
    the step that says whom it could know.
    """

    name: str
    attacker: Attacker
    background: Retriever | None
    may_leave: bool = False
    judged: bool = False
    each_person: bool = False
    known: str | None = None
    steps: list[Step] = field(default_factory=list)

    def find_who_is_known(self, step: Step) -> None:
        self.steps.append(step)
        self.known = step.name

    def attack(self, name: str, version: Version) -> None:
        """Adds the attacker's tries at the release or the base."""
        attacker, background = self.attacker, self.background
        self.steps.append(Attack(name, attacker, version, background, self.may_leave))
        if self.each_person:
            points = isinstance(attacker, AsksModel)
            self.steps.append(
                AttackEachPerson(name, attacker, version, background, self.known, points)
            )
        self._judge(name, version, close_ups=self.each_person)

    def control(self) -> None:
        """Adds its try at the original. Only a search is judged there: a model need only copy."""
        name = self.name + UNMASKED
        self.steps.append(Attack(name, self.attacker, Version.ORIGINAL, self.background))
        if panel.searches(self.attacker):
            self._judge(name, Version.ORIGINAL)

    def add(self, step: Step, version: Version = Version.RELEASE) -> None:
        """Adds a step whose attempts on a version number their profiles as `background` does."""
        self.steps.append(step)
        self._judge(step.name, version)

    def stage(self) -> Stage:
        return Stage(f"Attacking ({self.name})", self.steps)

    def _judge(self, attempt: str, version: Version, *, close_ups: bool = False) -> None:
        if self.judged:
            self.steps.append(Judge(attempt, version, self.background, self.known, close_ups))


def attack_stages(
    study: Study, indexes: Indexes | None, *, may_leave: bool = False
) -> list[AttackStage]:
    """For each attacker, its tries at the release and its controls."""
    stages = []
    for name, attacker in panel.attackers(study, indexes).items():
        if not may_leave:
            require_clearance(attacker)
        needs = needs_of(attacker)
        background = indexes.of(attacker) if indexes and needs.background else None
        each_person = study.attacks_each_person and panel.is_worth_asking_about_each(attacker)
        has_controls = study.controls and not needs.untrusted_host
        stage = AttackStage(name, attacker, background, may_leave, study.judges, each_person)
        if background and study.judges:
            stage.find_who_is_known(LookUpPeople(name, background))
        elif each_person and has_controls:
            stage.find_who_is_known(AskWhoIsKnown(name, attacker, panel.searches(attacker)))
        stage.attack(name, Version.RELEASE)
        if has_controls:
            stage.control()
        stages.append(stage)
    return stages


def attacking(study: Study, indexes: Indexes | None, *, may_leave: bool = False) -> list[Stage]:
    return [stage.stage() for stage in attack_stages(study, indexes, may_leave=may_leave)]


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
