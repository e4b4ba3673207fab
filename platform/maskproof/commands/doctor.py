"""`maskproof doctor [VERB] key=value ...`: checks what a job will need, before it starts."""

from argparse import Namespace

from maskproof.commands.terminal import WORSE, say
from maskproof.core.errors import SettingError

_VERBS = ("audit", "harden", "reid", "ner", "utility", "train")


def doctor(arguments: Namespace) -> int:
    from maskproof.config.job import job
    from maskproof.doctor.examination import examine

    verb, words, with_trial = _read(arguments.words)
    # As a dry run, so that a missing input does not withdraw an earlier run's results.
    work = job(
        verb, [*words, "dry_run=true"], sweep=arguments.multirun, config_dir=arguments.config_dir
    )
    faults = 0
    for check in examine(work, with_trial=with_trial):
        say([str(check)])
        faults += check.is_fault
    if faults:
        say([f"\nFaults: {faults}. Put them right, and run this again."])
        return WORSE
    say(["\nNo fault was found."])
    return 0


def _read(words: list[str]) -> tuple[str, list[str], bool]:
    """The job's verb, its settings, and whether to run a trial."""
    verb = "audit"
    if words and words[0].replace("-", "").isalpha():
        verb, *words = words
    if verb not in _VERBS:
        raise SettingError(f"doctor checks a job of one of these verbs: {', '.join(_VERBS)}.")
    settings = [word for word in words if word not in ("trial=true", "trial=false")]
    return verb, settings, "trial=false" not in words
