from games.reviews.analysis.bluffs import BluffQuestion, Rescue
from games.reviews.analysis.towers import Suggestion, TowersQuestion
from games.rules.code_stack.stones import tower_for


def judge(letters, dictionary, loser=None, umlauts=True):
    return BluffQuestion(tower_for(letters), umlauts, loser).answer(dictionary)


def offer(word, everyday=True):
    return Suggestion(word, word, everyday)


def test_the_first_stone_without_a_word_is_the_bluff(only):
    found = judge("BRAZZ", only("BALL", "CRASH"))
    assert found.first_bluff == 4
    assert [one.example and one.example.word for one in found.stones] == [
        *("BALL", "CRASH", "CRASH", None, None)
    ]


def test_a_player_who_gave_in_learns_the_word_to_name(only):
    found = judge("BRA", only("CRASH", rare=["BRA"]), "last_to_lay")
    assert (found.first_bluff, found.rescue) == (None, Rescue("name", offer("CRASH")))


def test_a_caught_bluffer_and_a_wrong_challenger_learn_a_safe_stone(only):
    safe = Rescue("lay", offer("CRASH"), "pink")
    assert judge("BRAZ", only("CRASH"), "last_to_lay").rescue == safe
    assert judge("BRA", only("CRASH"), "next_to_lay").rescue == safe


def test_whoever_built_on_a_bluff_should_have_challenged(only):
    assert judge("BRAZZ", only("CRASH"), "last_to_lay").rescue == Rescue("challenge")


def test_a_stone_that_the_box_lacks_saves_nobody(only):
    assert judge("STRES", only("STRESSED"), "next_to_lay").rescue == Rescue("none")


def test_an_offensive_word_makes_a_stone_honest_but_is_not_offered(only):
    dictionary = only(offensive=["CRASH"])
    found = judge("BRA", dictionary, "last_to_lay")
    assert (found.first_bluff, found.rescue, found.stones[-1].example) == (None, None, None)
    assert judge("BRA", dictionary, "next_to_lay").rescue is None


def test_with_umlauts_off_their_words_do_not_count(only):
    dictionary = only("BAER", umlaut=["BAER"])
    assert judge("BA", dictionary).first_bluff is None
    assert judge("BA", dictionary, umlauts=False).first_bluff == 1


def test_a_tower_lists_every_answer_but_the_offensive_ones(only):
    dictionary = only("CAT", "DOG", rare=["BAS"], offensive=["BAT"])
    (solved,) = TowersQuestion((tower_for("CAT"),)).answer(dictionary).towers
    assert solved.answers == (offer("CAT"), offer("BAS", everyday=False))
