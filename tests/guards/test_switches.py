"""The whole table again, under each of the owner's switches. A new route is closed by default."""

import asyncio
from urllib.robotparser import RobotFileParser

import pytest
from channels.db import database_sync_to_async as in_thread
from django.contrib.auth.models import Group

from accounts.site import in_force
from config.staff import moderators
from tests.guards.roles import ACCOUNTS, EDITOR, GUEST, OWNER, STRANGER, VISITORS
from tests.guards.rows import LOG_IN
from tests.guards.table import SOCKETS, TABLE
from tests.guards.test_routes import faults_of
from tests.guards.test_sockets import PATHS, PATIENCE, _own_layer, opened, ways_in  # noqa: F401
from tests.guards.visits import Visitor, path_of

OPEN_ON_A_CLOSED_SITE = (
    *("/imprint/", "/privacy/", "/credits/", "/robots.txt", "/healthz", "/logo/", "/invitation/"),
    *("/manifest.webmanifest", "/service-worker.js", "/offline/", "/preferences/"),
    *("/accounts/signup/", "/accounts/login/", "/accounts/suspended/", "/accounts/confirm-email/"),
    *("/accounts/logout/", "/accounts/password/reset/", "/api/v1/openapi.json", "/api/v1/docs"),
    "/device/",  # Another way to log in.
    "/card/",
    # A guest from before can still take their data, and be left in peace.
    *("/profile/export.json", "/profile/history.csv", "/profile/delete/"),
    *("/notices/unsubscribe/", "/notices/push/off/"),
)
FOR_CRAWLERS = ("/daily/", "/rules/", "/judge/", "/credits/", "/imprint/", "/privacy/", "/logo/")
FOR_MODERATORS = {
    *("/admin/", "/admin/games/", "/admin/games/chatreport/", "/admin/suspensions/"),
    *("/admin/jsi18n/", "/admin/logout/", "/admin/password_change/"),
    *("/admin/password_change/done/", "/admin/puzzles/setreport/"),
}


def visits(scene, role, rows=TABLE, **switches):
    in_force.change(**switches)
    visitor = Visitor(scene)
    return [(row, visitor.visit(row, role)) for row in rows]


def as_in_the_table(visited, role, scene):
    return [f"{row}: {one}" for row, visit in visited for one in faults_of(visit, row, role, scene)]


def turned_away(visited, answers):
    return [
        f"{row}: got {visit.outcome}, changed {visit.changed}"
        for row, visit in visited
        if visit.outcome not in answers(row) or visit.changed
    ]


def refusals_for_a_visitor(row):
    if row.path.startswith("/api/"):
        return (401, 404)
    return (403,) if row.method == "JSON" else (LOG_IN,)


@pytest.mark.parametrize("role", VISITORS)
@pytest.mark.parametrize("switch", [{"members_only": True}, {"guests": False}], ids=str)
def test_visitors_are_turned_away_from_all_that_is_not_listed(scene, role, switch):
    shut, left = [], []
    for row, visit in visits(scene, role, **switch):
        is_looking = row.method == "GET" and "guests" in switch
        is_open = is_looking or row.path.startswith(OPEN_ON_A_CLOSED_SITE)
        (left if is_open else shut).append((row, visit))
    assert not turned_away(shut, refusals_for_a_visitor)
    assert not as_in_the_table(left, role, scene)


def test_a_closed_site_is_the_same_for_its_members(scene):
    visited = visits(scene, OWNER, members_only=True, guests=False, signup="closed")
    assert not as_in_the_table(visited, OWNER, scene)


@pytest.mark.parametrize("signup", ["invite", "closed"])
def test_no_route_makes_an_account_unless_sign_up_is_open(scene, signup):
    rows = [row for row in TABLE if row.path == "/accounts/signup/"]
    for role in VISITORS:
        assert not turned_away(visits(scene, role, rows, signup=signup), lambda _: (403,))


def test_the_lobby_the_chat_and_a_language_are_gone_from_every_page(scene):
    off = {"lobby": False, "chat": False}
    for row, visit in visits(scene, OWNER, **off, hidden_word_languages=["de"]):
        if row.path.startswith("/lobby/") or "/chat/" in row.path:
            assert not turned_away([(row, visit)], lambda _: (204, 404))
        elif not row.path.startswith("/robots.txt"):
            for trace in ('"/lobby/', "/ws/lobby", "/chat/", '"/daily/de/', 'value="anyone"'):
                assert trace not in visit.received, (row, trace)


def test_no_route_serves_or_starts_anything_in_a_language_that_is_off(scene):
    def names_english(row):
        return "{language}" in row.path or "/en/" in row.path or row.data.get("language") == "en"

    rows = [row for row in TABLE if names_english(row) and not row.path.startswith("/admin/")]
    assert len(rows) > 20
    for row, visit in visits(scene, OWNER, rows, hidden_word_languages=["en"]):
        assert not visit.changed - {"games_edition"}, row  # The judge turns to German.
        assert visit.outcome == 404 or "language" in row.data, row


@pytest.mark.parametrize("members_only", [False, True])
def test_robots_keep_to_what_is_public(scene, client, members_only):
    in_force.change(members_only=members_only)
    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").text.splitlines())
    public = ("/imprint/", "/privacy/") if members_only else FOR_CRAWLERS
    for row in TABLE:
        if "leaderboard" not in row.path:  # Python's parser may not know wildcards.
            is_public = row.path.startswith((*public, "/robots.txt"))
            is_public |= row.path == "/" and not members_only
            assert robots.can_fetch("any", path_of(row, scene.names)) == is_public, row


def test_a_moderator_reaches_reports_and_suspensions_and_nothing_more(scene):
    scene.users[EDITOR].groups.set([Group.objects.get(name=moderators.GROUP)])
    visited = visits(scene, EDITOR, [row for row in TABLE if row.path.startswith("/admin/")])
    reached = {row.path for row, visit in visited if visit.outcome == 200 or visit.changed}
    assert reached == FOR_MODERATORS
    seen = {secret for _, visit in visited for secret in scene.secrets_in(visit.received)}
    assert seen == {"a reported remark", "A complaint about a set", "Murkelpiep"}  # Its word.


@pytest.mark.django_db(transaction=True)
async def test_sockets_follow_the_switches_also_while_they_are_open(scene, monkeypatch):
    monkeypatch.setattr("config.http.socket_doors.LOOK_SECONDS", 0.01)
    change = in_thread(in_force.change)
    match, chat, lobby = "/ws/matches/{duel}", "/ws/matches/{duel}/chat", "/ws/lobby"
    for switch, value, path, role in [
        ("members_only", True, match, STRANGER),
        ("guests", False, match, GUEST),
        ("lobby", False, lobby, OWNER),
        ("chat", False, chat, OWNER),
    ]:
        address = path.format_map(scene.names)
        async with (
            opened(address, scene.headers(role)) as socket,
            opened(match.format_map(scene.names), scene.headers(OWNER)) as members,
        ):
            await members.receive_json_from(PATIENCE)
            await change(**{switch: value})
            async with asyncio.timeout(PATIENCE):
                while (await socket.receive_output(PATIENCE))["type"] != "websocket.close":
                    pass
            assert await members.receive_nothing(0.05)
        async with opened(address, scene.headers(role)) as again:
            assert bool(again) == (switch == "guests")  # A guest may still watch.
        await change(**{switch: not value})

    await change(members_only=True)
    for path in PATHS:
        for role, headers in ways_in(scene):
            if role not in ACCOUNTS or role in SOCKETS.get(path, ()):
                async with opened(path.format_map(scene.names), headers) as socket:
                    assert bool(socket) == (role in ACCOUNTS), (path, role)
