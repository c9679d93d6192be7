import re

import pytest

from tests.support.matches import client_of, known_tray_match


@pytest.mark.parametrize("matches", [1, 7])
def test_todays_page_costs_the_same_however_many_matches_wait(
    towers, tray, matches, django_assert_num_queries
):
    waiting = [known_tray_match() for _ in range(matches)]
    client = client_of(waiting[0].users[0])
    client.get("/")
    with django_assert_num_queries(14):
        client.get("/")


def test_it_lists_the_five_most_urgent_in_order(towers, tray):
    by_days = {days: known_tray_match(turn_seconds=days * 86400) for days in (7, 1, 3)}
    unlimited = [known_tray_match(turn_seconds=None) for _ in range(3)]
    page = client_of(by_days[1].users[0]).get("/").text
    listed = re.findall(r'class="row" href="/matches/(\w+)/"', page)
    assert listed[:3] == [by_days[days].id for days in (1, 3, 7)]
    assert len(set(listed[3:]) & {match.id for match in unlimited}) == len(listed[3:]) == 2


def test_a_visitor_costs_only_the_puzzles(towers, tray, client, django_assert_num_queries):
    with django_assert_num_queries(3):
        client.get("/")
