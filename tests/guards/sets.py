"""Sets: the owner made both, the rival has begun one, and the spectator has reported the other."""

from games.kit.submissions import Submission
from puzzles.rules.towers import Hint
from puzzles.sets import reports, runs
from tests.guards.roles import (
    ACCOUNTS,
    ADMIN,
    ALL,
    NOBODY,
    OWNER,
    RIVAL,
    SPECTATOR,
    VISITORS,
)
from tests.guards.rows import AWAY, LOG_IN, form, get, send
from tests.puzzles.sets.pages import fields, stored_set


def add_sets(scene):
    owner = scene.users[OWNER]
    made = stored_set(owner, "Quirlefanz: A made-up word\nZwurbel")
    reported = stored_set(owner, "Murkelpiep")
    for role in (OWNER, RIVAL):
        runs.act(made, scene.users[role], Submission("0", {}, "1-0"), Hint())
    reports.report(reported, scene.users[SPECTATOR], "A complaint about a set")
    scene.secrets |= dict.fromkeys(["Quirlefanz", "Zwurbel"], (OWNER,))
    scene.secrets |= {"Murkelpiep": (OWNER, ADMIN), "A complaint about a set": (SPECTATOR, ADMIN)}
    scene.names |= {"set": made.pk, "reported_set": reported.pk}


def _by_role(accounts, visitors):
    return {role: visitors if role in VISITORS else accounts for role in ALL}


NOT_MAKER = _by_role(404, LOG_IN)
NOT_STAFF = dict.fromkeys(ALL, LOG_IN) | {"editor": 403}
HINT = {"request_id": "1", "prompt_id": "1-0", "action": {"type": "hint"}}
SETS = [
    get("/sets/", page="1"),
    get("/sets/new/", ACCOUNTS, LOG_IN),
    get("/sets/new/", (OWNER,), NOT_MAKER, copy="{set}"),
    form("/sets/new/", ACCOUNTS, LOG_IN, **fields()),
    form("/sets/preview/", ACCOUNTS, LOG_IN, answer=200, stores=False, **fields()),
    get("/sets/{set}/"),
    form("/sets/{set}/", VISITORS, nickname="Kim"),
    get("/sets/{set}/fragment/"),
    send("/sets/{reported_set}/actions/", **HINT),
    get("/sets/{set}/report/"),
    form("/sets/{set}/report/", reason="Rude"),
    get("/sets/{set}/worksheet/", bank="on"),
    get("/sets/{set}/results/", (OWNER,), NOT_MAKER),
    get("/sets/{reported_set}/results/", (OWNER,), NOT_MAKER),
    get("/sets/{set}/results.csv", (OWNER,), NOT_MAKER, separator="comma"),
    get("/sets/{set}/edit/", (OWNER,), NOT_MAKER),
    form("/sets/{set}/edit/", (OWNER,), NOT_MAKER, **fields()),
    form("/sets/{set}/restart/", (OWNER,), NOT_MAKER),
    form("/sets/{set}/delete/", (OWNER,), _by_role(AWAY, LOG_IN)),
    get("/daily/{language}/worksheet/{day}/", NOBODY, 404),
    get("/daily/en/worksheet/{future_day}/", NOBODY, 404),
    send(
        "/api/v1/sets",
        ACCOUNTS,
        401,
        answer=201,
        title="Winter",
        language="en",
        words=[{"word": "ice"}],
    ),
    get("/api/v1/sets/{set}", ACCOUNTS, 401),
    send("/api/v1/sets/{reported_set}/actions", ACCOUNTS, 401, **HINT),
    get("/api/v1/sets/{set}/results", (OWNER,), _by_role(403, 401)),
    get("/admin/puzzles/setreport/", (ADMIN,), NOT_STAFF, page="1"),
    form(
        "/admin/puzzles/setreport/",
        (ADMIN,),
        NOT_STAFF,
        puzzle_set="{reported_set}",
        decision="take_down",
    ),
]
