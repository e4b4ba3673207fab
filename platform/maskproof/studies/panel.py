"""Which of a study's attackers can run, and what each of them can show."""

from maskproof.attacks.attacker import GIVEN, AsksModel, Attacker, SearchesElsewhere
from maskproof.attacks.baselines import MajorityNames, RandomNames
from maskproof.core.errors import SettingError
from maskproof.core.needs import needs_of
from maskproof.models.language import Sized
from maskproof.studies.indexing import Indexes
from maskproof.studies.study import Study

# The paper finds that re-identification levels off from about this many billion parameters.
_LARGE_MODEL = 3


def attackers(study: Study, indexes: Indexes | None) -> dict[str, Attacker]:
    """Those that run. One that searches is left out where there is no background text."""
    if not study.attacks:
        return {}
    running = {
        name: attacker
        for name, attacker in study.attackers.items()
        if indexes or not needs_of(attacker).background
    }
    if study.attackers and not running:
        raise SettingError("This attacker searches background text. Give it with knowledge.path=.")
    return running


def names(study: Study, indexes: Indexes | None) -> tuple[str, ...]:
    """The names under which attempts are saved and scored."""
    if study.supplies.guesses:
        return (GIVEN,)
    return tuple(attackers(study, indexes))


def random_baseline(study: Study) -> str:
    """The name of the baseline that guesses at random, or nothing if there is none."""
    random = (name for name, part in study.baselines.items() if isinstance(part, RandomNames))
    return next(random, "")


def searches_elsewhere(attacker: Attacker) -> bool:
    return isinstance(attacker, SearchesElsewhere) and attacker.searches_elsewhere


def searches(attacker: Attacker) -> bool:
    return needs_of(attacker).background or searches_elsewhere(attacker)


def is_able(attacker: Attacker) -> bool:
    """Whether its failure says something: it searches background text, or asks a large model."""
    return searches(attacker) or (_parameters(attacker) or 0) >= _LARGE_MODEL


def is_worth_asking_about_each(attacker: Attacker) -> bool:
    """A baseline reads nothing, and a small model knows too few people to repay the time."""
    if isinstance(attacker, RandomNames | MajorityNames):
        return False
    return is_able(attacker) or _parameters(attacker) is None


def _parameters(attacker: Attacker) -> float | None:
    """The size of its model in billions, if it has one and that is known."""
    if isinstance(attacker, AsksModel) and isinstance(attacker.model, Sized):
        return attacker.model.parameters
    return None


def notes(study: Study, indexes: Indexes | None) -> tuple[str, ...]:
    """Tells the user what could not be run, and why."""
    if not study.has_original:
        return ("With no originals, nobody is attacked and no question is asked.",)
    if study.supplies.guesses:
        return ()
    found = []
    running = attackers(study, indexes)
    for name, attacker in study.attackers.items():
        if name not in running:
            found.append(
                f"The {name} attack did not run: give it background text with knowledge.path=."
            )
        elif study.controls and needs_of(attacker).untrusted_host:
            found.append(
                f"The {name} attack has no control: its endpoint may not see original text."
            )
    if needs_of(study.reader).untrusted_host:
        found.append("There is no control: the reader's endpoint may not see original text.")
    return tuple(found)
