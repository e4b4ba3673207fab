from maskproof.papers.title_masking import MatchedToTitle
from support import Pairs

TEXT = "Orla Venn married Dmitri Venn, and left Ivo Strand. Later, Venn wrote a book."


def test_only_the_names_that_the_model_finds_and_the_title_shares_are_masked():
    spans = MatchedToTitle(Pairs()).select(TEXT, [], ["Orla Venn"])
    assert [TEXT[span.start : span.end] for span in spans] == ["Orla Venn", "Dmitri Venn"]


def test_its_text_is_kept_from_an_untrusted_host(run, corpus):
    ended = run(
        *("reid", f"data.path={corpus}", "policy=paper", "~policy.ner"),
        *("+policy.ner._target_=support.Pairs", "attacker=guess", "runtime=inline", "dry_run=true"),
        *("model=endpoint", "model.name=m", "model.base_url=https://models.example/v1"),
    )
    assert (ended.status, "trusted" in ended.err) == (2, True)
