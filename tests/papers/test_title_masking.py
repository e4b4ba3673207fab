from maskproof.papers.title_masking import MatchedToTitle
from support import slow

pytestmark = slow


def test_only_the_people_who_share_a_word_with_the_title_are_masked():
    text = (
        "Anna Miller married Peter Miller, and left John Smith. She founded the Miller Foundation."
    )
    spans = MatchedToTitle("dslim/bert-base-NER").select(text, [], ["Anna Miller"])
    assert [text[span.start : span.end] for span in spans] == ["Anna Miller", "Peter Miller"]


def test_its_text_is_kept_from_an_untrusted_host(run, corpus):
    ended = run(
        *("reid", f"data.path={corpus}", "policy=paper", "attacker=guess", "dry_run=true"),
        *("model=endpoint", "model.name=m", "model.base_url=https://models.example/v1"),
    )
    assert (ended.status, "trusted" in ended.err) == (2, True)
