import random

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.urls import reverse

from accounts.models import User
from games.models.rating import Entry, ModeTally, Rating
from games.ratings.ledger import entries
from games.ratings.standings import Standing, standing
from tests.games.ratings.finished import act, figures, finished, head_to_head, record, under_way
from tests.support.matches import RESIGN, client_of


@pytest.fixture
def season(db, clock, monkeypatch):
    """With ties, unrated matches, pairs over the limit, and end times out of order."""
    monkeypatch.setattr(entries, "BATCH", 7)
    chance, matches = random.Random(1), []
    for _ in range(60):
        names = chance.sample(["Ada", "Ben", "Cem", "Dot"], chance.randint(2, 4))
        ranks = [chance.randint(1, 3) for _ in names]
        mode, rated = chance.choice(["classic", "bluff"]), chance.random() < 0.8
        matches.append(finished(*names, ranks=ranks, mode=mode, rated=rated))
        clock.wait(minutes=chance.choice([-1, 5, 5, 5, 60, 60, 60, 60, 300, 9000]))
    assert Entry.objects.filter(match__rated=True, encounters__rated=False).exists()
    return matches


def test_the_command_arrives_at_the_stored_figures(season, capsys):
    stored = figures()
    call_command("recompute_ratings")
    assert figures() == stored
    assert capsys.readouterr().out == "Matches: 60. Ratings and tallies corrected: 0.\n"
    call_command("recompute_ratings", "--check")
    assert capsys.readouterr().out == "Matches: 60. Ratings and tallies agree with history.\n"


def test_the_command_mends_wrong_figures_which_a_check_only_reports(season):
    stored = figures()
    Rating.objects.filter(user__username="Ada", mode="bluff").update(rating=2800)
    ModeTally.objects.first().delete()
    spoilt = figures()
    with pytest.raises(CommandError, match="differ from history: 2"):
        call_command("recompute_ratings", "--check")
    assert figures() == spoilt
    call_command("recompute_ratings")
    assert figures() == stored


def test_the_command_enters_a_match_that_the_ledger_lacks(ada, ben):
    finished(ada, ben)
    Entry.objects.all().delete()
    call_command("recompute_ratings")
    assert (standing(ada, "duel").rating, record(ada)) == (1662, (1, 0, 0))


def test_the_command_agrees_with_annulments(season):
    before = figures()
    for match in season[:40:8]:
        entries.annul(match, "Cheating")
    annulled = figures()
    entries.rebuild()
    assert figures() == annulled != before


def test_later_ratings_are_as_if_an_annulled_match_had_not_been(ada, ben, cem):
    match = finished(ada, ben)
    finished(ada, cem)
    entries.annul(match, "Cheating")
    entries.annul(match, "Sent twice")
    assert standing(ada, "duel") == Standing(1662, 290, 1, provisional=True)
    assert (standing(ben, "duel"), record(ada)) == (Standing(), (1, 0, 0))
    assert head_to_head(ada, ben) is None


def staff_who_may(permission):
    user = User.objects.create_user("staff", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename=permission))
    return client_of(user)


def test_staff_annul_with_a_reason_and_it_is_logged(ada, ben):
    match_id = under_way(ada, ben)
    act(match_id, ben, RESIGN)
    staff = staff_who_may("change_entry")
    assert "1. Ada" in staff.get(reverse("admin:games_entry_changelist"), {"q": "ben"}).text
    url = reverse("admin:games_entry_change", args=[Entry.objects.get().pk])
    assert "This field is required" in staff.post(url, {"annulment": " "}).text
    assert staff.post(url, {"annulment": "Used a solver"}).status_code == 302
    logged = LogEntry.objects.get()
    assert (logged.user.username, logged.change_message) == ("staff", "Annulled: Used a solver")
    assert standing(ada, "stack_spell") == Standing()
    assert "Used a solver" in staff.get(url).text
    page = client_of(ada).get(f"/matches/{match_id}/").text
    assert "Staff have annulled this match" in page
    assert "solver" not in page


def test_staff_who_may_only_look_cannot_annul(ada, ben):
    url = reverse("admin:games_entry_change", args=[finished(ada, ben).entry.pk])
    assert staff_who_may("view_entry").post(url, {"annulment": "No"}).status_code == 403
    assert standing(ada, "duel").matches == 1
