"""An owner sets the site up and closes it, and someone invited comes in."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.accounts.pages import PASSWORD
from tests.browser.accessibility import assert_accessible
from tests.browser.test_every_page import log_in
from tests.site import PreparedSite


@pytest.fixture(scope="module")
def site(chromium_path, tmp_path_factory):
    with PreparedSite(tmp_path_factory.mktemp("club")) as running:
        running.python(f"""
            from accounts.models import User
            User.objects.create_superuser("Hanna", password={PASSWORD!r})
        """)
        yield running


def test_an_owner_closes_the_site_and_invites_a_member(new_page, tmp_path):
    # Noise, so that the file is larger than other requests may be.
    Image.effect_noise((600, 600), 80).save(logo := tmp_path / "logo.png")
    owner, visitor = new_page(), new_page()
    log_in(owner, "Hanna", PASSWORD)
    owner.goto("/admin/")
    assert_accessible(owner)
    owner.get_by_role("link", name="Name the site").click()
    owner.get_by_label("Name of the site").fill("Word Club")
    owner.locator("#id_logo").set_input_files(logo)
    owner.get_by_label("Sign-up:").select_option("invite")
    owner.get_by_label("Only members").check()
    owner.get_by_label("Imprint in English").fill("Hanna, **Leeds**")
    assert_accessible(owner)
    older_tab = owner.context.new_page()
    older_tab.goto(owner.url)
    owner.get_by_role("button", name="Save the settings").click()
    expect(owner.locator(".messagelist")).to_contain_text("The settings are saved")
    older_tab.get_by_label("Tagline in English").fill("Fridays at six.")
    older_tab.get_by_role("button", name="Save the settings").click()
    expect(older_tab.locator(".messagelist")).to_contain_text("The settings are saved")
    owner.get_by_role("link", name="Suspend and restore").click()
    assert_accessible(owner)
    owner.goto("/admin/")
    owner.get_by_role("link", name="Invite someone").click()
    owner.get_by_label("Who it is for").fill("Kim")
    owner.locator("[name=_save]").click()
    link = owner.locator(".field-link a").inner_text()

    visitor.goto("/")
    expect(visitor.locator("main")).to_contain_text("Word Club is for its members. Fridays at six.")
    visitor.get_by_role("link", name="Imprint").click()
    expect(visitor.locator("main strong")).to_have_text("Leeds")
    expect(visitor.locator(".brand img")).to_have_js_property("naturalWidth", 96)
    visitor.goto(link)
    visitor.locator("[name=username]").fill("Kim")
    visitor.locator("[name=password1]").fill(PASSWORD)
    visitor.get_by_role("button", name="Sign up").click()
    expect(visitor).to_have_title("Today · Word Club")
