from pathlib import Path

import pytest

from browser import chromium
from support import SCRIPTED, needs

pytestmark = needs("chromium")
WIDEST = "Math.max(...[...document.querySelectorAll('td, p, kbd')].map(e => e.getBoundingClientRect().right))"


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


def opened(browser, file, width=1280):
    page = browser.new_page(viewport={"width": width, "height": 844})
    page.goto(Path(file).resolve().as_uri())
    return page


@pytest.mark.parametrize(("width", "media"), [(390, "screen"), (700, "print"), (1280, "screen")])
def test_no_page_is_cut_off_and_the_verdict_is_on_the_first_screen(
    run, corpus, browser, width, media
):
    run("audit", "-m", f"data.path={corpus}", *SCRIPTED, "policy=none,default", "out=out")
    for name in ("sweep", "01-policy=none/private/documents", "01-policy=none/report"):
        page = opened(browser, f"out/{name}.html", width)
        page.emulate_media(media=media)
        assert page.evaluate(WIDEST) <= width, name
    verdict = page.get_by_text("Do not release")
    assert verdict.bounding_box()["y"] < 200


def test_the_private_view_can_be_searched_and_opened_whole(run, corpus, browser):
    run("audit", f"data.path={corpus}", *SCRIPTED, "out=out")
    page = opened(browser, "out/private/documents.html")
    page.get_by_role("button", name="Open all").click()
    assert page.locator("details[open]").count() == 20
    page.get_by_role("searchbox").fill("odo kesk")
    assert page.locator("details:visible").count() == 3
    assert page.get_by_role("status").text_content() == "3 of 20"
