"""Towers and a tray that no calendar holds."""

from types import SimpleNamespace

import pytest
from django.template.loader import render_to_string
from django.utils import timezone

from games.dictionaries.editions import current_edition
from games.kit.errors import Stale
from games.rules.code_stack.actions import GuessWord
from games.rules.stack_spell.actions import Pass
from puzzles.models import Puzzle
from puzzles.play.content import advance, missed, sight_of
from puzzles.play.views.cards import undated_card
from puzzles.rules.towers import Hint
from tests.puzzles.samples import WORDS, towers_of, tray_of


def played(rules, actions):
    content = SimpleNamespace(rules=rules, edition=current_edition("en"))
    state = rules.start()
    for action in actions:
        state = advance(content, state, rules.prompt(state).id, action, timezone.now())
    return content, state


def page(content, sight):
    card = undated_card(content, sight, title="Winter words", url="/winter/")
    return render_to_string("play/fragment.html", {"card": card, "view": card.view})


def test_towers_give_hints_and_a_result_without_a_date(db):
    content, state = played(towers_of(), [Hint()])
    sight = sight_of(content.rules, state, 1)
    assert (sight.status, sight.view.hint) == ("playing", WORDS[0][0])
    assert "Winter words" in page(content, sight)
    assert "No. " not in page(content, sight)

    content, state = played(towers_of(), [Hint(), *map(GuessWord, WORDS)])
    sight = sight_of(content.rules, state, 6)
    assert (sight.status, sight.score) == ("finished", content.rules.perfect - 1)
    assert 'id="result"' in page(content, sight)
    assert not Puzzle.objects.exists()
    with pytest.raises(Stale):
        advance(content, state, None, Hint(), timezone.now())


def test_a_tray_names_the_missed_words_without_a_date(db):
    content, state = played(tray_of(), [Pass()])
    sight = sight_of(content.rules, state, 1)
    assert missed(content, sight)
    assert 'id="result"' in page(content, sight)
