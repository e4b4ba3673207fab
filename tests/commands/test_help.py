import pytest

from maskproof.cli import VERBS
from maskproof.commands import help
from support import ROOT


def test_the_overview_lists_every_verb_once_with_the_everyday_ones_first(run):
    lines = run("--help").out.splitlines()
    listed = [line.split()[0] for line in lines if line.startswith("  ") and line[2] != " "]
    assert listed == list(VERBS)
    assert listed[:3] == ["audit", "review", "harden"]


@pytest.mark.parametrize("verb", VERBS)
def test_each_verb_has_its_own_settings_an_example_and_a_page(run, verb):
    ended = run(verb, "--help")
    assert ended.status == 0
    assert f"example:\n  maskproof {verb} " in ended.out and "\nsettings:\n" in ended.out
    assert (ROOT / f"docs/{help.read()['verbs'][verb]['page']}.md").exists()


def test_no_verb_is_an_error_that_shows_the_verbs(run):
    ended = run()
    assert ended.status == 2 and "Every day:" in ended.out
