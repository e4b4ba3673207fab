"""`always=` and `never=`, from one command to the next."""

import msgspec

from maskproof.anonymize import vault
from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.policy import KeepListed
from maskproof.anonymize.styles import Placeholders
from maskproof.anonymize.terms import WithTerms
from maskproof.core.types import Document, Record
from support import Pairs


def release(saved, text, **lists):
    """One command: its released text and findings, and the table as the next would open it."""
    anonymizer = Anonymizer(Pairs(), WithTerms(KeepListed(), **lists), Placeholders())
    records = anonymizer.release([Record(Document(text=text))], saved.table)
    (record,) = anonymizer.check(records, saved.table)
    return record.release.text, record.findings, vault.decode(msgspec.json.encode(saved), "table")


def test_an_always_term_that_is_a_form_of_a_name_gets_its_stand_in():
    text, _, saved = release(
        vault.Vault(vault.FORMAT),
        "Ivo Strand met Alma Venn. ask alma about falcon.",
        always="[alma, falcon]",
    )
    assert text == "[PERSON-1] met [PERSON-2]. ask [PERSON-2] about [TERM-1]."
    assert saved.table.names()["[PERSON-2]"] == "Alma Venn"
    assert release(saved, "alma rang about falcon.")[0] == "[PERSON-2] rang about [TERM-1]."


def test_the_table_keeps_a_never_term_for_the_masker_and_the_leak_check():
    *_, saved = release(vault.Vault(vault.FORMAT), "It is for Orla Venn.", never="[Odo Kesk]")
    text, findings, _ = release(saved, "It was sent by Odo Kesk to Orla Venn.")
    assert (text, findings) == ("It was sent by Odo Kesk to [PERSON-1].", ())


def test_a_term_that_is_listed_anew_leaves_the_other_list():
    *_, saved = release(vault.Vault(vault.FORMAT), "It is.", always="[falcon]", never="[Odo Kesk]")
    text, _, saved = release(saved, "Odo Kesk has a falcon.", always="[odo kesk]", never="[Falcon]")
    assert text == "[PERSON-1] has a falcon."
    assert (saved.table.terms.always, saved.table.terms.never) == (("odo kesk",), ("Falcon",))
