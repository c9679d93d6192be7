from datetime import timedelta

import pytest

from games.rules.code_stack.guesses import Guesses
from games.rules.code_stack.stones import FULL_BOX, LETTERS, box_without, fits_in, tower_for
from games.rules.code_stack.towers import Guess, answers, answers_to_show, judge
from tests.support.driver import START
from tests.support.listed_dictionary import ListedDictionary
from tests.support.refusals import refused

WORDS = ListedDictionary(
    "de", ["Raste", "Bär", "Feuer", "Straße"], common=["Tasse", "Ratte"], offensive=["Rasse"]
)
TASSE = ("pink", "green", "pink", "pink", "yellow")


def test_the_colour_code_and_the_box_are_as_printed():
    assert LETTERS == {
        "green": "ABC",
        "yellow": "DEF",
        "brown": "GHI",
        "blue": "KLM",
        "black": "NOP",
        "pink": "RST",
        "red": "UVWZ",
    }
    assert list(FULL_BOX.values()) == [4] * 7


def test_the_rulebooks_tower_takes_tasse_and_ratte():
    assert tower_for("TASSE") == TASSE
    assert judge(" tasse ", TASSE, WORDS) == Guess("TASSE", "Tasse")
    assert judge("Ratte", TASSE, WORDS).right


@pytest.mark.parametrize("letter", "JQXY")
def test_four_letters_have_no_stone(letter):
    with refused("no_stone", letter=letter):
        tower_for(f"A{letter}")


def test_a_tower_cannot_use_more_stones_than_the_box_has():
    with refused("box_short", colour="pink", needed=5, left=4):
        tower_for("STRASSE")
    assert box_without(TASSE)["pink"] == 1
    assert fits_in(TASSE)
    assert not fits_in(TASSE, box_without(TASSE))


@pytest.mark.parametrize(
    ("text", "reason", "details"),
    [
        ("Bär", "wrong_length", {"letters": 4, "stones": 5}),
        ("Tanne", "wrong_colour", {"position": 3, "letter": "N", "colour": "pink"}),
        ("Taxis", "no_stone", {"letter": "X"}),
        ("Sarre", "not_a_word", {"word": "SARRE"}),
    ],
)
def test_a_wrong_guess_names_its_cause(text, reason, details):
    guess = judge(text, TASSE, WORDS)
    assert (guess.right, guess.reason, guess.details) == (False, reason, details)


@pytest.mark.parametrize(("text", "code"), [("", "word_empty"), ("Ta55e", "not_letters")])
def test_text_that_is_no_word_is_not_a_guess(text, code):
    with refused(code):
        judge(text, TASSE, WORDS)


def test_an_umlaut_takes_two_stones():
    assert judge("Bär", ("green", "green", "yellow", "pink"), WORDS) == Guess("BAER", "Bär")


def test_with_umlauts_off_baer_is_invalid_and_feuer_stays_valid():
    assert judge("baer", tower_for("BAER"), WORDS, umlauts=False).reason == "umlauts_off"
    assert answers(tower_for("BAER"), WORDS, umlauts=False) == []
    assert judge("Feuer", tower_for("FEUER"), WORDS, umlauts=False).right


def test_an_offensive_word_is_accepted_but_never_offered():
    assert judge("Rasse", TASSE, WORDS).right
    assert [word.key for word in answers_to_show(TASSE, WORDS)] == ["RATTE", "TASSE", "RASTE"]


def test_at_most_two_guesses_a_second():
    wrong = judge("Sarre", TASSE, WORDS)
    guesses = Guesses().add(wrong, START).add(wrong, START)
    with refused("too_fast"):
        guesses.add(wrong, START + timedelta(seconds=0.999))
    assert guesses.add(wrong, START + timedelta(seconds=1)).left == 39  # A repeat is free.
