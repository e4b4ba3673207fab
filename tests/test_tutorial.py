"""Runs the commands of docs/tutorial.md, and looks for the output that it promises."""

import shlex
from pathlib import Path

import regex
from playwright.sync_api import expect

from browser import chromium
from maskproof.formats.documents import READERS
from review.reader import serving
from support import ROOT, needs, until

BLOCK = regex.compile(r"(?ms)^```(sh|text)\n(.*?)^```")


def review_as_told(run):
    """The command would wait for Ctrl-C, so its server is started here."""
    with serving(run) as server, chromium() as browser:
        page = browser.new_page()
        page.goto(server.address)
        expect(page.locator("#name")).to_have_text("appeal")
        page.fill("#search", "honey queen")
        page.keyboard.press("Enter")
        page.keyboard.press("1")
        page.locator("#text mark.mask", has_text="honey queen").click()
        page.keyboard.press("g")
        page.locator("#picker-filter").fill("Orla Venn")
        page.keyboard.press("Enter")
        expect(page.locator("#toast")).to_contain_text("Merged")
        page.keyboard.press("r")
        expect(page.locator("#standing")).to_contain_text("1 of 1 read")
        page.get_by_role("button", name="Sample").click()
        for read in (1, 2):
            expect(page.locator("#status")).not_to_contain_text("Read")
            page.keyboard.press("r")
            until(lambda count=read: len(server.desk.progress().read) > count)


def released_text():
    files = Path("runs").glob("*/private/files/*.docx")
    listings = Path("runs").glob("*/private/released.jsonl")
    return "\n".join(
        [*(READERS[".docx"](file.read_bytes()) for file in files), *map(Path.read_text, listings)]
    )


@needs("chromium")
def test_the_tutorial_runs_as_written(run):
    Path("examples").symlink_to(ROOT / "examples")
    shown = ""
    for kind, block in BLOCK.findall((ROOT / "docs/tutorial.md").read_text()):
        if kind == "text":
            for line in block.splitlines():
                assert line in shown
            continue
        _, verb, *words = shlex.split(block.replace("\\\n", ""))
        if verb == "review":
            review_as_told(*words)
        else:
            ended = run(verb, *words)
            assert ended.status == 0, ended.err
            shown = ended.out + released_text()

    assert "honey queen" not in Path("runs/second/private/released.jsonl").read_text()
    original = READERS[".docx"](Path("examples/judgments/appeal.docx").read_bytes())
    assert READERS[".docx"](Path("named.docx").read_bytes()) == original
