from pathlib import Path

import pytest
import regex

from support import ROOT, slow

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = regex.findall(r"(?m)^#+ (.+)$", page.read_text())
    return {regex.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in regex.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in PAGES[2:] if f"docs/{page.name}" not in readme] == []


@slow
def test_the_python_examples_run():
    Path("examples").symlink_to(ROOT / "examples")
    examples = regex.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / "docs/python.md").read_text())
    assert len(examples) == 7
    exec("\n".join(examples), {})
