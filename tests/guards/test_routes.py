import pytest
from django.urls import URLResolver, get_resolver, resolve

from tests.guards.roles import ALL, OWNER
from tests.guards.table import TABLE
from tests.guards.visits import Visitor, path_of


def routes_in(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes_in(pattern.url_patterns, route)
        else:
            yield route.replace("^", "")


def faults_of(visit, row, role, scene):
    if visit.outcome != row.expected_by(role):
        yield f"expected {row.expected_by(role)}, got {visit.outcome}"
    if role not in row.who and visit.changed:
        yield f"refused, yet changed {visit.changed}"
    if role in row.who and row.stores and not visit.changed:
        yield "let in, yet nothing happened"
    if row.method == "GET" and visit.new_players:
        yield "looking made a guest"
    if "default-src 'self'" not in visit.response.get("Content-Security-Policy", ""):
        yield "no content security policy"
    for secret in scene.leaks(role, visit.received):
        if secret not in visit.sent:
            yield f"gave away {secret}"


def test_every_route_is_in_the_table(scene):
    paths = [path_of(row, scene.names).partition("?")[0] for row in TABLE]
    listed = {resolve(path).route.replace("^", "") for path in paths}
    assert set(routes_in(get_resolver().url_patterns)) == listed


@pytest.mark.parametrize("role", ALL)
def test_each_role_gets_what_the_table_says_and_no_more(role, scene, visitor):
    faults, seen = [], set()
    for row in TABLE:
        visit = visitor.visit(row, role)
        faults += [f"{row}: {fault}" for fault in faults_of(visit, row, role, scene)]
        seen.update(scene.secrets_in(visit.received))
    assert not faults, "\n".join(faults)
    # Or a secret would count as kept merely because the search cannot find it.
    assert seen >= {secret for secret, roles in scene.secrets.items() if role in roles}


def test_a_cookie_alone_changes_nothing(scene):
    """The API asks for a token instead, and mail programs unsubscribe with no page."""
    visitor = Visitor(scene, enforce_csrf_checks=True)
    for row in TABLE:
        if row.method != "GET" and not row.path.startswith(("/api/", "/notices/unsubscribe/")):
            visit = visitor.visit(row, OWNER)
            assert (visit.outcome, visit.changed) == (403, set()), row
