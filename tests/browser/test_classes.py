from playwright.sync_api import expect

from tests.browser.playing import feedback, press, query, tap_letters, word_field
from tests.browser.test_sets import pages_in, save_set, sign_up

NAMES = ["Mia", "Jon", *(f"Maximiliane-Luise {number}" for number in range(10))]


def test_a_class_gets_from_pasted_names_to_the_teachers_grid(new_page, site, accessible):
    teacher, tablet = new_page(width=1100), new_page(has_touch=True)
    sign_up(teacher, "Teacher", "/classes/new/")
    teacher.get_by_label("Name of the class").fill("2b")
    teacher.get_by_label("The pupils’ first names").fill("\n".join(NAMES))
    teacher.get_by_role("button", name="Make the cards").click()
    teacher.get_by_role("link", name="Print the log-in cards").click()
    teacher.wait_for_url("**/cards/")
    accessible(teacher)
    code = teacher.locator(".login-cards li", has_text="Jon").locator(".card-code").inner_text()
    assert [page.count("Scanit") for page in pages_in(teacher.pdf(format="Letter"))] == [10, 2]
    save_set(teacher, "Winter", "ice: Frozen water")
    teacher.get_by_role("button", name="Assign").click()
    expect(teacher.locator("#assigned")).to_contain_text("Finished: 0 of 12")

    mias = (
        "SELECT token FROM puzzles_logincard JOIN accounts_user ON id = user_id WHERE nickname = ?"
    )
    tablet.goto(f"/card/{query(site, mias, 'Mia')[0][0]}/")
    accessible(tablet)
    tablet.get_by_role("button", name="Let’s go").tap()
    tablet.get_by_role("button", name="Got it").tap()
    tap_letters(tablet, "HAD")
    press(tablet, "Check")
    expect(feedback(tablet)).to_contain_text("HAD fits too")
    tablet.goto("/")
    accessible(tablet)

    tablet.get_by_role("button", name="Who is playing?").tap()
    tablet.wait_for_url("**/card/?*")
    accessible(tablet)
    tablet.get_by_label("The code on your card").fill(code.lower())
    tablet.get_by_role("button", name="Let’s go").tap()
    expect(tablet.locator(".told")).to_contain_text("Jon")
    expect(word_field(tablet)).to_have_value("")  # Not what Mia left in it.
    tap_letters(tablet, "ICE")
    press(tablet, "Check")
    expect(tablet.locator("#result h2")).to_contain_text("Perfect!")

    teacher.reload()
    accessible(teacher)
    teacher.get_by_role("link", name="Winter").click()
    expect(teacher.get_by_role("row", name="Jon")).to_contain_text("first try")
