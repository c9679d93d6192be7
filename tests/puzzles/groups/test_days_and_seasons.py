from datetime import UTC, date, datetime, timedelta

import pytest
from django.urls import reverse

from accounts.guests.merging import merge_guest
from accounts.privacy.deletion import delete_player
from games.groups import members
from games.groups.roster import roster_of
from games.models.group import SeasonScore
from games.rules.code_stack.actions import GiveUp, GuessWord
from games.rules.stack_spell.actions import Pass
from puzzles.desk import curation
from puzzles.groups import seasons
from puzzles.groups.season_tables import past_winners, season_of
from puzzles.models import Puzzle
from puzzles.rules.towers import Hint
from tests.accounts.pages import text
from tests.games.api.conftest import Caller
from tests.puzzles.desk.stock import new_editor
from tests.puzzles.samples import CAT, WORDS, play, stored, towers_of, tray_of
from tests.support.groups import group_of, guest, headlines
from tests.support.matches import account, client_of

pytestmark = pytest.mark.django_db

JANUARY, TODAY = date(2027, 1, 1), date(2027, 1, 25)
GERMAN = ("EIS", "BAUM", "TISCH", "GARTEN", "FENSTER")


@pytest.fixture(autouse=True)
def _noon(clock):
    clock.now = datetime(2027, 1, 25, 13, tzinfo=UTC)


def puzzle(kind="towers", day=TODAY, language="en"):
    found = Puzzle.objects.filter(kind=kind, date=day, language=language).first()
    words = GERMAN if language == "de" else WORDS
    return found or stored(towers_of(*words) if kind == "towers" else tray_of(), day, language)


def towers(player, day=TODAY, *, solved=5, language="en", **options):
    """Worth 3, 7, 12, 18 or 25 points."""
    user = account(player) if isinstance(player, str) else player
    words = (GERMAN if language == "de" else WORDS)[:solved]
    play(
        puzzle("towers", day, language),
        user,
        *map(GuessWord, words),
        *[GiveUp()] * (5 - solved),
        **options,
    )


def rows(name, group):
    found = Caller(name).get(f"groups/{group.pk}/days/{TODAY}").json()["rows"]
    return [(row["name"], row["played"], row["towers"], row["tray"]) for row in found]


def season(name, group, month=JANUARY, today=TODAY):
    own = group.memberships.get(user__username=name)
    found = season_of(own, roster_of(group), month, today).rows
    return [(row.place, row.member.name, row.tally.points) for row in found]


def pages(name, group):
    paths = [group.get_absolute_url(), reverse("group_season", args=[group.pk]), "/", "/groups/"]
    client = client_of(account(name))
    return [text(client.get(path)) for path in paths]


def test_scores_show_kind_by_kind_once_the_viewer_has_finished():
    group = group_of("Ada", "Ben", "Cem")
    towers("Ben")
    tray = play(puzzle("tray"), account("Ben"), CAT, Pass()).score
    play(puzzle(), account("Ada"), Hint())
    assert rows("Ada", group) == [
        ("Ben", True, None, None),
        ("Ada", False, None, None),
        ("Cem", False, None, None),
    ]
    towers("Cem", solved=2)
    assert rows("Cem", group) == [
        ("Ben", True, 25, None),
        ("Cem", True, 7, None),
        ("Ada", False, None, None),
    ]
    assert rows("Ben", group)[0] == ("Ben", True, 25, tray)


def test_no_page_changes_with_a_score_that_is_hidden():
    group = group_of("Ada", "Ben", "Cem")
    puzzle("tray")
    towers("Ben", TODAY - timedelta(days=3))
    towers("Ben", solved=1)
    towers("Cem", solved=2)
    before = pages("Ada", group), rows("Ada", group)
    assert "2 of 3 have played" in before[0][2]
    account("Ben").attempts.filter(puzzle=puzzle()).update(score=24, starred=True, tie_break=1)
    seasons.recount(account("Ben").pk)
    assert (pages("Ada", group), rows("Ada", group)) == before
    towers("Ada", solved=1)
    assert season("Ada", group) == [(1, "Ben", 49), (2, "Cem", 7), (3, "Ada", 3)]


def test_languages_share_the_table_but_words_need_the_same_puzzle():
    group = group_of("Ada", "Ben", "Inge")
    puzzle("tray")
    towers("Inge", language="de")
    towers("Ben")
    towers("Ada", solved=0)
    day = pages("Ada", group)[0].upper()
    assert " DE " in day
    assert "GARDEN" in day
    assert "FENSTER" not in day
    assert rows("Ada", group)[1][:3] == ("Inge", True, 25)


def test_of_two_languages_the_run_begun_first_counts(clock):
    group = group_of("Ada")
    play(puzzle(language="de"), account("Ada"), GiveUp())
    clock.wait(minutes=1)
    towers("Ada")
    assert season("Ada", group) == []
    play(puzzle(language="de"), account("Ada"), GuessWord("BAUM"), *[GiveUp()] * 3)
    assert rows("Ada", group) == [("Ada", True, 4, None)]
    assert season("Ada", group) == [(1, "Ada", 4)]


def test_a_result_shows_the_group_and_the_place_in_the_month():
    group_of("Ada", "Ben", "Cem")
    puzzle("tray")
    towers("Ben")
    towers("Ada", solved=2)
    page = text(client_of(account("Ada")).get(f"/daily/en/{TODAY}/towers/"))
    assert "Family January: you are in place 2 1 B Ben 25 0:00 2 A You 7" in page


def test_the_best_twenty_days_since_joining_count_if_on_time():
    group = group_of("Ada", since=date(2027, 1, 3))
    towers("Ada", date(2027, 1, 2))
    towers("Ada", date(2027, 1, 3), today=TODAY)
    assert season("Ada", group) == []
    for day in range(4, 26):
        towers("Ada", date(2027, 1, day), solved=1 if day % 10 else 2)
    assert season("Ada", group) == [(1, "Ada", 2 * 7 + 18 * 3)]


def test_the_day_of_joining_counts_and_a_withdrawn_puzzle_does_not():
    towers("Ada")
    group = group_of("Ada", since=TODAY)
    assert season("Ada", group) == [(1, "Ada", 25)]
    curation.withdraw(puzzle(), new_editor())
    assert season("Ada", group) == []


def test_a_season_closes_once_with_its_winner_and_keeps_its_leavers(clock):
    kim = guest("Kim")
    group = group_of("Ada", "Ben", "Cem", "Dora", "Emil", kim)
    for solved, player in enumerate(["Ada", "Dora", kim, "Cem", "Ben"], start=1):
        towers(player, solved=solved)
    towers("Emil")
    members.leave(group, account("Emil"))
    clock.now = datetime(2027, 2, 2, 11, tzinfo=UTC)
    members.leave(group, account("Ben"))
    seasons.close_finished()
    assert past_winners(group, roster_of(group)) == []

    clock.wait(hours=1)
    for _ in range(2):
        seasons.close_finished()
    delete_player(account("Cem"))
    merge_guest(kim, account("Kimberly"))
    towers("Ada", date(2027, 1, 26))
    assert season("Ada", group, today=date(2027, 2, 2)) == [
        *((1, "Ben", 25), (2, "Deleted player", 18), (3, "Kim", 12), (4, "Dora", 7), (5, "Ada", 3))
    ]
    assert headlines(account("Ada")).count("Family: the season of January is over") == 1
    assert "Past winners Ben January 2027" in text(
        client_of(account("Ada")).get(reverse("group_season", args=[group.pk]))
    )


def test_more_stars_break_a_tie():
    group = group_of("Ada", "Ben", "Cem")
    for name in ("Ada", "Ben", "Cem"):
        towers(name)
    account("Ben").attempts.update(starred=True)
    seasons.recount(account("Ben").pk)
    assert season("Ada", group) == [(1, "Ben", 25), (2, "Ada", 25), (2, "Cem", 25)]


def test_a_guest_and_their_account_become_one_row_with_the_days_of_both():
    double = guest("Kim")
    group = group_of("Ada", double)
    towers("Ada", TODAY - timedelta(days=3))
    towers(double, solved=1)
    merge_guest(double, account("Ada"))
    assert [row[2] for row in season("Ada", group)] == [28]
    assert SeasonScore.objects.count() == 1


def test_a_score_stays_out_of_the_total_while_the_viewers_run_can_still_end_on_time(clock):
    group, tomorrow = group_of("Ada", "Ben", "Cem"), TODAY + timedelta(days=1)
    towers("Ben")
    play(puzzle(), account("Ada"), Hint())
    clock.wait(days=1)
    assert season("Ada", group, today=tomorrow) == []
    assert season("Cem", group, today=tomorrow) == [(1, "Ben", 25)]


def test_leaving_on_the_last_day_goes_by_the_leavers_own_date(clock):
    group, kiri = group_of("Ada", "Ben", "Kiri"), account("Kiri")
    kiri.time_zone = "Pacific/Kiritimati"
    towers("Ben")
    towers(kiri)
    clock.now = datetime(2027, 1, 31, 10, 30, tzinfo=UTC)
    for leaver in (account("Ben"), kiri):
        members.leave(group, leaver)
    assert season("Ada", group, today=date(2027, 1, 31)) == [(1, "Kiri", 25)]
