import os
import pickle
import subprocess
import sys
from dataclasses import replace
from datetime import timedelta
from itertools import cycle

import pytest
from django.conf import settings

from games.bots.deciding import decide
from games.bots.levels import LEVELS, SKILLS
from games.bots.registry import BOTS
from games.rules.actions import Resign
from games.rules.registry import MODES
from games.words.source import DictionarySource
from tests.games.bots.asking import ask
from tests.support.dictionaries import real_dictionary
from tests.support.driver import Driver
from tests.support.players import swap_secrets
from tests.support.random_matches import random_match

DECIDE_ELSEWHERE = """
import pickle, sys
function, calls = pickle.load(sys.stdin.buffer)
pickle.dump([function(*call) for call in calls], sys.stdout.buffer)
assert "django" not in sys.modules
"""


def prompts_along(key, matches):
    """(match, step, prompt, level) for each new prompt of some random matches."""
    levels = cycle(LEVELS)
    for number in range(matches):
        match = random_match(key, number)
        for step in match.steps:
            for prompt in step.after.table.prompts:
                if prompt not in step.before.table.prompts:
                    yield match, step, prompt, next(levels)


def test_every_mode_with_opponents_has_a_bot_and_every_level_a_skill():
    assert set(BOTS) == {key for key, mode in MODES.items() if not mode.practice}
    assert tuple(SKILLS) == LEVELS


@pytest.mark.usefixtures("hasty_master")
@pytest.mark.parametrize("key", BOTS)
def test_bots_answer_every_prompt_legally_in_time_and_without_offence(key):
    kinds = set()
    for match, step, prompt, level in prompts_along(key, 12):
        decision = ask(match, prompt.seat, level, state=step.after)
        action = decision.action
        assert match.mode.parse(action.as_json()) == action != Resign()
        at = step.at + timedelta(seconds=decision.seconds)
        assert prompt.deadline is None or at <= prompt.deadline
        # A duel's alarm moves on once the other side solves, and only then is a late plan used.
        at = min(at, step.after.table.alarm or at)
        match.mode.apply(step.after, prompt.seat, action, match.context(at))
        if prompt.duty != "solving":
            assert 0.6 <= decision.seconds <= 2
        for word in filter(None, getattr(action, "words", [getattr(action, "word", None)])):
            entry = match.dictionary.word(word)
            assert not entry.offensive
            assert getattr(match.options, "umlauts", True) or not entry.needs_umlaut
        kinds.add(prompt.kind)
    assert kinds >= {kind for action in MODES[key].actions for kind in action.answers} - {"vote"}


@pytest.mark.usefixtures("hasty_master")
@pytest.mark.parametrize("key", ["stack_spell", "classic", "duel", "all_or_nothing"])
def test_changing_buried_tiles_and_rivals_secrets_changes_no_decision(key):
    changed = 0
    for match, step, prompt, level in prompts_along(key, 3):
        swapped = swap_secrets(step.after, prompt.seat)
        changed += swapped != step.after
        real = ask(match, prompt.seat, level, state=step.after)
        assert ask(match, prompt.seat, level, state=swapped) == real
    assert changed


def test_decisions_repeat_in_other_processes_which_need_no_django(pytestconfig):
    calls = []
    for key in BOTS:
        for match, step, prompt, level in list(prompts_along(key, 2))[:8]:
            source = DictionarySource(match.dictionary.language, settings.CACHE_DIR)
            sight = match.mode.sight(step.after, prompt.seat)
            calls.append((source, key, level, prompt.seat, match.options, sight, "seed"))
    here = [decide(*call) for call in calls]
    for hash_seed in ("1", "2"):
        elsewhere = subprocess.run(
            [sys.executable, "-c", DECIDE_ELSEWHERE],
            input=pickle.dumps((decide, calls)),
            stdout=subprocess.PIPE,
            cwd=pytestconfig.rootpath,
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            check=True,
        )
        assert pickle.loads(elsewhere.stdout) == here


def test_one_seed_gives_each_prompt_its_own_draws():
    match = Driver("duel", real_dictionary("en"))
    table = match.state.table.ask([0], "build", None)
    asked_again = replace(match.state, table=table)
    assert ask(match, 0, "casual") != ask(match, 0, "casual", state=asked_again)


def test_a_seat_that_is_not_waited_on_has_nothing_to_decide():
    with pytest.raises(ValueError, match="no prompt for seat 1"):
        ask(Driver("classic", real_dictionary("en")), 1, "casual")
