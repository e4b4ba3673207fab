"""The stages of each study."""

from collections.abc import Callable

from maskproof.anonymize.step import Anonymize
from maskproof.attacks.step import Attack, TakeGuesses
from maskproof.core.errors import InputError
from maskproof.core.shown import Version
from maskproof.core.step import Step
from maskproof.core.trust import require_clearance
from maskproof.detect.recognise import Recognise
from maskproof.detect.step import Detect
from maskproof.leaks.adopt import Adopt
from maskproof.runner.ingest import Corpus
from maskproof.runner.stage import Stage
from maskproof.studies import hardening
from maskproof.studies.indexing import Indexes
from maskproof.studies.stages import attacking, checking, reading, release_stage, releasing
from maskproof.studies.study import Study


def audit(study: Study, corpus: Corpus, indexes: Indexes | None) -> list[Stage]:
    """The release is what is in doubt, so not even that may go to an untrusted host."""
    steps = releasing(study, corpus, estimate=True)
    return [
        release_stage(corpus, [*steps, checking(study, corpus, steps)]),
        *attacking(study, indexes),
        *reading(study, corpus),
    ]


def reid(study: Study, corpus: Corpus, indexes: Indexes | None) -> list[Stage]:
    if study.supplies.guesses:
        return [_scoring_guesses(study, corpus)]
    masking = releasing(study, corpus, estimate=False)
    attacks = attacking(study, indexes, may_leave=_masks_names(study, corpus))
    loads_a_model = any(isinstance(step, Detect) for step in masking)
    if loads_a_model or not attacks or attacks[0].needs.gpu:
        return [release_stage(corpus, masking), *attacks]
    # Masking by the subject's name takes less time than starting workers for it would.
    first, *others = attacks
    return [Stage(first.title, [*masking, *first.steps]), *others]


def utility(study: Study, corpus: Corpus, indexes: Indexes | None) -> list[Stage]:
    if not corpus.questions:
        raise InputError('This corpus has no questions. Add "questions" to its documents.')
    return [
        release_stage(corpus, releasing(study, corpus, estimate=False)),
        *reading(study, corpus, may_leave=_masks_names(study, corpus)),
    ]


def ner(study: Study, corpus: Corpus, indexes: Indexes | None) -> list[Stage]:
    require_clearance(study.detector)
    steps: list[Step] = [Recognise(study.detector, study.labels), Anonymize(study.anonymizer)]
    return [Stage("Recognising", steps)]


PLANS: dict[str, Callable[[Study, Corpus, Indexes | None], list[Stage]]] = {
    "audit": audit,
    "reid": reid,
    "harden": hardening.plan,
    "ner": ner,
    "utility": utility,
}


def _masks_names(study: Study, corpus: Corpus) -> bool:
    return corpus.external or study.policy.masks_names


def _scoring_guesses(study: Study, corpus: Corpus) -> Stage:
    steps: list[Step] = []
    # Unless the release is given too, nobody here knows what text the guesser saw.
    if corpus.external:
        steps.append(Adopt())
    for name, baseline in study.baselines.items():
        steps.append(Attack(name, baseline, Version.ORIGINAL))
    steps.append(TakeGuesses())
    return Stage("Scoring guesses", steps)
