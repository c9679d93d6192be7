import pytest

from accounts.models import User
from games.models import Match
from tests.accounts.pages import text
from tests.support.matches import CAT, RESIGN, StoredMatch, known_tray_match, post_json

pytestmark = pytest.mark.django_db


def test_a_spectator_sees_the_table_but_no_controls(client):
    match = StoredMatch()
    page = client.get(match.url())
    assert "You are watching this match." in text(page)
    assert 'id="resign"' not in page.text
    assert 'id="resign"' in match.client(0).get(match.url()).text
    assert match.row.seed not in page.text
    assert "no-store" in page["Cache-Control"]


def test_an_ended_match_is_shown_without_its_rules_or_state():
    match = known_tray_match()
    match.act(0, CAT)
    match.act(1, RESIGN)
    Match.objects.update(mode_version=99, state={"from": "rules long gone"})
    client = match.client(0)
    assert "You won" in text(client.get("/matches/"))
    assert "You won" in text(client.get(match.url()))
    assert "CAT" in text(client.get(match.url("match_fragment"))).upper()
    late = {"request_id": "1", "action": RESIGN}
    assert match.send(0, late).json()["code"] == "match_over"


def test_no_page_view_makes_a_guest_or_a_session(client):
    match = StoredMatch(seated=1)
    pages = [match.url(), match.url("match_fragment"), match.url("join")]
    for url in (*pages, "/matches/", "/matches/new/", "/rules/", "/rules/duel/"):
        assert client.get(url).status_code == 200
    assert not User.objects.filter(is_guest=True).exists()
    assert "riddlestack_session" not in client.cookies


def test_an_unknown_match_is_not_found():
    client = StoredMatch().client(0)
    for path in ("matches/nowhere/", "matches/nowhere/fragment/", f"matches/{'x' * 300}/"):
        assert client.get(f"/{path}").status_code == 404
    for action in ("actions", "start", "leave"):
        request = {"request_id": "1", "action": RESIGN}
        assert post_json(client, f"/matches/nowhere/{action}/", request).status_code == 404
