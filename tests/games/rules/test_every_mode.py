"""What holds in every mode, checked along seeded random matches.

RIDDLESTACK_RANDOM_MATCHES=2000 plays that many in each mode.
"""

import json
import os
from datetime import timedelta
from random import Random

import pytest

from games.rules import codec
from games.rules.actions import Resign, Timeout
from games.rules.errors import Illegal
from games.rules.registry import MODES, VERSIONS
from tests.support.driver import INSTANT, START
from tests.support.players import PLAYERS, propose, swap_secrets
from tests.support.random_matches import option_mixes, random_match, random_states
from tests.support.refusals import refused

MATCHES = int(os.environ.get("RIDDLESTACK_RANDOM_MATCHES", "40"))
BATCH = 40
POSITIONS_PER_MATCH = 8
PRIVATE_ACTIONS = {"open", "guess", "give_up", "slip"}


@pytest.fixture(
    scope="module",
    params=[(key, first) for key in MODES for first in range(0, MATCHES, BATCH)],
    ids=lambda param: "{}-{}".format(*param),
)
def matches(request):
    key, first = request.param
    return [random_match(key, number) for number in range(first, min(first + BATCH, MATCHES))]


@pytest.fixture(scope="module")
def positions(matches):
    """(match, state, context) at some of each match's moves, for the costlier checks."""
    return [
        (match, step.before, match.context(step.at))
        for match in matches
        for step in Random(match.seed).sample(
            match.steps, min(POSITIONS_PER_MATCH, len(match.steps))
        )
    ]


def viewers(state):
    return (None, *state.table.seats)


def stored(value):
    """As JSONB gives it back: lists for tuples, and keys in another order."""
    return json.loads(json.dumps(value), object_pairs_hook=lambda pairs: dict(reversed(pairs)))


def refusal(match, state, seat, action, context):
    try:
        match.mode.apply(state, seat, action, context)
    except Illegal as error:
        return error.code, error.details
    return None


def probes(match, state):
    """Actions that suit this position for somebody, and some that suit other positions."""
    random = Random(match.seed)
    proposed = [
        match.mode.parse(propose(match.mode, state, prompt.seat, match.dictionary, random))
        for prompt in state.table.prompts[:2]
    ]
    played = [step.action for step in match.steps if step.seat is not None]
    return proposed + random.sample(played, min(2, len(played)))


def test_every_mode_has_a_random_player():
    assert PLAYERS.keys() == MODES.keys()


@pytest.mark.parametrize("key", MODES)
def test_the_current_rules_are_among_the_versions(key):
    assert VERSIONS[key, MODES[key].version] is MODES[key]


@pytest.mark.parametrize("key", MODES)
def test_the_first_batch_of_matches_tries_every_option(key):
    tried = {item for mix in option_mixes(key)[:BATCH] for item in mix.items()}
    assert tried == {item for mix in option_mixes(key) for item in mix.items()}
    assert {name for name, _ in tried} == set(MODES[key].option_names)


@pytest.mark.parametrize("key", MODES)
def test_swapping_secrets_really_changes_the_state(key):
    assert any(swap_secrets(state, None) != state for _, state in random_states([key], matches=8))


def test_random_play_uses_every_action(matches):
    used = {type(step.action) for match in matches for step in match.steps}
    assert len(matches) < BATCH or used >= set(matches[0].mode.actions)


def test_a_match_ends_with_a_place_for_everyone_or_aborted(matches):
    for match in matches:
        assert not match.asked
        assert match.state.table.wake_at is None
        if match.ranks is None:
            assert match.state.table.departures
            never_came = match.options.live and not all(match.state.table.acted)
            assert not any(match.scores) or (never_came and len(match.seating) == 2)
        else:
            assert len(match.ranks) == len(match.scores) == len(match.seating)
            assert all(rank == 1 + sum(r < rank for r in match.ranks) for rank in match.ranks)


def test_an_unfinished_match_waits_on_someone_or_an_alarm(matches):
    for match in matches:
        for step in match.steps:
            table = step.before.table
            seats = [prompt.seat for prompt in table.prompts]
            assert table.alarm or any(prompt.duty != "optional" for prompt in table.prompts)
            assert len(set(seats)) == len(seats)
            assert set(seats) <= set(table.playing)
            assert table.wake_at or match.options.turn_seconds is None


def test_scores_never_fall(matches):
    for match in matches:
        for step in match.steps:
            before, after = match.mode.scores(step.before), match.mode.scores(step.after)
            assert all(old <= new for old, new in zip(before, after, strict=True))


def test_state_and_sights_survive_json(positions):
    for match, state, context in positions:
        loaded = codec.load(match.mode.state_type, stored(codec.dump(state)))
        assert loaded == state
        step = next(step for step in match.steps if step.before is state)
        assert match.mode.apply(loaded, step.seat, step.action, context) == step.after
        view = match.mode.view(state, step.seat)
        assert codec.load(type(view), stored(codec.dump(view))) == view


def test_replaying_the_stored_actions_reproduces_the_match(matches):
    for match in matches:
        mode = match.mode
        options = mode.parse_options(stored(codec.dump(match.options)), len(match.seating))
        state = mode.start(options, match.seating, match.context(START))
        for step in match.steps:
            action = Timeout() if step.seat is None else mode.parse(stored(step.action.as_json()))
            state = mode.apply(state, step.seat, action, match.context(step.at))
        assert state == match.state


def test_any_timeout_makes_progress_and_none_comes_early(positions):
    for match, state, _ in positions:
        due = state.table.wake_at
        with refused("not_now"):
            match.mode.apply(state, None, Timeout(), match.context(due))
        if due is None:
            continue
        for delay in (INSTANT, timedelta(days=30)):
            after = match.mode.apply(state, None, Timeout(), match.context(due + delay))
            assert after.table.result or after.table.prompts or after.table.alarm
            assert after.table.alarm != due
            assert after.table.prompts != state.table.prompts or state.table.alarm == due
            assert (after.table.wake_at or due) >= due


def test_an_abandoned_match_ends_by_itself(positions):
    for match, abandoned, _ in positions[:: POSITIONS_PER_MATCH // 2]:
        state = abandoned
        for _ in range(500):
            if (due := state.table.wake_at) is None:
                break
            state = match.mode.apply(state, None, Timeout(), match.context(due + INSTANT))
        assert state.table.result or match.options.turn_seconds is None


def test_anyone_can_resign_at_any_point(positions):
    for match, state, context in positions:
        for seat in state.table.playing:
            after = match.mode.apply(state, seat, Resign(), context)
            table = after.table
            assert seat not in table.playing
            assert match.mode.sight(after, seat).prompt is None
            assert table.result or table.prompts or table.alarm
            if table.result and (ranks := table.result.ranks):
                assert all(ranks[other] < ranks[seat] for other in table.playing)


def test_a_refused_action_changes_nothing(positions):
    refusals = 0
    for match, state, context in positions:
        before = codec.dump(state)
        for action in probes(match, state):
            refusals += sum(bool(refusal(match, state, s, action, context)) for s in viewers(state))
        assert codec.dump(state) == before
    assert refusals


def test_nothing_is_accepted_after_the_end(matches):
    for match in matches:
        for step in match.steps[-3:]:
            with refused("match_over"):
                match.apply(step.seat, step.action)


def test_changing_a_secret_changes_no_sight_and_no_refusal(positions):
    for match, state, context in positions:
        actions = probes(match, state)
        for viewer in viewers(state):
            swapped = swap_secrets(state, viewer)
            assert match.mode.sight(swapped, viewer) == match.mode.sight(state, viewer)
            for action in actions:
                assert refusal(match, swapped, viewer, action, context) == refusal(
                    match, state, viewer, action, context
                )


def test_by_correspondence_nobody_notices_a_rival_solving(matches):
    for match in matches:
        if match.options.live or match.mode.practice:
            continue
        for step in match.steps:
            if step.action.type in PRIVATE_ACTIONS and step.before.reveals == step.after.reveals:
                for viewer in set(viewers(step.before)) - {step.seat}:
                    sight = match.mode.sight
                    assert sight(step.after, viewer) == sight(step.before, viewer)


def test_practice_has_one_seat_no_deadline_and_no_rating(matches):
    for match in matches:
        assert match.mode.practice == (len(match.seating) == 1)
        if match.mode.practice:
            assert not match.options.ratable
            assert not any(step.before.table.wake_at for step in match.steps)
