"""A group in mid-league, a class at a set, a party in mid-round, and a match on one device."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from accounts.site import in_force
from games.kit.submissions import Submission
from games.leagues import progress
from games.lobby.waiting_room import Setup
from games.matches.clocks import deadlines
from games.models import Group, League, Party
from games.one_device import tables
from games.parties import hosting
from games.rules.code_stack.actions import GuessWord
from games.rules.options import NO_CLOCK
from puzzles.classes import assignments, roll
from puzzles.models import SetRun
from puzzles.sets import runs
from tests.puzzles.sets.pages import stored_set
from tests.support.groups import group_of, open_league, started
from tests.support.parties import StoredParty


def populate(users, guest):
    ada, today = users[0], timezone.localdate()
    in_force.change(name="Word Club")
    started(open_league(group_of(*users, guest, since=today), "classic", rated=True, target=1))
    tables.start(
        ada, ["Inge", "Tom"], Setup("bluff", "de", 2, NO_CLOCK | {"towers": 2}, private=True)
    )

    teacher, words = roll.found(ada, "4a", today, None), stored_set(ada)
    roll.enrol(teacher, ["Jürgen", "Mia"], {}, today)
    assignments.assign(teacher, words.pk)
    _solve_a_tower(words, User.objects.get(nickname="Mia"))

    party = StoredParty("Ada", "Ben", rounds=2)
    hosting.lead(party.row, Submission("start", {"type": "next"}))


def play_on(client, clock):
    """After the matches have been played out. Returns what became of each."""
    progress.sweep()
    for run in SetRun.objects.all():
        while runs.look(run.puzzle_set, run.user).prompt:
            _solve_a_tower(run.puzzle_set, run.user)
    parties = []
    for party in Party.objects.all():
        for step in range(2):
            clock.now += timedelta(minutes=5)
            deadlines.settle(party.code)
            hosting.lead(party, Submission(f"step {step}", {"type": "next"}))
        parties.append(Party.objects.get(pk=party.pk).match.load_state().phase)
    shown = (one for model in (Group, League, Party) for one in model.objects.all())
    return {
        "leagues": [one.status for one in League.objects.all()],
        "set_scores": [run.score for run in SetRun.objects.all()],
        "parties": parties,
        "site": in_force.stored().name,
        "pages": sorted(
            {client.get(one.get_absolute_url(), follow=True).status_code for one in shown}
        ),
    }


def _solve_a_tower(words, player):
    sight = runs.look(words, player)
    guess = GuessWord(words.entries[len(sight.view.done)].key)
    runs.act(words, player, Submission(sight.prompt.id, {}, sight.prompt.id), guess)
