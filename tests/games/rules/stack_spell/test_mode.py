from games.rules.registry import MODES
from tests.games.rules.stack_spell.positions import CAT, NONSENSE, ONE_CAT, match_on
from tests.support.dictionaries import real_dictionary
from tests.support.driver import Driver
from tests.support.refusals import refused
from tests.support.trays import drawing_of


def test_tiles_and_bonuses_go_on_the_players_stack_and_the_turn_passes():
    match = match_on(piles={"length": [3]})
    match.act(0, "word", **CAT)
    assert (match.scores, match.asked) == ((4, 0), {1: "move"})


def test_a_word_may_be_played_again():
    match = match_on()
    match.act(0, "word", **CAT)
    match.act(1, "word", **CAT)
    assert match.scores == (3, 3)


def test_without_challenges_a_non_word_is_refused_and_the_player_tries_again():
    match = match_on()
    with refused("not_a_word", word="TAC"):
        match.act(0, "word", **NONSENSE)
    assert match.asked == {0: "move"}


def test_the_tray_ends_when_no_word_is_left_and_the_tallest_stack_wins():
    match = match_on(ONE_CAT, trays="one")
    match.act(0, "word", **CAT)
    assert match.ranks == (1, 2)


def test_the_tray_ends_when_everyone_passes_in_a_row():
    match = match_on(trays="one")
    match.act(0, "pass")
    match.act(1, "word", **CAT)
    match.act(0, "pass")
    assert not match.result
    match.act(1, "pass")
    assert match.ranks == (2, 1)


def test_everyone_starts_one_tray_stacks_add_up_and_equal_ones_share_the_place():
    match = match_on(ONE_CAT, 3)
    for seat in range(3):
        assert (match.view().tray_number, match.view().trays) == (seat + 1, 3)
        match.act(seat, "word", **CAT)
    assert (match.scores, match.ranks) == ((3, 3, 3), (1, 1, 1))


def test_the_single_tray_has_a_random_starter_and_is_never_rated():
    words = real_dictionary("en")
    matches = [Driver("stack_spell", words, 3, seed=str(n), trays="one") for n in range(20)]
    assert {match.view().turn for match in matches} == {0, 1, 2}
    assert not MODES["stack_spell"].parse_options({"trays": "one"}, 2).ratable


def test_a_laid_word_uncovers_nothing_until_the_next_player_accepts():
    match = match_on("CD AO TG / . Z . / . . .", challenges=True)
    match.act(0, "word", **CAT)
    assert (drawing_of(match.view(1).tray), match.scores) == ("CAT/.Z./...", (0, 0))
    assert match.view(1).pending_word.spelling == "CAT", "its real spelling would vouch for it"
    match.act(1, "accept")
    assert (drawing_of(match.view(1).tray), match.scores) == ("DOG/.Z./...", (3, 0))
    assert match.asked == {1: "move"}


def test_an_accepted_non_word_scores():
    match = match_on(challenges=True)
    match.act(0, "word", **NONSENSE)
    match.act(1, "accept")
    assert match.scores == (3, 0)


def test_a_challenged_non_word_stays_on_the_tray_and_loses_the_turn():
    match = match_on(challenges=True)
    tray = match.state.tray
    match.act(0, "word", **NONSENSE)
    match.act(1, "challenge")
    assert (match.state.tray, match.scores, match.asked) == (tray, (0, 0), {1: "move"})


def test_a_challenged_word_keeps_tiles_and_bonuses_and_moves_again():
    match = match_on(challenges=True, piles={"letter": "A"})
    match.act(0, "word", **CAT)
    match.act(1, "challenge")
    assert (match.scores, match.asked) == ((4, 0), {0: "move"})


def test_the_star_in_a_challenged_word_is_the_letter_that_was_named():
    for word, scores in (("cat", (2, 0)), ("cet", (0, 0))):
        match = match_on("CC . TT / . * . / . . .", challenges=True)
        match.act(0, "word", word=word, path=[0, 4, 2])
        match.act(1, "challenge")
        assert match.scores == scores


def test_a_lost_turn_counts_like_a_pass_towards_the_end():
    match = match_on(challenges=True, trays="one")
    match.act(0, "word", **NONSENSE)
    match.act(1, "challenge")
    match.act(1, "pass")
    assert match.ranks == (1, 1)


def test_any_opponent_may_challenge_but_only_the_next_player_has_a_deadline():
    match = match_on(seats=4, challenges=True)
    match.act(0, "word", **NONSENSE)
    assert [bool(match.prompt(seat).deadline) for seat in (1, 2, 3)] == [True, False, False]
    match.act(2, "accept")
    assert match.view().pending_word
    match.act(3, "challenge")
    assert (match.view().turns[-1].challenger, match.asked) == (3, {1: "move"})


def test_live_the_next_players_silence_accepts_and_costs_the_others_nothing():
    match = match_on(seats=3, challenges=True, pace="live")
    match.act(0, "word", **CAT)
    match.act(1, "accept")
    match.act(1, "word", **NONSENSE)
    match.time_out()
    assert (match.scores, match.asked) == ((3, 3, 0), {2: "move"})
    assert match.state.table.missed == (0, 0, 1)


def test_a_leavers_laid_word_is_void_and_their_tray_is_not_dealt():
    match = match_on(seats=3, challenges=True)
    match.act(0, "word", **CAT)
    match.act(1, "accept")
    match.act(1, "word", **CAT)
    match.act(1, "resign")
    assert (match.scores, match.asked, match.view().trays) == ((3, 0, 0), {2: "move"}, 2)


def test_when_the_next_player_leaves_the_one_after_must_respond():
    match = match_on(seats=3, challenges=True)
    match.act(0, "word", **CAT)
    match.act(1, "accept")
    match.act(1, "word", **CAT)
    match.act(2, "resign")
    assert match.view().waiting_on == match.prompt(0)
    assert match.prompt(0).deadline
