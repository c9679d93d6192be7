import json

from playwright.sync_api import expect

from tests.browser.playing import start_match


def test_two_guests_talk_and_one_takes_their_data_and_leaves(new_page, accessible):
    ada, ben = pages = new_page(), new_page(width=1280)
    for page in pages:
        page.add_init_script("localStorage.setItem('lesson:stack_spell', 'seen')")
    start_match(pages, "stack_spell")
    ada.get_by_label("Your message").fill("Half a thou")
    ben.get_by_label("Your message").fill("<b>Good luck")
    ben.get_by_role("button", name="Send").click()
    expect(ada.get_by_role("log")).to_contain_text("<b>Good luck")
    expect(ada.get_by_label("Your message")).to_have_value("Half a thou")
    expect(ben.get_by_label("Your message")).to_have_value("")

    ada.get_by_role("log").get_by_role("button", name="Report").click()
    expect(ada.locator("#confirmation").get_by_role("button", name="Cancel")).to_be_visible()
    ada.locator("#confirmation").get_by_role("button", name="Report").click()
    expect(ada.get_by_role("log")).to_contain_text("Reported")
    ada.get_by_text("Block a player").click()
    ada.get_by_role("button", name="Block", exact=True).click()
    expect(ada.get_by_text("<b>Good luck")).to_be_hidden()
    accessible(ada)

    ben.goto("/profile/")
    with ben.expect_download() as download:
        ben.get_by_role("link", name="Download everything").click()
    exported = json.loads(download.value.path().read_text())
    assert exported["chat_messages"][0]["text"] == "<b>Good luck"
    ben.get_by_role("link", name="Delete everything").click()
    ben.get_by_label("Yes, delete everything").check()
    ben.get_by_role("button", name="Delete for good").click()
    expect(ben.get_by_text("Your data is deleted.")).to_be_visible()
    expect(ada.get_by_role("log")).not_to_contain_text("Good luck")
