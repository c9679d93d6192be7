import re

import pytest
from django.test import Client

from accounts.privacy.registry import registry
from accounts.site import in_force
from config.legal import facts
from tests.accounts.pages import text
from tests.guards.conftest import scene  # noqa: F401
from tests.guards.roles import OWNER, STRANGER
from tests.guards.table import TABLE
from tests.guards.visits import Visitor
from tests.site import ROOT

pytestmark = pytest.mark.django_db

GERMAN = {"accept-language": "de"}


def test_the_owners_markdown_is_drawn_and_their_html_is_not(client):
    in_force.change(
        imprint_en="# Us\n**Kim**\nBerlin\n\n<script>alert(1)</script>\n\n"
        "[mail](mailto:kim@example.org) [x](javascript:alert(1)) ![y](https://example.org/y.png)"
    )
    page = client.get("/imprint/").text.partition("<article")[2].partition("</article")[0]
    assert "<h2>Us</h2>\n<p><strong>Kim</strong><br />\nBerlin</p>" in page
    assert '<a href="mailto:kim@example.org">' in page
    assert "&lt;script&gt;" in page
    assert not re.search('<script|<img|href="javascript', page)


def test_a_reader_gets_their_language_or_else_the_other(client):
    assert "has not written this page yet" in text(client.get("/imprint/"))
    in_force.change(imprint_de="Verein")
    assert 'lang="de"><p>Verein' in client.get("/imprint/").text
    in_force.change(imprint_en="Club")
    assert "<p>Club" in client.get("/imprint/").text
    assert "<p>Verein" in client.get("/imprint/", headers=GERMAN).text


def test_the_draft_lists_the_facts_in_both_languages(client, settings):
    settings.PUSH_HOSTS = ["push.example.org"]
    english, german = (text(client.get("/privacy/", headers=one)) for one in ({}, GERMAN))
    assert "no legal advice" in english
    assert "keine Rechtsberatung" in german
    assert "Your chat messages" in english
    assert "Deine Chat-Nachrichten" in german
    for page in (english, german):
        for fact in (*facts.COOKIES, "push.example.org", "*.push.apple.com", "365"):
            assert fact in page
        assert "[[" not in page


def test_the_owners_own_text_keeps_the_lists(client):
    in_force.change(privacy_en="Ours are: [[cookies]] And no more.")
    page = client.get("/privacy/").text
    assert "<li><code>riddlestack_session</code>" in page
    assert "<p>And no more.</p>" in page
    assert "legal advice" not in page


def test_all_that_a_player_can_export_is_named():
    """A new section of the export needs a line in config/legal/facts.py."""
    assert {section for sections in facts.STORED for section in sections} == set(registry.sections)


def test_the_cookies_are_those_that_the_routes_and_scripts_set(scene):  # noqa: F811
    visitor, found = Visitor(scene), set()
    for role in (STRANGER, OWNER):
        for row in TABLE:
            if not row.path.startswith(("/api/", "/admin/")):
                found |= set(visitor.visit(row, role).response.cookies)
    choices = {"dictionary_language": "de", "theme": "dark", "table_look": "1"}
    found |= set(Client().post("/preferences/", choices).cookies)
    for script in (ROOT / "static/js").rglob("*.js"):
        found |= set(re.findall(r"document\.cookie\s*=\s*\W?([^=;]*)", script.read_text()))
    assert found == set(facts.COOKIES)


@pytest.mark.parametrize("path", ["/rules/?x=1", "/accounts/login/", "/nowhere/", "/imprint/"])
def test_the_footer_links_both_pages_and_switches_the_language_in_place(client, path):
    footer = client.get(path).text.partition("<footer")[2]
    assert 'href="/imprint/"' in footer
    assert 'href="/privacy/"' in footer
    sent = dict(re.findall(r'name="(\w+)" value="([^"]*)"', footer))
    page = client.post("/preferences/", sent, follow=True)
    assert page.redirect_chain == [(path, 302)]
    assert "Impressum" in text(page)
