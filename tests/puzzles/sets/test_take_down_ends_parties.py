from games.models import Party
from games.parties.sources import find_set
from puzzles.sets import reports
from tests.puzzles.sets.pages import stored_set
from tests.support.matches import account
from tests.support.parties import StoredParty


def test_only_the_parties_that_play_the_set_are_closed(db):
    rude, other = stored_set(account("Ada")), stored_set(account("Ada"))
    _, kept = (StoredParty(words=find_set(one.pk)) for one in (rude, other))
    reports.decide(other, take_down=False)
    reports.decide(rude, take_down=True)
    assert [party.code for party in Party.objects.all()] == [kept.code]
