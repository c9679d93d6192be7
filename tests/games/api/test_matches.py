from random import Random

import pytest

from games.models import Match
from games.rules.registry import MODES
from tests.support.dictionaries import real_dictionary
from tests.support.matches import stored_rows
from tests.support.players import propose

PROMISED = {"id", "mode", "status", "seq", "seat", "invite", "prompt", "view", "scores", "ranks"}


def seat(mode, host, *others, rated=False, **options):
    setup = {"mode": mode, "language": "en", "seats": 1 + len(others), "rated": rated}
    created = host.post("matches", setup | {"options": options})
    assert created.status_code == 201, created.text
    path = f"matches/{created.json()['id']}"
    for other in others:
        assert other.post(f"{path}/join", {"invite": created.json()["invite"]}).status_code == 200
    return path


def failure(response):
    assert set(response.json()) == {"code", "message"}
    return response.status_code, response.json()["code"]


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_is_played_to_its_end(mode, ada, ben, cem, clock):
    callers, random = [ada, ben, cem][: MODES[mode].seat_counts[0]], Random(mode)
    short = {"target": 1, "rounds": 1, "towers": 2, "trays": "one"}
    path = seat(mode, *callers, **{k: v for k, v in short.items() if k in MODES[mode].option_names})
    while (row := Match.objects.get()).status == "playing":
        state = row.load_state()
        number = state.table.prompts[0].seat
        clock.wait(seconds=0.6)
        action = propose(MODES[mode], state, number, real_dictionary("en"), random)
        assert callers[number].act(path, action).status_code in (200, 422)
    match = ada.get(path).json()
    assert set(match) >= PROMISED
    assert (match["status"], match["prompt"], min(match["ranks"])) == ("finished", None, 1)
    assert len(match["scores"]) == len(match["ranks"]) == len(callers)


def test_an_open_match_and_what_a_spectator_sees_of_it(ada, ben):
    match = ada.post("matches", {"mode": "classic", "language": "de", "seats": 3}).json()
    assert (match["status"], match["seat"], match["scores"]) == ("open", 0, [0, 0, 0])
    watched = ben.get(f"matches/{match['id']}").json()
    assert (watched["seat"], watched["invite"], watched["view"], watched["ranks"]) == (None,) * 4
    assert failure(ben.post(f"matches/{match['id']}/join", {"invite": "x"})) == (
        403,
        "wrong_invite",
    )
    assert ada.post(f"matches/{match['id']}/leave", {}).json()["status"] == "aborted"


def test_a_tower_is_sealed_and_a_wrong_guess_is_a_legal_move(ada, ben):
    path = seat("duel", ada, ben)
    ada.act(path, {"type": "build", "word": "house"})
    sealed = ben.act(path, {"type": "build", "word": "table"})
    assert sealed.json()["view"]["tower"] is None
    assert "HOUSE" not in sealed.text.upper()
    opened = ben.act(path, {"type": "open"}).json()
    assert set(opened["prompt"]) == {"id", "kind", "deadline"}
    assert opened["prompt"]["deadline"].endswith("Z")
    wrong = ben.act(path, {"type": "guess", "word": "mouse"}).json()
    assert (wrong["prompt"], wrong["view"]["last_guess"]["reason"]) == (
        opened["prompt"],
        "wrong_colour",
    )


def test_the_same_request_again_succeeds_and_changes_nothing(ada, ben):
    path = seat("duel", ada, ben)
    move = {"prompt_id": "0-1", "request_id": "r", "action": {"type": "build", "word": "house"}}
    first = ada.post(f"{path}/actions", move).json()
    before = stored_rows()
    assert ada.post(f"{path}/actions", move).json() == first
    assert ada.post(f"{path}/actions", move | {"request_id": "s"}).status_code == 409
    assert stored_rows() == before


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "unreadable")),
        (b"\xff", (400, "unreadable")),
        (b"[" * 30_000, (413, "too_deep")),
        ([], (400, "unreadable")),
        ({"action": {}}, (400, "field_missing")),
        ({"request_id": "\0", "action": {}}, (400, "field_invalid")),
        ({"request_id": "r", "action": 3}, (400, "field_invalid")),
        ({"request_id": "r", "action": {"type": "timeout"}}, (400, "unknown_action")),
        ({"request_id": "r", "action": {"type": "postpone"}}, (400, "unknown_action")),
        ({"request_id": "r", "prompt_id": "0-1", "action": {"type": "open"}}, (422, "not_now")),
        ({"request_id": "r", "prompt_id": "x", "action": {"type": "open"}}, (409, "stale_prompt")),
    ],
    ids=range(11),
)
def test_a_bad_action_is_named_and_changes_nothing(ada, ben, body, expected):
    path = seat("duel", ada, ben)
    before = stored_rows()
    assert failure(ada.post(f"{path}/actions", body)) == expected
    assert stored_rows() == before


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"mode": "chess"}, "unknown_mode"),
        ({"language": "fr"}, "unknown_language"),
        ({"seats": 10**30}, "seat_count"),
        ({"seats": True}, "field_invalid"),
        ({"options": {"colour": 1}}, "unknown_option"),
        ({"options": {"letters": 9}}, "field_invalid"),
        ({"options": {"teams": True}, "rated": True}, "not_ratable"),
    ],
)
def test_a_bad_set_up_is_named(ada, change, code):
    assert failure(ada.post("matches", {"mode": "duel", "seats": 2} | change))[1] == code
    assert not Match.objects.exists()


@pytest.mark.parametrize("path", ["matches/none", "matches/%00", "players/nobody", "nothing"])
def test_what_does_not_exist_is_a_404_in_the_same_shape(ada, path):
    assert failure(ada.get(path)) == (404, "not_found")


def test_a_spectator_cannot_act(ada, ben, cem):
    assert failure(cem.act(seat("duel", ada, ben), {"type": "resign"})) == (403, "not_playing")


def test_a_rated_match_shows_in_the_players_ratings(ada, ben):
    path = seat("duel", ada, ben, rated=True)
    for caller in (ada, ben):
        caller.act(path, {"type": "build", "word": "house"})
    assert ben.act(path, {"type": "resign"}, prompt_id=None).json()["ranks"] == [1, 2]
    player = ben.get("players/ada").json()
    assert (player["name"], player["ratings"]["duel"]["matches"]) == ("Ada", 1)
    assert player["ratings"]["duel"]["rating"] > 1500
    assert player["ratings"]["bluff"] == {"rating": 1500, "deviation": 350, "matches": 0}


def test_creating_a_match_is_safe_to_repeat_with_a_request_id(ada, ben):
    setup = {"mode": "duel", "language": "en", "seats": 2}
    once = setup | {"request_id": "1"}
    assert failure(ada.post("matches", once | {"seats": 1}))[1] == "seat_count"
    first, again = ada.post("matches", once), ada.post("matches", once)
    assert (again.status_code, again.json()) == (201, first.json())
    others = [(ben, once), (ada, setup | {"request_id": "2"}), (ada, setup), (ada, setup)]
    assert (
        len({first.json()["id"], *(who.post("matches", body).json()["id"] for who, body in others)})
        == 5
    )
    assert failure(ada.post("matches", setup | {"request_id": "\0"})) == (400, "field_invalid")
