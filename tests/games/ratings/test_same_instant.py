"""Endings that race each other, in threads. CI runs these on PostgreSQL too."""

from functools import partial
from itertools import permutations

import pytest

from accounts.guests.merging import merge_guest
from accounts.models import User
from games.kit.submissions import Submission
from games.matches import play
from games.matches.clocks import deadlines
from games.models.rating import Result
from games.ratings.ledger import entries
from games.ratings.standings import standing
from tests.games.ratings.finished import figures, finished, record, under_way
from tests.puzzles.threads import at_once
from tests.support.matches import RESIGN, account

pytestmark = pytest.mark.django_db(transaction=True)


def resigning(match_id, user):
    submission = Submission(request_id="resign", prompt_id=None, action=RESIGN)

    def resign():
        play.act(match_id, user, submission)

    return resign


def test_two_resignations_that_race_rate_the_match_once(ada, ben):
    match_id = under_way(ada, ben)
    outcomes = at_once(resigning(match_id, ada), resigning(match_id, ben))
    assert outcomes.count(None) == 1
    assert sorted(standing(one, "stack_spell").rating for one in (ada, ben)) == [1338, 1662]


def test_two_timeouts_that_race_rate_the_match_once(ada, ben, clock):
    settle = partial(deadlines.settle, under_way(ada, ben))
    clock.wait(days=4)
    assert at_once(settle, settle) == [None, None]
    assert (standing(ada, "stack_spell").matches, Result.objects.count()) == (1, 2)


def test_matches_that_share_players_end_at_once_and_none_is_lost(ada, ben, cem):
    pairs = permutations((ada, ben, cem), 2)
    assert at_once(*[resigning(under_way(*pair), pair[0]) for pair in pairs]) == [None] * 6
    assert [standing(one, "stack_spell").matches for one in (ada, ben, cem)] == [4] * 3
    assert record(ada, "stack_spell") == (2, 0, 2)
    stored = figures()
    entries.rebuild()
    assert figures() == stored


def test_endings_that_race_cannot_pass_the_daily_limit(ada, ben):
    for _ in range(4):
        finished(ada, ben)
    assert at_once(*[resigning(under_way(ada, ben), ben) for _ in range(3)]) == [None] * 3
    assert standing(ada, "stack_spell").matches == 1


def test_a_match_that_ends_as_its_guest_signs_up_counts_for_the_account(ben):
    for name in ("Kim", "Lou", "Max"):
        guest, user = User.objects.create_guest(), account(name)
        ending = resigning(under_way(guest, ben, rated=False), ben)
        assert at_once(ending, partial(merge_guest, guest, user)) == [None, []]
        assert record(user, "stack_spell") == (1, 0, 0)
