"""The whole table again, for a pupil. A new route is closed to them until it is listed here."""

import pytest
from channels.db import database_sync_to_async as in_thread

from games.api import tokens
from tests.guards.classes import OTHER_TEACHER, PUPIL, TEACHER
from tests.guards.roles import OWNER
from tests.guards.rows import AWAY
from tests.guards.table import TABLE
from tests.guards.test_sockets import PATHS, _own_layer, opened  # noqa: F401
from tests.guards.visits import path_of

DAY = "/daily/{language}/{day}/"
OPEN = {
    *("/", DAY, DAY + "{kind}/", DAY + "{kind}/fragment/", DAY + "{kind}/actions/"),
    *("/daily/{language}/archive/", "/daily/{language}/archive/{month}/"),
    *("/daily/en/{day}/tray/?from={pupils_dare}", "/sets/{assigned}/", "/sets/{assigned}/actions/"),
    *("/words/{edition}/star/", "/words/{edition}/entry/", "/rules/", "/rules/{mode}/"),
    *("/groups/{class}/", "/groups/{class}/season/", "/groups/{class}/members/"),
    *("/matches/", "/matches/{class_match}/", "/notices/", "/notices/waiting/"),
    *("/card/", "/card/{card}/", "/card/me/", "/profile/export.json"),
    *("/parties/class/", "/p/{class_party}", "/parties/{class_party}/fragment/"),
    *("/imprint/", "/privacy/", "/credits/", "/robots.txt", "/healthz"),
    *("/manifest.webmanifest", "/service-worker.js", "/offline/"),
}
STORING = {
    *(DAY + "{kind}/actions/", "/sets/{assigned}/actions/", "/groups/{class}/challenge/"),
    *("/card/", "/card/{card}/", "/preferences/", "/matches/{class_match}/"),
}
OUTSIDERS = ("Ben", "Zoe", "Hanna", "Wilhelmine")


def test_a_pupil_gets_no_further_than_their_class(scene, visitor):
    opened_to_them, stored, seen, faults = set(), set(), set(), []
    for row in TABLE:
        visit = visitor.visit(row, PUPIL)
        opened_to_them |= {row.path} if visit.outcome == 200 else set()
        stored |= {row.path} if visit.changed else set()
        seen.update(scene.secrets_in(visit.received))
        if visit.outcome not in (200, 400, 403, 404, 422, AWAY):
            faults.append(f"{row}: got {visit.outcome}")
        named = [name for name in OUTSIDERS if f">{name}<" in visit.received]
        leaks = [one for one in scene.leaks(PUPIL, visit.received) if one not in visit.sent]
        faults += [f"{row}: gave away {one}" for one in [*named, *leaks]]
    assert not faults, "\n".join(faults)
    assert {path for path in opened_to_them if not path.startswith(("/logo/", "/healthz?"))} == OPEN
    assert stored == STORING
    assert seen >= {"Philippa", "Leopold", "Hedgehogs"}


def test_even_a_token_would_open_no_call(scene, client):
    bearer = {"authorization": f"Bearer {tokens.issue(scene.users[PUPIL], 'planted')}"}
    for row in TABLE:
        if row.path.startswith("/api/") and OWNER in row.who and row.others:
            method = "GET" if row.method == "GET" else "POST"
            response = client.generic(method, path_of(row, scene.names), headers=bearer)
            assert response.status_code == 401, row


@pytest.mark.django_db(transaction=True)
async def test_a_pupils_only_sockets_are_those_of_their_class(scene):
    own = f"/ws/matches/{scene.names['class_match']}"
    bearer = {"authorization": f"Bearer {await in_thread(tokens.issue)(scene.users[PUPIL], 'x')}"}
    for path in (*PATHS, f"{own}/chat"):
        for headers in (scene.headers(PUPIL), bearer):
            async with opened(path.format_map(scene.names), headers) as socket:
                assert socket is None, path
    for path in (own, f"/ws/parties/{scene.names['class_party']}"):
        for role in (PUPIL, TEACHER, OTHER_TEACHER):
            async with opened(path, scene.headers(role)) as socket:
                assert bool(socket) == (role != OTHER_TEACHER), role
