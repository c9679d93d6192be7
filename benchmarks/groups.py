"""What groups cost: Today with three of them and with none, and a group of 200 against one of 20.

Run it with `python -m benchmarks.groups`. It measures as `profile_pages` does. Every member has
played both puzzles on each day of the month so far.
"""

import random
import sys

from benchmarks.profile_pages import compare  # isort: skip - it sets Django up

from accounts.models import User
from benchmarks.daily_pages import TODAY, finished_run
from games.models import Group, Membership
from puzzles.groups import seasons
from puzzles.models import Attempt
from puzzles.rules.calendar import days_from
from tests.puzzles.samples import stored, towers_of, tray_of

FAMILY = 6
MONTH = days_from(TODAY.replace(day=1), TODAY.day)
GROUP_PAGES = {
    "Today": "/",
    "A result": f"/daily/en/{TODAY}/towers/",
    "The group's day": "/groups/group0/",
    "Its season": "/groups/group0/season/",
    "Its members": "/groups/group0/members/",
}


def store_players(count: int) -> list[User]:
    chance, names = random.Random(1), ["Ada", *(f"player{number}" for number in range(1, count))]
    players = [User.objects.create(username=name) for name in names]
    for puzzle in [stored(rules, day) for day in MONTH for rules in (towers_of(), tray_of())]:
        run = finished_run(puzzle, players[0], 0)
        fields = {
            name: getattr(run, name)
            for name in ("state", "on_time", "seq", "started_at", "finished_at")
        }
        Attempt.objects.bulk_create(
            Attempt(
                puzzle=puzzle, user=user, score=chance.randint(5, 25), tie_break=user.pk, **fields
            )
            for user in players
        )
    return players


def store_group(number: int, players: list[User]) -> None:
    group = Group.objects.create(id=f"group{number}", name=f"Group {number}")
    Membership.objects.bulk_create(
        Membership(group=group, user=one, since=MONTH[0]) for one in players
    )
    for player in players:
        seasons.recount(player.pk)


def store_families(count: int) -> None:
    ada, *others = store_players(3 * FAMILY)
    for number in range(count):
        store_group(number, [ada, *others[number * (FAMILY - 1) :][: FAMILY - 1]])


def store_club(size: int) -> None:
    store_group(0, store_players(200)[:size])


if __name__ == "__main__":
    with_groups = compare(store_families, (0, 3), {"Today": "/"})
    with_members = compare(store_club, (20, 200), GROUP_PAGES)
    sys.exit(int(with_groups > 1.3 or with_members > 2))
