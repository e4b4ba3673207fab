from pathlib import Path

from playwright.sync_api import expect

from browser import chromium
from review.reader import JUDGMENT, ROWS, audit, released, serving
from support import needs

expect.set_options(timeout=30_000)


def watched(page, address):
    """Opens the page. Gives a list of its errors and of its requests to anywhere else."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
    page.goto(f"{address}#all/0")
    expect(page.locator("#name")).to_have_text("judgment")
    return faults


def drag_over(page, words):
    """Selects the first place where some words stand, with the mouse."""
    page.fill("#search", words)
    box = page.evaluate("[...CSS.highlights.get('match')][0].getBoundingClientRect().toJSON()")
    page.fill("#search", "")
    middle = box["y"] + box["height"] / 2
    page.mouse.move(box["left"] + 1, middle)
    page.mouse.down()
    page.mouse.move(box["right"] - 1, middle)
    page.mouse.up()


def tags(page, words):
    return [mark.get_attribute("data-tag") for mark in masks(page, words).all()]


def masks(page, words):
    return page.locator("#text mark.mask", has_text=words)


@needs("chromium")
def test_a_reader_corrects_a_judgment_and_the_next_release_has_the_fixes(run):
    audit(run, ROWS, "first")
    with chromium() as browser:
        page = browser.new_page()
        toast = page.locator("#toast")
        with serving("first") as server:
            faults = watched(page, server.address)
            assert page.locator("#text").text_content() == JUDGMENT
            assert page.locator("#text b, #text img").count() == 0

            drag_over(page, "Zbigniew")
            page.get_by_role("button", name="Person 1").click()
            expect(masks(page, "Zbigniew")).to_have_text(["Zbigniew", "Zbigniew"])
            expect(toast).to_contain_text("3 places")

            masks(page, "Road Act").click()
            page.keyboard.press("x")
            expect(masks(page, "Road Act")).to_have_count(0)

            page.keyboard.type("jg")
            page.locator("#picker-filter").fill("venn")
            page.keyboard.press("Enter")
            expect(toast).to_contain_text("Merged “Orla Marlowe” with “Orla Venn”")

            page.keyboard.press("/")
            page.keyboard.type("the van")
            page.keyboard.press("Enter")
            page.keyboard.press("7")
            expect(masks(page, "the van")).to_have_text("the van")
            page.keyboard.press("u")
            expect(toast).to_contain_text("Undone")

            second_tab = browser.new_page()
            faults += watched(second_tab, server.address)
            masks(second_tab, "Ivo Strand").click()
            second_tab.keyboard.press("8")
            expect(second_tab.locator("#toast")).to_contain_text("Saved")
            page.keyboard.press("r")
            expect(page.locator("#name")).to_have_text("letter")
            expect(page.locator("#standing")).to_contain_text("1 of 3 read")
            assert faults == []
            second_tab.close()

        page.keyboard.press("r")
        expect(toast).to_contain_text("this was not done")

        with serving("first") as server:
            watched(page, server.address)
            expect(page.locator("#status")).to_contain_text("Read")
            assert tags(page, "Orla") == ["[PERSON-1]", "[PERSON-1]"]
            assert page.locator("#text mark.mask").all_text_contents() == [
                *("Orla Venn", "Zbigniew", "Orla Marlowe", "Zbigniew", "Ivo Strand")
            ]
            assert page.title() != "run"

    file = Path("first/private/corrections.jsonl")
    assert audit(run, ROWS, "second", f"corrections.path={file}").status == 0
    assert released("second")["judgment"].startswith(
        "😀 On appeal, [PERSON-1] said that [PERSON-2] had taken the van. The clerk read out the "
        "Road Act and then heard [PERSON-1], who married last year. It was [PERSON-2] who paid "
        "[ORGANIZATION-1]."
    )
