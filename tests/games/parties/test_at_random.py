"""Parties in which the host, the players and the clock do anything, in any order."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from games.rules import codec
from games.rules.actions import Resign, Timeout
from games.rules.chance import Chance
from games.rules.code_stack.actions import GuessWord
from games.rules.code_stack.riddles import Riddle
from games.rules.context import Context
from games.rules.errors import Refused
from games.rules.party import actions as host
from games.rules.party.mode import PARTY
from games.rules.party.state import PartyOptions, PartyState
from games.rules.table import Seating
from tests.support.dictionaries import real_dictionary
from tests.support.driver import START

WORDS = (Riddle("ZWURBEL", "Zwurbel"), Riddle("KLABAUTER", "Klabauter"))
SAME_TOWERS = {"ZWURBEL": "UVWSAFM", "KLABAUTER": "MKCCBVRDS"}


def any_action(state, random):
    seat, switch = random.randrange(len(state.players) + 1), random.random() < 0.5
    setting = random.choice(("locked", "standings_hidden", "runs_by_itself", "speed_bonus"))
    hosts = [
        *(host.Join(seat), host.Remove(seat), host.Readmit(seat), host.DoubleTime(seat, switch)),
        *(host.Next(), host.Next(), host.Pause(), host.Resume(), host.Resume(), host.PlayAgain()),
        host.Adjust(**{setting: switch}),
        random.choice((host.EndRound(), host.Finish())),
    ]
    if seat == len(state.players) or random.random() < 0.6:
        return None, random.choice(hosts)
    return seat, random.choice((*(GuessWord(one.key) for one in WORDS * 2), Resign()))


def steps(seed):
    """Each state with the one before it, as the referee would produce them."""
    random, context = Random(seed), Context(START, real_dictionary("en"), Chance(str(seed)))
    state = PARTY.start(PartyOptions(rounds=2, solving_time=20), Seating(()), context)
    state = PARTY.apply(state, None, host.UseWords(WORDS, exact=True), context)
    for _ in range(300):
        context = replace(context, now=context.now + timedelta(seconds=random.uniform(0, 5)))
        while (due := state.table.wake_at) and due < context.now:
            yield state, (state := PARTY.apply(state, None, Timeout(), context))
        try:
            yield state, (state := PARTY.apply(state, *any_action(state, random), context))
        except Refused:
            continue


@pytest.mark.parametrize("seed", range(10))
def test_it_never_sticks_scores_once_a_round_and_keeps_its_word(seed):
    phases = set()
    for before, state in steps(seed):
        phases.add(state.phase)
        assert codec.load(PartyState, codec.dump(state)) == state
        asked = sorted(prompt.seat for prompt in state.table.prompts)
        assert asked == sorted(state.race.running)
        assert set(asked) <= set(state.present)
        assert bool(asked) == (state.phase == "solving")
        assert not asked or state.paused_at or state.table.wake_at
        for old, new in zip(before.players, state.players, strict=False):
            if new.score > old.score:
                assert (old.gained, before.paused_at) == (0, None)
                assert 10 <= new.score - old.score <= 20
        other = tuple(Riddle(SAME_TOWERS[one.key], "") for one in state.riddles)
        for seat in (None, *state.table.seats) if state.phase != "reveal" else ():
            assert PARTY.sight(replace(state, riddles=other), seat) == PARTY.sight(state, seat)
    assert phases >= {"open", "solving", "reveal", "finished"}
