import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from games.leagues.tables import table_of
from games.models import League, Match
from games.rules import codec
from puzzles.models import Attempt
from tests.support.replays import replay


@pytest.mark.django_db(transaction=True)
def test_the_demo_fills_an_empty_site_with_real_play_and_no_other(client, capsys):
    call_command("demo", "--matches", "5")
    words = capsys.readouterr().out.split()

    assert all(user.username.startswith("demo-") for user in User.objects.all())
    assert Attempt.objects.filter(finished_at__isnull=False).count() >= User.objects.count()
    assert len({match.mode for match in Match.objects.filter(status="finished")}) == 5
    for match in Match.objects.filter(status="playing"):
        *_, (_, state) = replay(match)
        assert codec.dump(state) == match.state
    client.post("/accounts/login/", {"login": words[3], "password": words[-1]})
    starts_league_match = Match.objects.filter(
        status="playing", pairing__first__user__username=words[3]
    )
    assert client.get("/matches/").context["turns_waiting"]() == 5 + starts_league_match.count()
    assert "Riverbank Family" in client.get("/").text
    assert "League match with" in client.get("/").text
    assert {row.standing.played for row in table_of(League.objects.get()).rows} == {2}

    with pytest.raises(CommandError, match="empty"):
        call_command("demo")
