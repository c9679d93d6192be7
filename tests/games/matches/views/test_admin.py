import pytest

from tests.support.matches import RESIGN, duel_with_sealed_towers, stored_rows
from tests.support.parties import StoredParty

LIST = "/admin/games/match/"


@pytest.fixture
def match(db):
    return duel_with_sealed_towers()


def test_staff_see_a_running_match_but_none_of_its_secrets(admin_client, match):
    page = admin_client.get(f"{LIST}{match.id}/change/").text
    listing = admin_client.get(LIST, {"q": "ben", "status__exact": "playing"}).text
    assert "Ada" in page
    assert f"{match.id}/change/" in listing
    for secret in (match.row.seed, match.invite, "HOUSE", "TABLE", "wake", "move_count"):
        assert secret not in page + listing


@pytest.mark.parametrize(
    "lookup", ["seed__startswith", "invite", "state__icontains", "move_count", "moves__number"]
)
def test_the_list_cannot_be_filtered_by_a_secret(admin_client, match, lookup):
    assert admin_client.get(LIST, {lookup: "1"}).status_code == 400


def test_the_moves_show_once_the_match_has_ended(admin_client, match):
    match.act(0, RESIGN)
    page = admin_client.get(f"{LIST}{match.id}/change/").text
    assert "HOUSE" in page
    assert match.row.seed not in page


def test_not_even_a_superuser_can_change_a_match(admin_client, match):
    before = stored_rows()
    for path in ("add/", f"{match.id}/change/", f"{match.id}/delete/"):
        assert admin_client.post(LIST + path, {"post": "yes"}).status_code == 403
    assert stored_rows() == before


def test_a_party_has_no_link_to_a_match_page(admin_client, match):
    pages = (admin_client.get(f"{LIST}{key}/change/") for key in (match.id, StoredParty().code))
    assert ["View on site" in page.text for page in pages] == [True, False]
