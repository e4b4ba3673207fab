import pytest

import maskproof
from support import ROOT, document, slow

SCRIPTED = {
    "runtime": "inline",
    "detector": "pairs",
    "attacker": "majority",
    "config_dir": ROOT / "tests/conf",
}


def test_audit_takes_documents_in_memory_and_nested_settings():
    rows = [document(0), "The clerk wrote to Ivo Strand about the hearing.", {"id": "no text"}]
    result = maskproof.audit(rows, tolerate=0.5, tracking={"enabled": False}, **SCRIPTED)
    assert (result.metrics["run/scored"].value, sum(result.unscored.values()), result.ok) == (
        2,
        1,
        True,
    )
    assert result.report.exists()


def test_a_bad_setting_raises_our_own_error(corpus):
    with pytest.raises(maskproof.MaskproofError, match="no setting limmit"):
        maskproof.audit(corpus, limmit=3)


@slow
def test_anonymized_text_restores_exactly_and_answers_restore_to_full_names():
    text = "Ms ORLA VENN appealed. Venn lost, said Orla Venn."
    result = maskproof.anonymize_text(text)
    assert result.text == "Ms [PERSON-1] appealed. [PERSON-1] lost, said [PERSON-1]."
    assert result.restore(result.text) == text
    assert result.restore("It was PERSON_1.") == "It was Orla Venn."
    assert "Venn" not in repr(result)


def test_text_that_cannot_be_masked_safely_raises():
    with pytest.raises(maskproof.MaskproofError, match="language"):
        maskproof.anonymize_text(
            "Skarżący wniósł odwołanie od wyroku sądu okręgowego i zażądał jego uchylenia."
        )


def test_score_names():
    assert maskproof.score_names("George Orwell", ["Max Orwell"]).w_pnms == 1
