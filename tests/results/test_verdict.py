import pytest

from maskproof.core.types import Metric
from maskproof.results.gate import Breach, Ending, Threshold, breaches, ending
from maskproof.results.verdict import Doubt, Tone, decide
from maskproof.store.run_folder import Manifest, Summary


def rate(value, estimated=False):
    return Metric(value, max(0, value - 0.1), min(1, value + 0.1), 10, estimated)


def run_with(metrics=None, **settings):
    """A run in which a sound check finds nothing, but for the given changes."""
    sound = {
        "run/unscored": Metric(0, 0, 0, 10),
        "leak/clean_documents": rate(1),
        "reid/top1": rate(0),
        "reid/search/unmasked/top1": rate(0.9),
    }
    settings = {"attackers": ("search",), "able": ("search",)} | settings
    manifest = Manifest("audit", "corpus", "digest", **settings)
    return manifest, Summary(sound | (metrics or {}), "search")


NULL = Metric(None, None, None, 0)
ONE_UNSCORED = {"run/unscored": Metric(1, 1, 1, 10)}


@pytest.mark.parametrize(
    ("metrics", "tone"),
    [
        ({}, Tone.GOOD),
        ({"leak/clean_documents": rate(0.9)}, Tone.BAD),
        ({"leak/clean_documents": rate(1, estimated=True)}, Tone.UNKNOWN),
        ({"leak/clean_documents": NULL}, Tone.UNKNOWN),
        (ONE_UNSCORED, Tone.UNKNOWN),
    ],
)
def test_only_a_labelled_check_of_every_document_finds_no_leak(metrics, tone):
    assert decide(*run_with(metrics)).leaks.tone is tone


@pytest.mark.parametrize(
    ("metrics", "settings", "doubt"),
    [
        (ONE_UNSCORED, {}, Doubt.UNSCORED),
        ({}, {"guesses_supplied": True}, Doubt.GUESSES_SUPPLIED),
        ({}, {"able": ()}, Doubt.NO_ABLE_ATTACK),
        ({"reid/search/unmasked/top1": NULL}, {}, Doubt.NO_CONTROL),
        ({"reid/search/unmasked/top1": rate(0.4)}, {}, Doubt.WEAK_CONTROL),
        ({"reid/refused": rate(0.6)}, {}, Doubt.MOSTLY_REFUSED),
    ],
)
def test_finding_nobody_shows_nothing_while_there_is_a_doubt(metrics, settings, doubt):
    run = run_with(metrics, thresholds={"risk": 0.5}, **settings)
    risk = decide(*run).risk
    assert (risk.tone, risk.doubt) == (Tone.UNKNOWN, doubt)
    assert breaches(*run) == [Breach(Threshold.RISK, 0.5, 0.1, doubt)]


def test_the_risk_is_good_only_if_a_sound_attack_names_nobody():
    assert decide(*run_with()).risk.tone is Tone.GOOD
    assert decide(*run_with({"reid/top1": rate(0.1)}, able=())).risk.tone is Tone.BAD
    assert decide(*run_with({"reid/top1": rate(0, estimated=True)})).risk.tone is Tone.UNKNOWN


@pytest.mark.parametrize(
    ("metrics", "settings", "expected"),
    [
        ({}, {"thresholds": {"leak_rate": 0.2, "risk": 0.2}}, Ending.PASSED),
        ({}, {"thresholds": {"leak_rate": 0.05}}, Ending.BREACHED),
        ({}, {"thresholds": {"utility_loss": 1}}, Ending.BREACHED),
        (ONE_UNSCORED, {"thresholds": {"leak_rate": 0.05}}, Ending.TOO_MANY_UNSCORED),
        (ONE_UNSCORED, {"tolerate": 0.1}, Ending.PASSED),
    ],
)
def test_how_a_run_ends(metrics, settings, expected):
    assert ending(*run_with(metrics, **settings)) is expected


def judged_run(changes=None, **settings):
    """A run in which a hundred people were tested, and nobody was found."""
    nobody = Metric(0, 0, 0.04, 100)
    keys = ("risk/found", "risk/documents", "risk/untested")
    sound = dict.fromkeys(keys, nobody) | {"risk/control": rate(0.9)}
    return run_with(sound | (changes or {}), judged=True, thresholds={"risk": 0.15}, **settings)


@pytest.mark.parametrize(
    ("changes", "tone", "passes"),
    [
        ({}, Tone.GOOD, True),
        ({"risk/found": rate(0.4), "risk/documents": rate(0.4)}, Tone.BAD, False),
        ({"risk/untested": rate(0.45)}, Tone.UNKNOWN, True),
        ({"risk/untested": rate(0.9)}, Tone.UNKNOWN, False),
        ({"risk/found": NULL, "risk/documents": NULL, "risk/untested": NULL}, Tone.UNKNOWN, False),
        ({"risk/control": rate(0.2)}, Tone.UNKNOWN, False),
        ({"risk/control": NULL}, Tone.UNKNOWN, False),
    ],
)
def test_where_people_were_judged_the_tone_and_the_gate_rest_on_them(changes, tone, passes):
    run = judged_run(changes)
    assert (decide(*run).risk.tone, not breaches(*run)) == (tone, passes)
