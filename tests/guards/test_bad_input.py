"""Each gap in a path and each field gets each bad value in turn, from someone who is let in."""

from string import Formatter

import pytest

from tests.guards.roles import ADMIN
from tests.guards.table import TABLE
from tests.guards.visits import filled

BAD_VALUES = {
    "nul": "a\0b",
    "huge_number": "9" * 30,
    "emoji": "🐱²",
    "very_long": "9" * 5000,
}
ENDS_OF_TIME = ("0001-01-01", "9999-12-31")


def gaps_in(row):
    return [gap for _, gap, _, _ in Formatter().parse(row.path) if gap]


def spoiled(data, bad):
    for name, value in data.items():
        yield data | {name: bad}
        if isinstance(value, dict):
            yield from (data | {name: inner} for inner in spoiled(value, bad))
        elif isinstance(value, int) and bad == BAD_VALUES["huge_number"]:
            yield data | {name: int(bad)}


def crashes(visitor, row, **change):
    visit = visitor.visit(row, row.who[0] if row.who else ADMIN, **change)
    if visit.response.status_code >= 500:
        yield f"{row} {change!r:.120}: {visit.response.exc_info[1]!r:.120}"


@pytest.mark.parametrize("bad", BAD_VALUES.values(), ids=BAD_VALUES)
def test_no_bad_value_crashes_a_route(bad, scene, visitor):
    found = []
    for row in TABLE:
        for gap in gaps_in(row):
            found += crashes(visitor, row, gaps={gap: bad})
        for data in spoiled(filled(row.data, scene.names), bad):
            found += crashes(visitor, row, data=data)
    assert not found, "\n".join(found)


def test_no_date_at_the_ends_of_time_crashes_a_route(scene, visitor):
    found = []
    for day in ENDS_OF_TIME:
        dates = {"day": day, "future_day": day, "free_day": day, "month": day[:7]}
        for row in TABLE:
            if any(f"{{{gap}}}" in f"{row.path} {row.data}" for gap in dates):
                data = filled(row.data, scene.names | dates)
                found += crashes(visitor, row, gaps=dates, data=data)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "address",
    ["games/match/%00/change/", "games/match/?mode__exact=%00", "puzzles/puzzle/?month=%00"],
)
def test_a_nul_in_an_admin_address_is_a_bad_request(address, admin_client):
    assert admin_client.get(f"/admin/{address}").status_code == 400
