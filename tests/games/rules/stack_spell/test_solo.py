from tests.games.rules.stack_spell.positions import CAT, ONE_CAT, match_on


def test_the_one_player_moves_again_and_again_until_they_pass():
    match = match_on(seats=1, key="stack_spell_solo", challenges=True)
    match.act(0, "word", **CAT)
    match.act(0, "word", **CAT)
    match.act(0, "pass")
    assert (match.scores, match.ranks) == ((6,), (1,))


def test_the_run_ends_when_no_word_is_left():
    match = match_on(ONE_CAT, 1, key="stack_spell_solo")
    match.act(0, "word", **CAT)
    assert match.ranks == (1,)
