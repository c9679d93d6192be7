from types import SimpleNamespace

from games.rules.chance import Chance
from puzzles.generators.composed_trays import compose_tray
from puzzles.generators.drafts import draft_featuring, draft_of
from tests.support.dictionaries import real_dictionary


def test_a_composed_tray_is_built_again_while_it_has_warnings():
    dictionary, words = real_dictionary("en"), ["SNOW", "CANDLE"]
    source = SimpleNamespace(open=lambda: dictionary)
    gains = [
        draft_of(compose_tray(words, dictionary, Chance(f"{seed}/0")), dictionary).concern_count
        - draft_featuring(source, words, seed).concern_count
        for seed in "abc"
    ]
    assert min(gains) >= 0
    assert max(gains) > 0
