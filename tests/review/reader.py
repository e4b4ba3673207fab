"""What the tests of reviewing share: a small matter with a miss and a wrong mask, and a reader."""

import json
import threading
from contextlib import contextmanager
from pathlib import Path

from maskproof.review.desk import Desk
from maskproof.review.requests import Request
from maskproof.review.server import ReviewServer
from maskproof.store.run_folder import RunFolder
from support import SCRIPTED, read_lines, write_lines

# The scripted detector takes any two capitalised words for a person, and misses a lone one.
JUDGMENT = (
    "😀 On appeal, Orla Venn said that Zbigniew had taken the van. The clerk read out the "
    "Road Act and then heard Orla Marlowe, who married last year. It was Zbigniew who paid "
    "Ivo Strand. <b>bold</b><img src=x onerror=\"document.title='run'\">"
)
LETTER = "We write to say that Zbigniew has read the Road Act, and that Orla Marlowe agrees."
OTHER = "In another case the court heard that Road Act was the name of a racing driver."
ROWS = [
    {"id": "judgment", "text": JUDGMENT, "group": "venn"},
    {"id": "letter", "text": LETTER, "group": "venn"},
    {"id": "other", "text": OTHER},
]


def audit(run, rows, out, *settings, verb="audit"):
    write_lines(Path("corpus.jsonl"), rows)
    return run(verb, *SCRIPTED, "data.path=corpus.jsonl", f"out={out}", *settings)


def released(out):
    return {row["id"]: row["text"] for row in read_lines(Path(out, "private/released.jsonl"))}


def findings(out):
    listed = json.loads(Path(out, "private/review.json").read_text())
    return {row["id"]: [finding["quote"] for finding in row["findings"]] for row in listed}


class Reader:
    """Makes the requests that the page would."""

    def __init__(self, out, file=None):
        self.desk = Desk(RunFolder(Path(out)), file and Path(file))
        self.file = self.desk.log.path
        self.setting = f"corrections.path={self.file}"

    def view(self, row=0):
        return self.desk.document(row).view

    def does(self, action, words="", *, row=0, nth=0, **details):
        shown = self.desk.document(row)
        start = -1
        for _ in range(nth + 1):
            start = shown.text.index(words, start + 1)
        request = Request(row, shown.view.digest, action, start, start + len(words), **details)
        return self.desk.decide(request).decision

    def masks(self, words, label="PERSON", **details):
        return self.does("mask", words, label=label, **details)

    def merges(self, words, name, *, row=0, **details):
        (other,) = (entity.key for entity in self.view(row).entities if entity.name == name)
        return self.does("merge", words, other=other, row=row, **details)

    def undoes(self, decision, row=0):
        self.does("undo", undoes=decision, row=row)

    def reads(self, rows):
        for row in rows:
            self.does("read", row=row)


@contextmanager
def serving(out):
    with ReviewServer(Desk(RunFolder(Path(out)))) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
