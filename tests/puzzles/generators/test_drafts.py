from types import SimpleNamespace

from puzzles.generators.drafts import draft_featuring
from tests.support.dictionaries import real_dictionary


def test_a_tray_is_composed_around_a_rare_word_and_the_rest_is_featured():
    dictionary = real_dictionary("en")
    draft = draft_featuring(SimpleNamespace(open=lambda: dictionary), ["ROC", "CANDLE"], "seed")
    line = [move.word for move in draft.rules.solutions.line]
    assert [word for word in line if word not in dictionary.featured] == ["ROC"]
    assert draft.concern_count == 1
