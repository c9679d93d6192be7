"""What the site offers is featured, and a name is refused as a name."""

import pytest

from games.bots.vocabulary import Vocabulary
from games.kit.refusals import explain
from games.rules.chance import Chance
from games.rules.code_stack.draws import draw_solvable
from games.rules.code_stack.stones import tower_for
from games.rules.code_stack.towers import answers_to_show, judge
from games.rules.errors import Illegal
from tests.puzzles.samples import CAT, tray_of
from tests.support.listed_dictionary import ListedDictionary

WORDS = ListedDictionary(
    "en", ["aas"], common=["bat", "the"], featured=["car"], inflected=["bas"], names=["cat"]
)


def test_solo_draws_only_towers_with_a_featured_base_form():
    drawn = {draw_solvable(3, WORDS, Chance(str(seed)), umlauts=True) for seed in range(30)}
    assert drawn == {tower_for("CAR")}


def test_answers_are_shown_tier_by_tier():
    shown = answers_to_show(tower_for("CAR"), WORDS)
    assert [word.key for word in shown] == ["CAR", "BAS", "BAT", "AAS"]


def test_a_weak_bot_knows_common_words_and_plays_featured_ones():
    weak, strong = Vocabulary(WORDS, rarest=0), Vocabulary(WORDS)
    assert [key for key in WORDS.accepted if weak.knows(key)] == ["BAS", "BAT", "CAR", "THE"]
    assert [key for key in WORDS.accepted if weak.says(key)] == ["BAS", "CAR"]
    assert all(map(strong.says, WORDS.accepted))


def test_a_name_is_refused_as_a_name_at_a_tower_and_on_a_tray():
    guess = judge("Cat", tower_for("CAR"), WORDS)
    with pytest.raises(Illegal, match="not_a_word") as refusal:
        tray_of().content.spell(CAT.word, CAT.path, WORDS)
    for details in (guess.details, refusal.value.details):
        assert explain("not_a_word", details) == "CAT is a proper name, and names do not count."
    assert guess.reason == "not_a_word"
    assert "cause" not in judge("cas", tower_for("CAR"), WORDS).details
