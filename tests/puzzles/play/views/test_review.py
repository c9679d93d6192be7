import json

from games.models.review import Review
from games.rules.code_stack.actions import GiveUp, GuessWord
from games.rules.stack_spell.actions import Pass
from tests.puzzles.play.views.pages import url_of
from tests.puzzles.samples import CAT, DOG, WORDS, play, stored, tray_of
from tests.support.matches import account, client_of
from tests.support.reviews import work_off


def review_of(puzzle, *actions, **query):
    play(puzzle, account("Ada"), *actions)
    client = client_of(account("Ada"))
    client.get(url_of(puzzle, "review/"))
    work_off()
    return client.get(url_of(puzzle, "review/"), query)


def test_a_run_stores_no_review_until_its_player_opens_it(tray):
    play(tray, account("Ada"), CAT, Pass())
    assert not Review.objects.exists()


def test_only_a_players_own_finished_run_has_a_review(tray, client):
    play(tray, account("Ben"), Pass())
    assert review_of(tray, CAT).url == url_of(tray)
    assert client.get(url_of(tray, "review/")).url == url_of(tray)


def test_the_towers_review_opens_at_the_tower_that_cost_most(towers):
    guesses = [GuessWord(word) for word in WORDS]
    reading = review_of(towers, GiveUp(), guesses[1], GiveUp(), *guesses[3:]).context["reading"]
    (solved,) = reading.step["finding"]["towers"]
    assert "HOUSE" in [offer["word"] for offer in solved["answers"]]
    assert reading.summary["seats"][0]["leads"] == [-3, -3, -8, -8, -8]


def test_a_run_that_stopped_early_is_shown_the_word_that_was_left(tray):
    page = review_of(tray, CAT, Pass(), show="everyday")
    assert "You stopped here." in page.text
    assert page.context["reading"].shown.haul["tiles"][0]["letter"] in "DOG"


def test_a_cleared_tray_ends_with_no_word_left(tray):
    assert "No word is left." in review_of(tray, CAT, DOG, move=3).text


def test_buried_tiles_and_the_perfect_line_never_reach_the_review():
    puzzle = stored(tray_of("CAT", "DOG", "WIZ"))
    assert review_of(puzzle, CAT, Pass()).status_code == 200
    everything = json.dumps(list(Review.objects.values("outline", "findings", "summary")))
    assert '"letter": "D"' in everything
    assert '"letter": "Z"' not in everything
    assert "WIZ" not in everything


def test_a_position_can_be_tried_again_before_its_answer_shows(tray):
    page = review_of(tray, CAT, Pass())
    answer = page.context["reading"].shown.haul
    assert "Can you find one?" in page.text
    assert f">{answer['word']}<" not in page.text.upper()

    def tried(word):
        return (
            client_of(account("Ada")).get(url_of(tray, "review/"), {"move": 2, "word": word}).text
        )

    assert "You found it!" in tried(answer["word"].lower())
    assert "do not spell HOUSE" in tried("house")
    assert "not in the English dictionary" in tried("ogd")
    result = client_of(account("Ada")).get(url_of(tray)).context["outcome"]
    assert answer["word"] in [step["haul"]["word"] for step in result.missed]
