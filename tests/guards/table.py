"""Every route: who gets in, and what the others get. A new route needs a row here."""

from tests.accounts.pages import PASSWORD
from tests.guards import hosting
from tests.guards.classes import CLASSES
from tests.guards.groups import GROUPS
from tests.guards.parties import PARTIES
from tests.guards.roles import (
    ACCOUNTS,
    ADMIN,
    ALL,
    GUEST,
    KNOWN,
    NOBODY,
    OWNER,
    PLAYERS,
    RIVAL,
    SPECTATOR,
    STAFF,
    VISITORS,
    all_but,
)
from tests.guards.rows import AWAY, LOG_IN, form, get, send
from tests.guards.scene import ADDRESS, PUSH_ADDRESS
from tests.guards.sets import SETS
from tests.support.matches import CAT, RESIGN

NEW_PASSWORD = "eleven green towers"
HINT = {"request_id": "1", "prompt_id": "{guess}", "action": {"type": "hint"}}
MOVE = {"request_id": "1", "prompt_id": "{move}", "action": CAT}
SET_UP = {"mode": "duel", "language": "en", "pace": "correspondence", "nickname": "Kim"}


def by_role(default, **exceptions):
    return dict.fromkeys(ALL, default) | exceptions


DAY, FUTURE = "/daily/{language}/{day}/", "/daily/en/{future_day}/"
DAILIES = [
    get("/"),
    get("/daily/{language}/archive/"),
    get("/daily/{language}/archive/{month}/"),
    get("/daily/{language}/leaderboard/{day}/"),
    get("/daily/{language}/leaderboard/{day}/week/"),
    get("/daily/{language}/{number}/", answer=AWAY),
    get("/daily/{language}/{number}/{kind}/", answer=AWAY),
    get(DAY),
    get(DAY + "{kind}/"),
    get(DAY + "{kind}/fragment/"),
    get(DAY + "{kind}/picture.png"),
    send(DAY + "{kind}/actions/", **HINT),
    # Only the owner has finished the tray.
    get(DAY + "tray/review/", (OWNER,), AWAY, move="1", show="played"),
    get(DAY + "tray/perfecting/", (OWNER,), AWAY),
    get(DAY + "tray/perfecting/fragment/", (OWNER,), 404),
    send(DAY + "tray/perfecting/actions/", (OWNER,), 422, **MOVE | {"prompt_id": "0"}),
    # Editors too see the future only at their desk.
    *(
        get(FUTURE + rest, NOBODY, 404)
        for rest in ("", "towers/", "towers/fragment/", "towers/picture.png", "towers/review/")
    ),
    get(FUTURE + "tray/perfecting/", NOBODY, 404),
    get("/daily/en/{future_number}/", NOBODY, 404),
    get("/daily/en/leaderboard/{future_day}/", NOBODY, 404),
    send(FUTURE + "towers/actions/", NOBODY, 404, **HINT),
]

MATCHES = [
    get("/matches/", page="1"),
    get("/matches/new/", mode="duel", challenge="Ben"),
    form("/matches/new/", **SET_UP, opponents="friends", challenged=""),
    form("/matches/now/"),
    get("/one-device/"),
    form("/one-device/", mode="bluff", language="en", name1="Kim", name2="Jo"),
    get("/matches/next/", answer=AWAY),
    *(get(f"/matches/{{{match}}}/") for match in ("duel", "tray", "room", "ended")),
    get("/matches/{duel}/fragment/"),
    send("/matches/{tray}/actions/", (OWNER,), by_role(403, rival=409), **MOVE),
    send("/matches/{duel}/actions/", PLAYERS, 403, request_id="1", action=RESIGN),
    form("/matches/{room}/start/", (OWNER,)),
    form("/matches/{room}/bots/", (OWNER,), level="casual"),
    form("/matches/{room}/leave/", PLAYERS),
    form("/matches/{challenge}/accept/", (RIVAL,)),
    form("/matches/{challenge}/decline/", (RIVAL,), next="/"),
    form("/matches/{ended}/rematch/", PLAYERS),
    get("/matches/{ended}/review/", move="1", show="played"),
    get("/matches/{ended}/review/deal.txt"),
    get("/matches/{tray}/review/", NOBODY, AWAY),
    get("/matches/{tray}/review/deal.txt", NOBODY, 404),
    get("/join/{invite}/", all_but(*PLAYERS), AWAY),
    form("/join/{invite}/", all_but(*PLAYERS), nickname="Kim"),
    get("/lobby/"),
    form("/lobby/", **SET_UP, rated="False"),
    get("/lobby/fragment/"),
    get("/lobby/{listed}/", all_but(OWNER), AWAY),
    form("/lobby/{listed}/", all_but(OWNER), nickname="Kim"),
    form("/lobby/{rated}/", all_but(OWNER, among=ACCOUNTS), nickname="Kim"),
    form("/lobby/{room}/", NOBODY, nickname="Kim"),  # Its id is no invitation.
    form(
        "/vacation/begin/",
        all_but(SPECTATOR, among=ACCOUNTS),
        by_role(LOG_IN, spectator=AWAY),
        days="2",
    ),
    form("/vacation/end/", (SPECTATOR,), by_role(AWAY, stranger=LOG_IN, guest=LOG_IN)),
]

CHAT = [
    get("/matches/{duel}/chat/", PLAYERS, 204),
    send("/matches/{duel}/chat/say/", PLAYERS, 404, text="Hello", request_id="3"),
    form("/matches/{duel}/chat/mute/", PLAYERS, 404, answer=200),
    form("/matches/{tray}/chat/unmute/", (OWNER,), by_role(404, rival=200), answer=200),
    form("/matches/{duel}/chat/{message}/report/", (RIVAL,), 404, answer=200),
    form("/matches/{duel}/seats/1/block/", (OWNER,), 404, answer=200),
    form("/matches/{duel}/seats/1/unblock/", (OWNER,), 404, answer=200, stores=False),
]

PUBLIC = [
    get("/rules/"),
    get("/rules/{mode}/"),
    get("/ratings/"),
    get("/ratings/{mode}/", following="1"),
    get("/players/{name}/", mode="duel", daily="en", month="{month}"),
    get("/players/{name}/matches/", mode="duel", outcome="", opponent="Ben", before="9"),
    get("/people/", q="Ad"),
    form("/people/{name}/relation/", all_but(OWNER, among=ACCOUNTS), change="block", next="/"),
    form("/people/{user}/unblock/", NOBODY, next="/"),  # Nobody blocks the owner.
    get("/words/{edition}/star/", pattern="C*T"),
    get("/words/{edition}/entry/", word="cat"),
    get("/judge/", language="en", word="cat", tower="green green", add="pink", reveal=""),
    get("/words/appeals/", page="1"),
    send("/words/{edition}/appeals/", word="qzx", claim="missing"),
    get("/manifest.webmanifest"),
    get("/service-worker.js"),
    get("/offline/", language="de"),
    get("/credits/"),
    get("/healthz"),
]

NOTICES = [
    get("/notices/", page="1"),
    get("/notices/waiting/"),
    get("/notices/settings/"),
    get("/notices/push/renewal/"),
    form("/notices/settings/", turn="site"),
    get("/notices/unsubscribe/{unsubscribe}/"),
    form("/notices/unsubscribe/{unsubscribe}/", answer=200),  # The link is the proof.
    form("/notices/unsubscribe/{user}.unsigned/", NOBODY, 404),
    form(
        "/notices/push/on/",
        answer=204,
        endpoint=f"{PUSH_ADDRESS}2",
        p256dh="BA" + "x" * 85,
        auth="x" * 22,
    ),
    form("/notices/push/off/", (OWNER,), 204, answer=204, endpoint=PUSH_ADDRESS),
]

ONLY_ACCOUNTS = by_role(200, stranger=LOG_IN, guest=LOG_IN)
PROFILE = [
    get("/profile/"),
    form("/profile/nickname/", KNOWN, nickname="Kim"),
    get("/profile/export.json", KNOWN, AWAY),
    get("/profile/history.csv", KNOWN, AWAY),
    get("/profile/delete/", KNOWN, AWAY),
    # Only the owner has this password, and a guest needs none.
    form(
        "/profile/delete/",
        (OWNER, GUEST),
        by_role(200, stranger=AWAY),
        password=PASSWORD,
        sure="on",
    ),
    form(
        "/preferences/", KNOWN, interface_language="de", chosen_time_zone="Europe/Berlin", next="/"
    ),
    get("/settings/tokens/", ACCOUNTS, LOG_IN),
    form("/settings/tokens/", ACCOUNTS, LOG_IN, answer=200, label="A script"),
    form(
        "/settings/tokens/{token}/revoke/", (OWNER,), by_role(AWAY, stranger=LOG_IN, guest=LOG_IN)
    ),
    get("/accounts/signup/", VISITORS, AWAY, next="/"),
    form(
        "/accounts/signup/", VISITORS, username="Kim", password1=PASSWORD, email="kim@example.org"
    ),
    get("/accounts/login/", VISITORS, AWAY, next="/"),
    form("/accounts/login/", VISITORS, login="Ada", password=PASSWORD, stores=False),
    get("/accounts/logout/", ACCOUNTS, AWAY),
    form("/accounts/logout/", stores=False, next="/"),
    form("/accounts/suspended/leave/", stores=False),
    get("/accounts/password/change/", ACCOUNTS, LOG_IN),
    form(
        "/accounts/password/change/",
        (OWNER,),
        ONLY_ACCOUNTS,
        oldpassword=PASSWORD,
        password1=NEW_PASSWORD,
    ),
    get("/accounts/password/reset/"),
    form("/accounts/password/reset/", stores=False, email="nobody@example.org"),
    get("/accounts/password/reset/done/"),
    get("/accounts/password/reset/key/{reset}/", answer=AWAY),
    form("/accounts/password/reset/key/{user}-set-password/", NOBODY, 200, password1=NEW_PASSWORD),
    get("/accounts/email/", ACCOUNTS, LOG_IN),
    form("/accounts/email/", ACCOUNTS, LOG_IN, action_add="", email="new@example.org"),
    get("/accounts/confirm-email/{user}:unsigned/"),
]

API = [
    get("/api/v1/openapi.json"),
    get("/api/v1/docs"),
    get("/api/v1/", NOBODY, 404),
    get("/api/{name}", NOBODY, 404),
    send(
        "/api/v1/matches",
        ACCOUNTS,
        401,
        answer=201,
        mode="duel",
        language="en",
        seats=2,
        options={"target": 3},
    ),
    *(get(f"/api/v1/matches/{{{match}}}", ACCOUNTS, 401) for match in ("duel", "tray", "room")),
    send(
        "/api/v1/matches/{room}/join",
        (SPECTATOR, *STAFF),
        by_role(200, stranger=401, guest=401),
        invite="{invite}",
    ),
    send(
        "/api/v1/matches/{listed}/join",
        NOBODY,
        by_role(403, owner=200, stranger=401, guest=401),
        invite="wrong",
    ),
    send(
        "/api/v1/matches/{tray}/actions",
        (OWNER,),
        by_role(403, rival=409, stranger=401, guest=401),
        **MOVE,
    ),
    send("/api/v1/matches/{room}/leave", PLAYERS, by_role(200, stranger=401, guest=401)),
    get("/api/v1/puzzles/{language}/{day}/{kind}", ACCOUNTS, 401),
    get("/api/v1/puzzles/en/{future_day}/towers", NOBODY, by_role(404, stranger=401, guest=401)),
    send(
        "/api/v1/puzzles/{language}/{day}/towers/thread",
        NOBODY,
        by_role(422, stranger=401, guest=401),
        request_id="1",
        word="winter",
    ),
    send("/api/v1/puzzles/{language}/{day}/{kind}/actions", ACCOUNTS, 401, **HINT),
    get("/api/v1/words/en/cat", ACCOUNTS, 401),
    get("/api/v1/players/{name}", ACCOUNTS, 401),
]

NOT_STAFF = by_role(LOG_IN, editor=403, admin=403)


def model_pages(model, key, *, see, add=NOBODY, delete=NOBODY):
    """The six pages that Django's admin has for a model."""
    one = f"/admin/{model}/{{{key}}}/"
    return [
        get(f"/admin/{model}/", see, NOT_STAFF, q="a", p="1", o="1"),
        get(f"/admin/{model}/add/", add, NOT_STAFF),
        get(one, STAFF, LOG_IN, answer=AWAY),
        get(one + "change/", see, NOT_STAFF),
        get(one + "history/", see, NOT_STAFF),
        form(one + "delete/", delete, NOT_STAFF, post="yes"),
    ]


DESK = "/admin/puzzles/puzzle/"
ONLY_ADMIN = {"see": (ADMIN,), "add": (ADMIN,), "delete": (ADMIN,)}
ADMIN_PAGES = [
    get("/admin/", STAFF, LOG_IN),
    get("/admin/status/", STAFF, LOG_IN),
    get("/admin/login/", STAFF, by_role(403, stranger=LOG_IN, guest=LOG_IN), answer=AWAY, next="/"),
    form("/admin/logout/", STAFF, answer=200, stores=False),
    get("/admin/password_change/", STAFF, LOG_IN),
    get("/admin/password_change/done/", STAFF, LOG_IN),
    get("/admin/jsi18n/", STAFF, LOG_IN),
    get(
        "/admin/autocomplete/",
        (ADMIN,),
        NOT_STAFF,
        app_label="account",
        model_name="emailaddress",
        field_name="user",
        term="Ad",
    ),
    get("/admin/r/{match_type}/{duel}/", STAFF, LOG_IN, answer=AWAY),
    get("/admin/games/", STAFF, LOG_IN),
    get("/admin/accounts/", (ADMIN,), by_role(LOG_IN, editor=404)),
    get("/admin/{name}/", NOBODY, by_role(LOG_IN, editor=404, admin=404)),
    get(DESK, STAFF, LOG_IN, language="en", month="{month}"),
    get(DESK + "log/", STAFF, LOG_IN, page="1"),
    form(
        DESK + "decide/",
        STAFF,
        LOG_IN,
        action="approve",
        language="en",
        month="{month}",
        stamp="{stamp}",
    ),
    get(DESK + "add/", STAFF, LOG_IN, kind="towers", language="en", day="{future_day}"),
    form(
        DESK + "add/?kind=tray",
        STAFF,
        LOG_IN,
        language="en",
        day="{free_day}",
        words="garden",
        theme="",
        note="",
    ),
    get(DESK + "threads/", STAFF, LOG_IN, language="en"),
    form(
        DESK + "threads/save/", STAFF, LOG_IN, name="Homely", words="cat lamp house garden morning"
    ),
    form(DESK + "threads/retire/", STAFF, LOG_IN, retire="WINTER"),
    get(DESK + "jobs/{job}/", STAFF, LOG_IN),
    get(DESK + "{published}/change/", STAFF, LOG_IN),
    get(DESK + "{future}/change/", STAFF, LOG_IN),
    form(
        DESK + "{future}/decide/",
        STAFF,
        LOG_IN,
        action="describe",
        stamp="{stamp}",
        theme="Ice",
        note="",
    ),
    form(
        DESK + "{future}/decide/", STAFF, LOG_IN, action="swap", stamp="{stamp}", day="{free_day}"
    ),
    get(DESK + "{future}/play/", STAFF, LOG_IN),
    get(DESK + "{future}/play/fragment/", STAFF, LOG_IN),
    send(DESK + "{future}/play/actions/", STAFF, LOG_IN, stores=False, **HINT),
    form(DESK + "{future}/play/restart/", STAFF, LOG_IN, stores=False),
    get("/admin/games/appeal/", STAFF, LOG_IN, page="1"),
    form(
        "/admin/games/appeal/", STAFF, LOG_IN, language="en", word="qzx", verdict="decline", note=""
    ),
    get("/admin/games/chatreport/", (ADMIN,), NOT_STAFF, page="1"),
    form(
        "/admin/games/chatreport/",
        (ADMIN,),
        NOT_STAFF,
        message="{reported}",
        decision="suspend",
        reason="Rude",
    ),
    form("/admin/games/entry/{entry}/change/", (ADMIN,), NOT_STAFF, annulment="Arranged"),
    form("/admin/games/wordlist/{list}/change/", STAFF, LOG_IN, discard=""),
    get("/admin/accounts/user/{user}/password/", (ADMIN,), NOT_STAFF),
    form(
        "/admin/accounts/user/{user}/change/",
        (ADMIN,),
        NOT_STAFF,
        username="Ada",
        email=ADDRESS,
        is_staff="on",
        is_active="on",
        groups="{group}",
        time_zone="",
    ),
    *model_pages("games/match", "duel", see=(ADMIN,)),
    *model_pages("games/entry", "entry", see=(ADMIN,)),
    *model_pages("games/edition", "edition", see=STAFF),
    *model_pages("games/ruling", "ruling", see=STAFF),
    *model_pages("games/wordlist", "list", see=STAFF, add=STAFF),
    *model_pages("auth/group", "group", **ONLY_ADMIN),
    *model_pages("accounts/user", "user", **ONLY_ADMIN),
    *model_pages("account/emailaddress", "address", **ONLY_ADMIN),
]

TABLE = [*DAILIES, *MATCHES, *CHAT, *PUBLIC, *NOTICES, *PROFILE, *API, *ADMIN_PAGES]
TABLE += SETS
TABLE += [*hosting.ROWS, *model_pages("accounts/invitation", "invitation", **ONLY_ADMIN)]
TABLE += GROUPS
TABLE += CLASSES
TABLE += PARTIES

# Who hears from a socket. The others are closed on without a word.
SOCKETS = {
    "/ws/matches/{duel}": ALL,
    "/ws/matches/{duel}/chat": PLAYERS,
    "/ws/matches/{league_match}": PLAYERS,
    "/ws/lobby": ALL,
    "/ws/parties/{party}": PLAYERS,
}
# This one never speaks. It keeps a live match in the lobby, for those who may.
ATTENDANCE = ("/ws/lobby/{live}", (OWNER,))
