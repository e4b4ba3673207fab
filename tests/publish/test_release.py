"""`anonymize format=same`, and what restores and audits its files."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
import regex

from formats.html_files import html
from formats.masked_files import members
from formats.office_files import docx, runs, word_xml, zipped
from formats.ordinary_files import odt, xlsx
from formats.pdf_files import new_pdf, saved
from formats.wording import BODY, NAME, ORIGINAL
from maskproof.formats import writers
from maskproof.formats.documents import READERS
from maskproof.formats.masking import Written
from support import SCRIPTED, SHARED, metrics, needs, needs_shared, slow, write_lines

SAME = ("in", "table=vault/swap.json", "out=out", "format=same", "detector=pairs")
APART = ("one_matter=false", "runtime=inline")
TABLE = SAME[1]


def originals(**files):
    """Each is named as in `a_docx`."""
    Path("in").mkdir(exist_ok=True)
    for name, data in files.items():
        Path("in", f"Venn {name.replace('_', '.')}").write_bytes(data)


def every_format():
    originals(
        a_docx=docx(body=ORIGINAL),
        b_pdf=saved(new_pdf(body=ORIGINAL)),
        c_html=f"<p>{ORIGINAL}<!-- Ask Ivo Strand -->".encode(),
        d_csv=f"Ruling,Court\n{ORIGINAL},Appeal\n".encode(),
        e_xlsx=xlsx(rows=[("Ruling", "Court"), (ORIGINAL, "Appeal")]),
        f_md=ORIGINAL.encode(),
        g_odt=odt(body=ORIGINAL),
    )


def text_in(path):
    return READERS[Path(path).suffix](Path(path).read_bytes())


def released():
    return sorted(path.name for path in Path("out").iterdir())


def test_each_file_comes_back_in_its_format_or_as_text_with_a_word_on_it(run):
    every_format()
    ended = run("anonymize", *SAME)
    suffixes = ("docx", "pdf", "html", "csv", "xlsx", "md", "txt")
    assert released() == [f"document-000{n}.{suffix}" for n, suffix in enumerate(suffixes, 1)]
    assert all(BODY in text_in(path) for path in Path("out").iterdir())
    assert ended.status == 0 and "document-0007.txt: written as plain text" in ended.err
    assert sorted(path.name for path in Path("vault").glob(".*")) == []


def test_the_same_command_writes_the_same_bytes_and_spares_an_edited_file(run):
    every_format()
    run("anonymize", *SAME)
    first = {path: path.read_bytes() for path in Path("out").iterdir()}
    assert run("anonymize", *SAME).status == 0
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == first
    Path("out/document-0001.docx").write_bytes(docx())
    assert "would be overwritten" in run("anonymize", *SAME).err


def test_an_audit_pairs_the_files_with_their_originals(run):
    every_format()
    originals(h_csv=f"text,Court\n{ORIGINAL},Appeal\n{ORIGINAL} Again.,High\n".encode())
    run("anonymize", *SAME)
    assert Path("out/document-0008.csv").read_text().startswith(f"text,Court\n{BODY},Appeal\n")
    Path("out/document-0002.pdf").rename("out/judgment.pdf")
    run("audit", "data.path=in", "released.path=out", TABLE, "reader=null", "out=run", *SCRIPTED)
    found = metrics(Path("run"))
    assert (found["run/unscored"], found["leak/flagged_documents"]) == (0, 0)


@pytest.mark.parametrize("markup", [f"<!-- {NAME} -->", f"<p>{NAME}", "<p>Or<b>la</b> Venn"])
def test_a_file_that_a_writer_left_a_name_in_is_held_back_alone(run, monkeypatch, markup):
    monkeypatch.setitem(writers.WRITERS, ".html", lambda data, masking: Written(html(markup)))
    originals(a_html=f"<p>{ORIGINAL}".encode(), b_docx=docx(body=ORIGINAL))
    ended = run("anonymize", *SAME)
    assert (ended.status, released()) == (3, ["document-0001.docx"])
    assert "fails the leak check" in ended.err and "Orla" not in ended.err
    assert NAME in Path("vault/swap.json.held.txt").read_text()


def test_a_writer_that_breaks_holds_back_one_file_and_quotes_nothing(run, monkeypatch):
    def broken(data, masking):
        raise KeyError(NAME)

    monkeypatch.setitem(writers.WRITERS, ".html", broken)
    originals(a_html=f"<p>{ORIGINAL}".encode(), b_docx=docx(body=ORIGINAL))
    ended = run("anonymize", *SAME)
    assert (ended.status, released()) == (3, ["document-0001.docx"])
    assert "failed with KeyError" in ended.err and "Orla" not in ended.err


def test_files_need_a_folder(run):
    originals(a_docx=docx(body=ORIGINAL))
    assert "Give out=DIR" in run("anonymize", "in", TABLE, "format=same", "detector=pairs").err


def test_names_go_back_into_a_docx_file_that_was_edited(run):
    originals(a_docx=docx(body=ORIGINAL))
    run("anonymize", *SAME)
    deleted = f"<w:del>{runs('[PERSON-1]', tag='delText')}</w:del>"
    comment = word_xml("comments", f"<w:p>{runs('Ask person_1')}</w:p>")
    paragraph = runs("Pay [PER", "<w:b/>") + deleted + runs("SON-1], not [PERSON-9].")
    Path("edited.docx").write_bytes(docx(paragraph, {"word/comments.xml": comment}))
    ended = run("restore", "edited.docx", TABLE, "out=back.docx")
    expected = [ORIGINAL, f"Pay {NAME}, not [PERSON-9].", f"Ask {NAME}", NAME]
    assert text_in("back.docx").split("\n\n") == expected
    assert "[PERSON-9]" in ended.err
    assert b"<w:b/>" in members(Path("back.docx").read_bytes())["word/document.xml"]
    assert "would be overwritten" in run("restore", "edited.docx", TABLE, "out=back.docx").err


def test_an_untouched_docx_file_gets_each_name_as_it_was_written(run):
    originals(a_docx=docx(runs("We heard Ivo Strand."), body=ORIGINAL))
    run("anonymize", *SAME, "style=redact")
    run("restore", "out/document-0001.docx", TABLE, "out=back.docx")
    assert text_in("back.docx") == f"{ORIGINAL}\n\nWe heard Ivo Strand."


@pytest.mark.parametrize(
    ("name", "data"), [("a.docx", b"text"), ("a.docx", zipped({"word/a.xml": "<"})), ("a.pdf", b"")]
)
def test_a_file_that_cannot_be_restored_gives_a_message_and_no_file(run, name, data):
    originals(a_txt=ORIGINAL.encode())
    run("anonymize", *SAME)
    Path(name).write_bytes(data)
    assert run("restore", name, TABLE, "out=back").status == 2
    assert not Path("back").exists()


def unrelated():
    originals(a_docx=docx(body=ORIGINAL), b_txt=b"We heard Ivo Strand.", c_pdf=b"broken")


@pytest.mark.parametrize("runtime", ["inline", pytest.param("laptop", marks=slow)])
def test_unrelated_documents_are_each_numbered_from_one(run, monkeypatch, runtime):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]), prepend=":")
    unrelated()
    assert run("anonymize", *SAME, "one_matter=false", f"runtime={runtime}").status == 3
    assert [text_in(f"out/{name}") for name in released()] == [BODY, "We heard [PERSON-1]."]


def test_each_unrelated_document_is_restored_by_its_own_table(run):
    unrelated()
    run("anonymize", *SAME, *APART)
    Path("document-0002.txt").write_text("Ask [PERSON-1].")
    assert run("restore", "document-0002.txt", TABLE).out == "Ask Ivo Strand."
    Path("answer.txt").write_text("Ask [PERSON-1].")
    assert "its own numbering" in run("restore", "answer.txt", TABLE).err
    own = "table=vault/swap.json.documents/document-0001.json"
    assert run("restore", "answer.txt", own).out == f"Ask {NAME}."


def test_an_unrelated_document_keeps_its_numbers_when_it_is_released_again(run):
    unrelated()
    run("anonymize", *SAME, *APART)
    originals(b_txt=b"We heard Edda Marlowe and Ivo Strand.")
    run("anonymize", *SAME, *APART)
    assert text_in("out/document-0002.txt") == "We heard [PERSON-2] and [PERSON-1]."
    assert "made with one_matter=false" in run("anonymize", *SAME).err


@slow
def test_hardening_writes_its_release_in_the_formats_of_the_originals(run):
    originals(a_docx=docx(body=f"{NAME} keeps llamas and zebras."))
    others = [{"about": f"Odo Kesk{letter}", "text": "He keeps hens."} for letter in "abc"]
    write_lines(Path("news.jsonl"), [{"about": NAME, "text": "Her llamas and zebras."}, *others])
    words = ("data.path=in", "knowledge.path=news.jsonl", "attacker=link", "reader=null", "k=3")
    quick = ("runtime=inline", "detector=pairs", "tracking.enabled=false", "out=run")
    run("harden", *words, *quick, "format=same")
    hardened = json.loads(Path("run/private/released.jsonl").read_text())["text"]
    assert "[DETAIL-1]" in hardened
    assert text_in("run/private/files/document-0001.docx") == hardened
    run("harden", *words, *quick)
    assert not list(Path("run/private").glob("files/*"))


@needs_shared
@needs("soffice")
def test_a_judgment_opens_in_libreoffice_with_the_same_paragraph_numbers(run, tmp_path):
    Path("in").mkdir()
    shutil.copy(SHARED / "uk/test30.docx", "in")
    run("anonymize", *SAME)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "txt:Text"]
    subprocess.run([*command, "in/test30.docx", "out/document-0001.docx"], check=True)
    before, after = (
        regex.findall(r"(?m)^ +(\d+\.) ", Path(name).read_text())
        for name in ("test30.txt", "document-0001.txt")
    )
    assert before == after and "12." in after
