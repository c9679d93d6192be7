"""Two real workers start one round, and one of them is killed in the middle of it."""

from contextlib import ExitStack

import psycopg
import pytest

from tests.faults.deployment import CELERY
from tests.faults.servers import Server
from tests.services.databases import own_services
from tests.site import ROOT, TROUBLE, PreparedSite, wait_until

pytestmark = pytest.mark.services

START = """
    from games.leagues import organising
    from games.tasks.leagues import sweep_leagues
    from tests.support.groups import group_of, open_league, owner_of

    league = open_league(group_of(*(f"player{number}" for number in range(8))))
    organising.start(owner_of(league.group), league)
    sweep_leagues.delay()
"""
START_AGAIN = """
    from games.leagues import entries
    from games.models import League
    from games.tasks.leagues import sweep_leagues

    entries.changed(League.objects.get())
    sweep_leagues.delay()
"""
WAITING = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock'
"""
HOLD_A_LATER_PLAYER = """
    SELECT 1 FROM accounts_user WHERE id = (
        SELECT user_id FROM games_pairing p JOIN games_entrant e ON e.id = first_id
        ORDER BY p.id OFFSET 3 LIMIT 1
    ) FOR UPDATE
"""


def test_each_match_is_made_once(tmp_path):
    with own_services() as services, ExitStack() as running:
        site = PreparedSite(tmp_path, **services)
        site.manage("migrate")
        site.python(START)
        url = services["DATABASE_URL"]
        database = running.enter_context(psycopg.connect(url, autocommit=True))
        holder = running.enter_context(psycopg.connect(url))

        def count(sql):
            return database.execute(sql).fetchone()[0]

        def worker(name):
            command = [*CELERY, "worker", "--queues", "heavy", "--pool", "solo"]
            return running.enter_context(
                Server(command, tmp_path / name, env=site.environment, cwd=ROOT)
            )

        holder.execute(HOLD_A_LATER_PLAYER)
        first = worker("first.log")
        wait_until(lambda: count(WAITING) == 1)
        assert count("SELECT count(*) FROM games_match") == 3
        second = worker("second.log")
        site.python(START_AGAIN)
        wait_until(lambda: count(WAITING) == 2)
        first.kill()
        holder.rollback()

        wait_until(lambda: count("SELECT count(*) FROM games_league WHERE due_at IS NULL"))
        assert count("SELECT count(DISTINCT match_id) FROM games_pairing") == 28
        assert count("SELECT count(*) FROM games_match") == 28
        assert count("SELECT count(*) FROM games_seat") == 56
        assert not TROUBLE.search(second.log)
