"""Random matches through the services, held against the same matches without a database."""

from uuid import uuid4

import pytest

from games.dictionaries.editions import current_edition
from games.kit.submissions import Submission
from games.lobby import waiting_room
from games.matches import play, sights, stored_sights
from games.matches.clocks import deadlines
from games.models import Match
from games.rules import codec
from games.rules.registry import MODES
from tests.support.driver import START
from tests.support.matches import account
from tests.support.random_matches import random_match
from tests.support.replays import replay

pytestmark = pytest.mark.django_db


def store(driver, clock):
    clock.now = START
    users = [account(name) for name in driver.seating.names]
    options = codec.dump(driver.options)
    setup = waiting_room.Setup(driver.mode.key, driver.dictionary.language, len(users), options)
    match = Match.objects.create(
        seed=driver.seed,
        edition=current_edition(setup.language),
        **setup.as_fields() | {"rated": driver.seating.rated},
    )
    for user in users:
        waiting_room.join(match.pk, user, match.invite)
    for step in driver.steps:
        clock.now = step.at
        if step.seat is None:
            deadlines.sweep()
            continue
        prompt = step.before.table.prompt_for(step.seat)
        submission = Submission(uuid4().hex, step.action.as_json(), prompt and prompt.id)
        play.act(match.pk, users[step.seat], submission)
    return Match.objects.get(pk=match.pk)


@pytest.mark.parametrize("number", range(3))
@pytest.mark.parametrize("key", MODES)
def test_a_stored_match_replays_to_its_stored_state(clock, key, number):
    driver = random_match(key, number)
    match = store(driver, clock)
    states = [state for _, state in replay(match)]
    assert states == [driver.opening, *(step.after for step in driver.steps)]
    assert codec.dump(states[-1]) == match.state
    assert (match.ended, match.wake_at, match.move_count) == (True, None, len(states))

    seats = list(match.seats.all())
    assert tuple(seat.score for seat in seats) == driver.scores
    assert tuple(seat.rank for seat in seats) == (driver.ranks or (None,) * len(seats))
    assert not any(seat.active or seat.awaited for seat in seats)
    assert sights.look(match.pk, None).view == codec.dump(driver.view())
    for move, sight in stored_sights.sights_of(match):
        assert sight == codec.dump(driver.mode.sight(states[move], None))
