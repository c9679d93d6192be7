from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connections
from django.utils import timezone

from accounts.models import User
from games.models import Seat
from games.models.prepared import prepared, save_all
from tests.support.matches import StoredMatch, account

pytestmark = pytest.mark.django_db


def seats_since(user, since):
    seats = Seat.objects.filter(changed_at__gt=since, active=True, user=user)
    return seats.select_related("match").order_by("pk")


def names(name):
    return User.objects.filter(username=name).values_list("username", flat=True)


def test_a_prepared_query_gives_what_the_plain_one_gives_for_each_set_of_arguments():
    query, first = prepared(seats_since), StoredMatch()
    between = timezone.now()
    StoredMatch("duel")
    counts = []
    for user in (*first.users, account("Nobody")):
        for since in (between - timedelta(days=1), between):
            ours, plain = query(user, since), seats_since(user, since)
            assert [(s.pk, s.deadline, s.match.state) for s in ours] == [
                (s.pk, s.deadline, s.match.state) for s in plain
            ]
            counts.append(len(ours))
    assert counts == [2, 1, 2, 1, 0, 0]


def test_it_is_built_once_and_asks_the_database_every_time():
    built = []
    query = prepared(lambda name: built.append(name) or names(name))
    assert query("Ada") == []
    account("Ada")
    assert query("Ada") == ["Ada"]
    assert len(built) == 1


def test_an_argument_stays_text():
    account("Ada")
    assert prepared(names)("' OR '%s' = '%s") == []


def test_none_is_refused_since_it_would_silently_match_nothing():
    with pytest.raises(TypeError, match="None"):
        prepared(names)(None)


@pytest.mark.django_db(transaction=True)
def test_threads_share_a_query_but_not_its_arguments():
    query, everyone = prepared(names), [account(f"user{n}").username for n in range(4)]

    def ask(name):
        try:
            return {found for _ in range(50) for found in query(name)}
        finally:
            connections.close_all()

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(ask, everyone)) == [{name} for name in everyone]


@pytest.mark.parametrize("count", [1, 3])
def test_saving_rows_at_once_stores_the_named_fields_and_no_others(count):
    match, now = StoredMatch("classic", 4), timezone.now()
    seats = match.seats
    for seat in seats:
        seat.plan, seat.plan_at, seat.postponed = {"ß": [seat.number]}, now, timedelta(days=2)
        seat.deadline, seat.score = None, 7
    names = ("plan", "plan_at", "postponed", "deadline")
    save_all(seats[:count], names)
    for seat, stored in zip(seats[:count], match.seats, strict=False):
        assert [getattr(stored, name) for name in names] == [getattr(seat, name) for name in names]
    assert [(seat.score, seat.plan) for seat in match.seats[count:]] == [(0, None)] * (4 - count)
    assert not any(seat.score for seat in match.seats)
