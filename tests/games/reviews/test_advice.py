"""A review advises only what was possible, also one that an earlier release worked out."""

import re

import pytest

from games.matches.clocks import deadlines
from games.models.review import Review
from tests.games.pages import text_at
from tests.support.matches import PASS, StoredMatch
from tests.support.reviews import reviewed

pytestmark = pytest.mark.django_db
SNAKE = [0, 1, 2, 5, 4, 3, 6, 7, 8]


@pytest.fixture(params=["new", "stored"])
def work_out(request):
    """Works a review out. A stored one gets what `change` makes of its findings and summary."""

    def review_of(match, change):
        review = reviewed(match.row)
        if request.param == "stored":
            del review.outline["version"]
            for step in review.outline["steps"]:
                (step["question"] or {}).pop("unchecked", None)
            change(review)
            review.save()

    return review_of


def step(match, seat, number):
    return text_at(match.client(seat), f"{match.url('review')}?move={number}")


def test_a_non_word_that_was_accepted_is_not_the_best_there_was(work_out):
    match = StoredMatch(challenges=True, trays="one")
    first, letters = match.state.turn, match.state.tray.letters
    match.act(first, {"type": "word", "word": "".join(letters[c] for c in SNAKE), "path": SNAKE})
    match.act(1 - first, {"type": "accept"})
    for seat in (1 - first, first):
        match.act(seat, PASS)

    def as_released(review):
        review.findings[0] |= {"verdict": "best", "possible": review.findings[0]["points"]}
        review.summary["seats"][first]["accuracy"] = 61

    work_out(match, as_released)
    page = step(match, first, 1)
    assert "No word, but unchallenged" in page
    assert "Best of all" in page
    assert re.findall(r"(\d+)% accuracy", page) == ["0", "0"]
    assert not re.search("Best there was|Waiting for", page)


def test_whoever_lost_by_challenging_is_not_told_to_challenge(work_out):
    match = StoredMatch("bluff", towers=1, invented_words=True)
    for number, colour in enumerate(["red"] * 4 + ["brown"] * 3):
        match.act(number % 2, {"type": "stone", "colour": colour})
    match.act(1, {"type": "challenge"})
    match.act(0, {"type": "name", "word": "ZZZZGGGO"})
    match.act(1, {"type": "vote", "accept": True})

    def as_released(review):
        review.findings[-2]["rescue"] = {"way": "challenge", "word": None, "colour": None}

    work_out(match, as_released)
    pages = [step(match, 1, n) for n in range(1, len(Review.objects.get().findings) + 1)]
    assert "but the vote let ZZZZGGGO stand." in pages[-2]
    assert not re.search("would have saved|Waiting for|biggest miss", " ".join(pages))
    assert "You add a stone" in pages[1]
    assert "You challenge Ada." in pages[7]


def blame_everyone(review):
    for showing in review.summary["seats"]:
        showing["lesson"] = 1


def test_a_solver_who_was_only_beaten_has_missed_nothing(work_out, clock):
    match = StoredMatch("classic", 4, pace="live", target=1)
    match.act(0, {"type": "build", "word": "HOUSE"})
    clock.wait(seconds=4)
    deadlines.sweep()
    match.act(3, {"type": "give_up"})
    match.act(1, {"type": "guess", "word": "HOUSE"})
    work_out(match, blame_everyone)
    page = step(match, 2, 1)
    assert page.count("✗") == 1
    assert re.findall(r"Your biggest miss|Biggest miss of \w+", page) == ["Biggest miss of Dot"]
    assert re.search(r"Biggest miss of Dot ?Round 1", page)
    assert "Move 1" not in page


def test_a_round_that_the_team_won_is_nobodys_miss_in_it(work_out):
    match = StoredMatch("duel", 4, teams=True, target=1)
    match.act(0, {"type": "build", "word": "HOUSE"})
    match.act(1, {"type": "build", "word": "TABLE"})
    for seat in range(4):
        match.act(seat, {"type": "open"})
        match.act(seat, {"type": "give_up"} if seat else {"type": "guess", "word": "TABLE"})
    work_out(match, blame_everyone)
    assert re.findall(r"[Bb]iggest miss(?: of (\w+))?", step(match, 2, 1)) == ["Ben", "Dot"]
