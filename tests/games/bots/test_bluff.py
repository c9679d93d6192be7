import pytest

from games.bots.code_stack.bluff_search import Outlook, outlook
from games.bots.levels import LEVELS
from games.bots.vocabulary import Vocabulary
from games.rules.code_stack.actions import AddStone, ChallengeTower, Concede, NameWord
from games.rules.code_stack.stones import COLOUR_OF, tower_for
from tests.games.bots.asking import actions, ask
from tests.support.dictionaries import real_dictionary
from tests.support.driver import Driver
from tests.support.listed_dictionary import ListedDictionary


def after(letters, dictionary, seats=2, **options):
    """A match in which these letters' stones are laid, and the seat that is to move."""
    match = Driver("bluff", dictionary, seats, **options)
    for turn, letter in enumerate(letters):
        match.act(turn % seats, "stone", colour=COLOUR_OF[letter])
    return match, len(letters) % seats


def test_bots_call_by_their_own_vocabulary():
    words = ListedDictionary("en", ["asps"], common=["dog"])
    assert set(actions(*after("AU", words), "expert")) == {ChallengeTower()}
    assert ChallengeTower() not in actions(*after("AS", words), "expert")
    assert ChallengeTower() in actions(*after("AS", words), "casual")


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_bluffs_when_a_word_is_complete_and_none_goes_on(level):
    played = actions(*after("DOG", ListedDictionary("en", ["dog"])), level)
    assert {type(action) for action in played} == {AddStone}


@pytest.mark.parametrize("level", LEVELS)
def test_no_stone_makes_a_tower_that_only_offensive_words_fit(level):
    words = ListedDictionary("en", ["dog", "oak"], offensive=["dogs", "doga"])
    colours = {action.colour for action in actions(*after("DOG", words), level)}
    assert not colours & {"pink", "green"}


def test_a_challenged_bot_names_a_familiar_word_or_concedes():
    words = ListedDictionary("en", ["cast"], common=["cats"], offensive=["dog"])
    for letters, expected in (("CAT", NameWord("CATS")), ("DOG", Concede())):
        match, seat = after(letters, words)
        match.act(seat, "challenge")
        assert ask(match, 0, "master").action == expected


def test_with_umlauts_off_a_word_that_needs_one_is_no_way_out():
    words = ListedDictionary("de", ["Bären"])
    assert ask(*after("BAE", words), "master").action == AddStone("pink")
    assert ask(*after("BAE", words, umlauts=False), "master").action == ChallengeTower()


@pytest.mark.parametrize(("seats", "colour"), [(2, "green"), (3, "yellow")])
def test_the_master_steers_to_a_word_that_runs_out_on_a_rival(seats, colour):
    match, seat = after("", ListedDictionary("en", ["cat", "dogs"]), seats)
    assert set(actions(match, seat, "master")) == {AddStone(colour)}
    assert {AddStone("green"), AddStone("yellow")} <= set(actions(match, seat, "expert"))


def test_the_search_knows_that_the_box_runs_out():
    # Its fifth pink stone cannot be laid, so the word ends after five stones and not six.
    vocabulary = Vocabulary(ListedDictionary("en", ["stress"]))
    assert outlook(tower_for("S"), vocabulary, players=2) == Outlook.SAFE


def test_the_search_allows_rivals_an_offensive_word():
    vocabulary = Vocabulary(ListedDictionary("en", ["cat"], offensive=["cats"]))
    assert outlook(tower_for("C"), vocabulary, players=2) == Outlook.CAUGHT


def test_a_search_that_runs_out_of_nodes_claims_nothing():
    vocabulary = Vocabulary(real_dictionary("en"))
    assert outlook(tower_for("S"), vocabulary, players=2, nodes=3) == Outlook.UNKNOWN
