import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from games.rules.code_stack.stones import LETTERS
from puzzles.rules.sets import Entry
from tests.browser.playing import feedback, press, tap_letters, type_word

CLUE = "Wide words make a clue wrap, so this one takes up all the room that it may have"
LONG_WORDS = [f"Wintermen{a}{b}{c}" for a in "def" for b in "klm" for c in "uvwz"]
STONES = "".join(
    LETTERS[colour] for colour in Entry("WINTERMENDKU", "").tower
)  # The same for each.
# What sticks out of its sheet, and stones too flat for their letters.
MISFITS = """() => [...document.querySelectorAll(".sheet:not([hidden]) *")].filter((part) => {
  const [box, sheet] = [part, part.closest(".sheet")].map((one) => one.getBoundingClientRect());
  const isFlat = part.matches(".paper-stone") && box.height < 18;
  return isFlat || box.bottom > sheet.bottom + 1 || box.right > sheet.right + 1;
}).map((part) => part.outerHTML.slice(0, 60))"""


def sign_up(page, name, then):
    page.goto(f"/accounts/signup/?next={then}")
    page.locator("[name=username]").fill(name)
    page.locator("[name=password1]").fill("eleven green towers")
    page.locator("[name=password1]").press("Enter")
    page.wait_for_url(f"**{then}")


def save_set(page, title, text):
    page.goto("/sets/new/")
    page.get_by_label("Title").fill(title)
    page.get_by_label("Words", exact=True).fill(text)
    page.get_by_role("button", name="Save and get the link").click()
    return page.locator("#set-link").input_value()


def pages_in(pdf):
    """The text of each. Print is laid out anew, so only the PDF shows where a page breaks."""
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext, from poppler-utils")
    done = subprocess.run(
        ["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True, check=True
    )
    return [re.sub(r"\s", "", page) for page in done.stdout.decode().split("\f")[:-1]]


def test_words_become_a_link_that_a_friend_plays(new_page, accessible):
    maker, friend = new_page(), new_page(width=320, height=568, has_touch=True)
    sign_up(maker, "Setmaker", "/sets/new/")
    maker.get_by_label("Title").fill("Winter")
    words = maker.get_by_label("Words", exact=True)
    words.fill("jacket: A short coat\nice cream")
    expect(maker.locator("#preview")).to_contain_text("“ice cream”: More than one word.")
    accessible(maker)
    words.fill("jacket: A short coat")
    listed = {"name": "more.csv", "mimeType": "text/csv", "buffer": b"word;clue\nsnowboarding;Fun"}
    maker.locator("[type=file]").set_input_files(listed)
    expect(words).to_have_value("jacket: A short coat\nsnowboarding: Fun")
    expect(maker.locator(".preview-towers li")).to_have_count(2)
    maker.get_by_role("button", name="Save and get the link").click()

    friend.goto(maker.locator("#set-link").input_value())
    friend.get_by_label("Nickname").fill("Opa Kurt")
    accessible(friend)
    friend.get_by_role("button", name="Play").click()
    friend.get_by_role("button", name="Got it").click()
    accessible(friend)
    tap_letters(friend, "JACKET")
    press(friend, "Check")
    expect(feedback(friend)).to_contain_text("“jacket” is right: +6.")
    expect(friend.get_by_role("button", name="Check", exact=True)).to_be_in_viewport(ratio=1)
    type_word(friend, "snowboarding")
    expect(friend.locator("#result h2")).to_contain_text("Perfect!")

    maker.reload()
    expect(maker.get_by_role("row", name="Opa Kurt")).to_contain_text("first try")
    accessible(maker)


@pytest.mark.parametrize(("count", "sheets"), [(1, [1]), (8, [8]), (30, [8, 8, 7, 7])])
def test_no_tower_is_cut_across_pages(new_page, accessible, count, sheets):
    page = new_page(width=1100)
    sign_up(page, f"Printer{count}", "/sets/new/")
    text = "\n".join(f"{word}: {CLUE}" for word in LONG_WORDS[:count])
    page.goto(save_set(page, CLUE[:60], text) + "worksheet/")
    page.get_by_label("A word bank on each page").check()
    expect(page.locator(".word-bank:visible")).to_have_count(len(sheets))
    if count == 1:
        accessible(page)
    page.emulate_media(media="print")
    assert page.evaluate(MISFITS) == []
    for paper in ("A4", "Letter"):
        *towers, answers = pages_in(page.pdf(format=paper))
        assert [text.count(STONES) for text in towers] == sheets
        assert answers.startswith("Answers")
