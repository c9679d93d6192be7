import pytest
from django.test import Client

from accounts.site import in_force
from puzzles.classes import cards
from puzzles.models import SetRun
from puzzles.models.school import CODE_CHARACTERS, CODE_LENGTH
from tests.puzzles.classes.school import playing_on
from tests.puzzles.sets.pages import play
from tests.puzzles.sets.pages import play as play_set
from tests.support.matches import post_json


def type_code(client, code, **extra):
    if "riddlestack_csrf" not in client.cookies:
        client.get("/card/")
    return client.post("/card/", {"code": code}, **extra)


def test_a_scanned_card_greets_and_one_tap_leads_to_the_first_tower(school, client):
    url = school.card("Mia").get_absolute_url()
    assert "Hello, Mia!" in client.get(url).text
    assert playing_on(client) is None
    assert "Frozen water" in client.post(url, follow=True).text
    assert playing_on(client) == "Mia"


def test_a_code_may_be_typed_in_any_case_and_with_any_gaps(school, client):
    typed = school.card("Jon").printed_code.lower().replace(" ", " - ")
    assert type_code(client, typed).url == school.set.get_absolute_url()
    assert playing_on(client) == "Jon"


def test_cards_work_on_a_site_that_has_closed_every_door(school, client):
    in_force.change(members_only=True, guests=False, signup="closed")
    assert 'href="/card/"' in client.get("/", follow=True).text
    assert type_code(client, school.card("Jon").code).status_code == 302
    assert client.post("/card/next/", follow=True).status_code == 200
    assert client.get(school.card("Mia").get_absolute_url()).status_code == 200
    play(school.tablet("Mia", client), school.set, "ice")


def test_a_shared_tablet_passes_from_pupil_to_pupil_and_keeps_its_guest_apart(school, client):
    client.post(school.set.get_absolute_url(), {"nickname": "Papa"})
    play(client, school.set, "ice")
    play(school.tablet("Mia", client), school.set, "ice", "sled")
    assert playing_on(school.tablet("Jon", client)) == "Jon"
    assert "Who is playing?" in client.post("/card/next/", follow=True).text
    assert playing_on(client) == "Papa"
    assert dict(SetRun.objects.values_list("user__nickname", "score")) == {"Papa": 3, "Mia": 7}


def test_a_replaced_card_is_void_also_where_it_was_used(school, teacher, client):
    old, tablet = school.card("Mia"), school.tablet("Mia")
    play(tablet, school.set, "ice")
    page = teacher.post(f"{school.url}pupils/{old.pk}/", {"change": "card"}, follow=True)
    assert playing_on(tablet) is None
    assert client.post(old.get_absolute_url()).status_code == 404
    assert "not quite it" in type_code(client, old.code).text
    old.refresh_from_db()
    assert old.printed_code in page.text
    assert "Slides downhill" in client.post(old.get_absolute_url(), follow=True).text


def test_one_childs_typing_locks_nobody_else_out(school, client):
    statuses = [type_code(client, f"BCD{number}").status_code for number in range(210)]
    assert statuses == [200] * 6 + [429] * 204
    assert type_code(client, school.card("Mia").code).status_code == 429
    assert type_code(Client(), school.card("Jon").code).status_code == 302
    assert playing_on(school.tablet("Mia", client)) == "Mia"
    browser, address = cards.WRONG_IN_A_BROWSER, cards.WRONG_AT_AN_ADDRESS
    windows = address.get_expiry() // browser.get_expiry() + 1
    assert browser.amount * windows < address.amount / 2


@pytest.mark.parametrize("address", ["192.0.2.1", "2001:db8::{}"])
def test_fresh_browsers_at_one_address_cannot_go_on_guessing(school, address):
    def guess(number, code):
        client = Client(REMOTE_ADDR=address.format(number))
        client.cookies["riddlestack_csrf"] = f"{number:032}"
        return type_code(client, code).status_code

    limit = cards.WRONG_AT_AN_ADDRESS
    assert {guess(number, "BCD") for number in range(limit.amount)} == {200}
    assert guess(999, school.card("Mia").code) == 429
    tries_a_year = limit.amount * 365 * 86_400 / limit.get_expiry()
    assert tries_a_year / len(CODE_CHARACTERS) ** CODE_LENGTH < 1e-5


def test_a_tablet_is_handed_on_in_the_middle_of_a_set(school):
    tablet = school.tablet("Mia")
    play_set(tablet, school.set, "ice")
    page = tablet.get(school.set.get_absolute_url()).text
    assert "Not Mia? Use your own card" in page
    assert 'action="/card/next/"' in page


def test_a_pupil_whose_card_is_replaced_mid_set_is_led_to_the_new_one(school):
    tablet, url = school.tablet("Mia"), school.set.get_absolute_url()
    cards.replace(school.pupils["Mia"])
    move = {"request_id": "1", "prompt_id": None, "action": {"type": "hint"}}
    assert post_json(tablet, f"{url}actions/", move).status_code == 409
    assert playing_on(tablet) is None
    assert 'class="button primary" href="/card/"' in tablet.get(url).text
    school.group.assignments.all().delete()
    assert "/card/" not in tablet.get(url).text
