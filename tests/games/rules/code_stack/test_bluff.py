import pytest

from games.rules.code_stack.naming import Ballot
from games.rules.code_stack.stones import COLOUR_OF, LETTERS
from tests.support.driver import Driver
from tests.support.listed_dictionary import ListedDictionary
from tests.support.refusals import refused

WORDS = ListedDictionary(
    "de", ["Ball", "Ast", "Crash", "Bratsche", "Brathuhn", "Straße", "Bär", "Baby"]
)
LINE = [
    ("green", "Ball"),
    ("pink", "Ast"),
    ("green", "Crash"),
    ("pink", "Bratsche"),
    ("brown", "Brathuhn"),
]


def bluff(seats=2, **options):
    return Driver("bluff", WORDS, seats, **options)


def act(match, kind, **fields):
    """As the one seat that is waited on."""
    (seat,) = match.asked
    match.act(seat, kind, **fields)


def lay(match, letters):
    for letter in letters:
        act(match, "stone", colour=COLOUR_OF[letter])
    return match


def challenged(letters, seats=2, **options):
    match = lay(bluff(seats, **options), letters)
    act(match, "challenge")
    return match


@pytest.mark.parametrize("height", range(1, 6))
def test_each_word_of_the_rulebooks_line_gives_the_challenger_the_minus_point(height):
    match = bluff(3)
    for colour, _ in LINE[:height]:
        act(match, "stone", colour=colour)
    act(match, "challenge")
    act(match, "name", word=LINE[height - 1][1])
    reveal = match.view().reveals[-1]
    assert reveal.laid_by == (0, 1, 2, 0, 1)[:height]
    assert reveal.loser == reveal.challenger == height % 3
    assert match.scores[reveal.loser] == sum(match.scores) == 1


@pytest.mark.parametrize(("letters", "word"), [("STR", "Straße"), ("BAB", "Baby"), ("AST", "Ast")])
def test_the_word_may_outgrow_the_box_go_on_without_stones_or_be_complete(letters, word):
    match = challenged(letters)
    act(match, "name", word=word)
    assert match.scores == (0, 1)


def test_completing_a_word_costs_nothing_and_nothing_shows_whether_one_still_fits():
    for letters in ("AST", "UUU"):
        match = lay(bluff(), letters)
        assert (match.scores, match.asked) == ((0, 0), {1: "turn"})


def test_the_third_wrong_word_gives_the_bluffer_the_minus_point():
    match = challenged("BRAT")
    prompt = match.prompt(1)
    for word, reason in (("Ast", "shorter_than_tower"), ("Ball", "wrong_colour")):
        act(match, "name", word=word)
        assert (match.view(1).last_guess.reason, match.prompt(1)) == (reason, prompt)
    with refused("not_letters"):
        act(match, "name", word="4")
    act(match, "name", word="Brathuhnteil")
    assert (match.scores, match.view().reveals[-1].outcome) == ((0, 1), "out_of_tries")


def test_the_third_try_may_be_right():
    match = challenged("B")
    for word in ("Bxx", "Byy", "Ball"):
        act(match, "name", word=word)
    assert match.scores == (0, 1)


def test_conceding_takes_the_minus_point():
    match = challenged("B")
    act(match, "concede")
    assert match.scores == (1, 0)


def test_an_empty_table_cannot_be_challenged():
    with refused("nothing_to_challenge"):
        bluff().act(0, "challenge")


def test_with_an_empty_box_only_the_challenge_is_left():
    match = lay(bluff(), "ADGKNRU" * 4)
    for colour in LETTERS:
        with refused("colour_gone", colour=colour):
            act(match, "stone", colour=colour)
    act(match, "challenge")
    act(match, "concede")
    assert (match.scores, sum(match.view().box.values())) == ((0, 1), 28)


def test_the_start_rotates_and_the_fewest_minus_points_after_ten_towers_win():
    match = bluff(names=["Zoe", "Ada", "Max"])
    starters = []
    while not match.result:
        starters.extend(match.asked)
        act(lay(match, "B"), "challenge")
        act(match, "concede")
    assert starters == [1, 2, 0] * 3 + [1]
    assert (match.scores, match.ranks) == ((3, 4, 3), (1, 3, 1))


@pytest.mark.parametrize("word", ["Glashausturm", "Hosentorknopf", "Brathuhnteil"])
def test_the_rulebooks_invented_words_stand_on_a_majority(word):
    match = challenged(word[:5].upper(), 4, invented_words=True)
    act(match, "name", word=word)
    assert match.asked == dict.fromkeys((1, 2, 3), "vote")
    match.act(1, "vote", accept=False)
    match.act(2, "vote", accept=True)
    assert [match.view(seat).own_vote for seat in range(4)] == [None, False, True, None]
    match.act(3, "vote", accept=True)
    assert match.scores == (0, 1, 0, 0)
    assert match.view().reveals[-1].named[0].votes[0] == Ballot(1, accept=False)


def test_half_the_votes_are_no_majority_and_the_word_uses_a_try():
    match = challenged("B", 3, invented_words=True)
    act(match, "name", word="Brathuhnteil")
    match.act(1, "vote", accept=True)
    match.act(2, "vote", accept=False)
    view = match.view()
    assert (view.last_guess.reason, view.tries_left, match.asked) == ("voted_down", 2, {0: "name"})


@pytest.mark.parametrize(
    ("word", "reason"),
    [("Glashausturm", "wrong_colour"), ("Bär", "umlauts_off"), ("Bärenturm", "umlauts_off")],
)
def test_a_word_that_breaks_another_rule_gets_no_vote(word, reason):
    match = challenged("B", invented_words=True, umlauts=False)
    act(match, "name", word=word)
    assert (match.view().last_guess.reason, match.asked) == (reason, {0: "name"})


def test_invented_words_are_unrated_and_for_people_only():
    plain, inventive = bluff().options, bluff(invented_words=True).options
    assert (plain.ratable, plain.people_only) == (True, False)
    assert (inventive.ratable, inventive.people_only) == (False, True)


def test_live_a_missed_turn_or_naming_takes_the_minus_point():
    match = challenged("B", pace="live")
    match.time_out()
    assert match.scores == (1, 0)
    match.time_out()
    assert match.scores == (1, 1)


def test_live_a_missed_vote_is_not_in_favour():
    match = challenged("B", pace="live", invented_words=True)
    act(match, "name", word="Brathuhnteil")
    match.time_out()
    assert (match.scores, match.view().last_guess.reason) == ((0, 0), "voted_down")


def test_the_tower_is_void_when_whoever_laid_the_last_stone_leaves():
    match = lay(bluff(3), "BRA")
    match.act(2, "resign")
    assert (match.view().reveals[-1].void, match.scores) == ("left", (0, 0, 0))
    assert (match.view().round, match.view().tower, match.asked) == (1, (), {1: "turn"})


def test_the_tower_stands_when_the_player_in_turn_leaves():
    match = lay(bluff(3), "BRA")
    match.act(0, "resign")
    act(match, "challenge")
    assert (match.view().challenger, match.asked) == (1, {2: "name"})


def test_a_leavers_vote_does_not_count():
    match = lay(bluff(4, invented_words=True), "BRAT")
    act(match, "challenge")
    act(match, "name", word="Brathuhnteil")
    match.act(1, "vote", accept=True)
    match.act(1, "resign")
    match.act(2, "vote", accept=True)
    assert match.asked == {0: "vote"}
