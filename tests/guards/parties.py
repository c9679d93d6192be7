"""Parties: the owner hosts both, and the rival plays. One is solving, and the other has yet to."""

from games.kit.submissions import Submission
from games.models import Group, Party
from games.parties import hosting, playing
from games.parties.sources import WordSet
from games.rules.code_stack.riddles import Riddle
from tests.guards.classes import PUPIL
from tests.guards.roles import ACCOUNTS, ALL, NOBODY, OWNER, PLAYERS, RIVAL, VISITORS, all_but
from tests.guards.rows import AWAY, form, get, send


def add_parties(scene):
    words = WordSet("", "", "en", (Riddle("KLABAUTER", "Klabauter", "A ship's goblin"),), True)
    running, waiting = (
        Party.objects.get(match=hosting.create(scene.users[OWNER], "en", {}, words)) for _ in "ab"
    )
    for party in (running, waiting):
        playing.join(party, scene.users[RIVAL])
    hosting.lead(running, Submission("start", {"type": "next"}))
    school_class = Group.objects.get(pk=scene.names["class"])
    of_class = hosting.create(scene.users[OWNER], "en", {}, group=school_class).party
    playing.join(of_class, scene.users[PUPIL])
    scene.names["class_party"] = of_class.code
    scene.secrets |= {"Klabauter": NOBODY, "s goblin": PLAYERS}
    scene.names |= {"party": running.code, "open_party": waiting.code}


def _with_token(status):
    return {role: 401 if role in VISITORS else status for role in ALL}


GUESS = {"request_id": "1", "prompt_id": "0-1", "action": {"type": "guess", "word": "CAT"}}
PAUSE = {"request_id": "1", "action": {"type": "pause"}}
REMOVE = {"request_id": "1", "action": {"type": "remove", "seat": 0}}
NOT_INSIDE = dict.fromkeys(ALL, 404) | dict.fromkeys(PLAYERS, 403)
PARTIES = [
    get("/p/"),
    get("/p/", answer=AWAY, code="{party}"),
    get("/p/{party}"),
    get("/p/{party}/"),
    form("/p/{open_party}", all_but(*PLAYERS), nickname="Kim"),
    get("/parties/new/", set="{set}"),
    form("/parties/new/", words="en", rounds="8", solving_time="45"),
    get("/parties/{party}/fragment/", PLAYERS, 404),
    send("/parties/{party}/actions/", (RIVAL,), NOT_INSIDE, **GUESS),
    send("/parties/{party}/actions/", (OWNER,), NOT_INSIDE, **PAUSE),
    send("/parties/{open_party}/actions/", (OWNER,), NOT_INSIDE, **REMOVE),
    form("/parties/{open_party}/leave/", PLAYERS, 404),
    send("/api/v1/parties", ACCOUNTS, 401, answer=201, language="en", rounds=2, set="{set}"),
    get("/api/v1/parties/{party}", ACCOUNTS, 401),
    send(
        "/api/v1/parties/{open_party}/join",
        all_but(OWNER, among=ACCOUNTS),
        _with_token(403),
        stores=False,
    ),
    send("/api/v1/parties/{open_party}/next", (OWNER,), _with_token(403)),
    send("/api/v1/parties/{party}/actions", (RIVAL,), _with_token(403), **GUESS),
    get("/parties/class/"),
    get("/p/{class_party}", (OWNER,), 404),
    form("/p/{class_party}", (OWNER,), 404, stores=False, nickname="Kim"),
    get("/parties/{class_party}/fragment/", (OWNER,), 404),
    get("/api/v1/parties/{class_party}", (OWNER,), _with_token(404)),
    send("/api/v1/parties", (OWNER,), _with_token(400), answer=201, group="{class}"),
    # A party's match is no match to the rest of the site.
    *(get(f"/matches/{{party}}/{rest}", NOBODY, 404) for rest in ("", "screen/", "review/")),
    send("/matches/{party}/actions/", NOBODY, dict.fromkeys(ALL, 404) | {"stranger": 403}, **GUESS),
    get("/api/v1/matches/{party}", NOBODY, _with_token(404)),
    send("/api/v1/matches/{party}/leave", NOBODY, _with_token(404)),
    send("/api/v1/matches/{party}/join", NOBODY, _with_token(404), invite="none"),
    *(form(f"/matches/{{party}}/{rest}/", NOBODY, 404) for rest in ("rematch", "start", "leave")),
    get("/matches/{live}/screen/"),
    get("/matches/{live}/screen/fragment/", invite="none"),
]
