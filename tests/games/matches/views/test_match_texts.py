"""What a match's page says is what happened."""

import re
from dataclasses import replace

import pytest

from games.kit import durations
from games.matches.clocks import deadlines
from games.models import Match
from games.rules import codec
from tests.games.pages import text_at
from tests.games.rules.code_stack.rounds import wrong_words
from tests.support.matches import (
    CAT,
    PASS,
    RESIGN,
    StoredMatch,
    duel_with_sealed_towers,
    known_tray_match,
)
from tests.support.trays import tray_of

pytestmark = pytest.mark.django_db
CHALLENGE, OPEN = {"type": "challenge"}, {"type": "open"}


def page(match, seat):
    return text_at(match.client(seat), match.url("match_fragment"))


def arrange(match, **changes):
    Match.objects.filter(pk=match.id).update(state=codec.dump(replace(match.state, **changes)))


def guess(word):
    return {"type": "guess", "word": word}


def test_an_upheld_word_moves_again_only_while_its_tray_lasts():
    match = StoredMatch(challenges=True)
    first = match.state.turn
    arrange(match, tray=tray_of("CC AA TT / . * . / . . ."))
    for moves_again in (True, False):
        match.act(first, CAT)
        match.act(1 - first, CHALLENGE)
        latest = re.search(r"but it is a word\. [^.]*", page(match, first))[0]
        assert latest.endswith("move again") == moves_again


def test_resigning_is_said_to_lose_once_anyone_has_scored():
    match = known_tray_match()
    url = match.url("match_fragment")
    assert "Leave this match? Once it is under way" in match.client(1).get(url).text
    match.act(0, CAT)
    assert "Leave this match? You take last place." in match.client(1).get(url).text


def test_a_new_tray_is_announced_until_its_first_turn_has_ended():
    match = StoredMatch()
    first = match.state.turn
    for seat in (first, 1 - first):
        match.act(seat, PASS)
    assert "tray 2 is dealt. You start it. Pass" in page(match, 1 - first)
    assert f"{match.names[1 - first]} starts it." in text_at(match.client(first), "/matches/")
    match.act(1 - first, PASS)
    assert "is dealt" not in page(match, first)


def test_a_third_player_is_told_of_the_chance_to_challenge():
    match = known_tray_match(3, challenges=True)
    match.act(0, CAT)
    assert "You may challenge it until Ben answers." in page(match, 2)
    assert "You may challenge it." in text_at(match.client(2), "/matches/")
    assert "You may challenge" not in page(match, 1)
    late = match.submission(2, CHALLENGE)
    match.act(1, {"type": "accept"})
    assert "no longer open to a challenge" in match.send(2, late).json()["message"]


def test_a_word_that_the_responder_never_answered_is_said_not_to_count(clock):
    match = known_tray_match(challenges=True)
    match.act(0, CAT)
    clock.wait(days=4)
    assert "CAT, laid by Ada, does not count" in page(match, 0)


def test_a_word_whose_player_left_is_said_not_to_count():
    match = known_tray_match(3, challenges=True)
    arrange(match, scores=(1, 0, 0))
    match.act(0, CAT)
    match.act(0, RESIGN)
    assert "CAT does not count: Ada left" in page(match, 1)
    match.act(1, PASS)
    assert "does not count" not in page(match, 2)


def test_a_refilled_box_is_announced_to_everyone():
    match = StoredMatch("all_or_nothing", 3, shared_box=True)
    match.act(0, {"type": "build", "word": "HOUSE"})
    assert "gets a full one" not in page(match, 1)
    arrange(match, fresh_box=True)
    assert all("gets a full one" in page(match, seat) for seat in range(3))


def test_a_duel_tells_the_time_to_score_from_the_time_after_it(clock):
    match = duel_with_sealed_towers(solving_time=30)
    assert "30 s to score, and it can’t be paused. After the time" in page(match, 0)
    match.act(0, OPEN)
    view = match.row.rules.view(match.state, 0)
    assert (view.scores_until - clock.now).total_seconds() == 30
    clock.wait(seconds=33)
    match.act(0, guess("TABLE"))
    assert "TABLE fits, but 33.0 s is too late to score." in page(match, 0)
    match.act(1, OPEN)
    match.act(1, {"type": "give_up"})
    assert "✓ too late to score 33.0 s 0" in page(match, 0)


def test_a_live_duel_says_what_is_left_to_play_for(clock):
    match = duel_with_sealed_towers(pace="live")
    clock.wait(seconds=4)
    assert "one point instead of two" not in page(match, 1)
    match.act(0, guess("TABLE"))
    assert "one point instead of two" in page(match, 1)


@pytest.mark.parametrize(
    ("beaten", "message"), [(True, "someone else was faster"), (False, "the time had run out")]
)
def test_a_late_answer_is_told_why_it_is_late(clock, beaten, message):
    match = StoredMatch("classic", 3, pace="live")
    match.act(0, {"type": "build", "word": "HOUSE"})
    clock.wait(seconds=4)
    deadlines.sweep()
    late = {seat: match.submission(seat, guess("HOUSE")) for seat in (1, 2)}
    if beaten:
        match.send(1, late.pop(1))
    else:
        clock.wait(seconds=61)
    for seat, submission in late.items():
        answer = match.send(seat, submission)
        assert answer.status_code == 409
        assert answer.json()["code"] == ("not_your_turn" if seat == 2 else "stale_prompt")
        assert message in answer.json()["message"]


def test_a_word_a_moment_after_a_live_deadline_is_too_late(clock):
    match = known_tray_match(pace="live", turn_seconds=30)
    late = match.submission(0, CAT)
    clock.wait(seconds=31)
    assert "Too late" in match.send(0, late).json()["message"]


def test_a_build_that_a_team_mate_forestalled_says_so():
    match = StoredMatch("duel", 4, teams=True)
    late = match.submission(0, {"type": "build", "word": "TABLE"})
    match.act(2, {"type": "build", "word": "HOUSE"})
    assert "A team-mate has just built" in match.send(0, late).json()["message"]


def test_the_last_guess_in_practice_says_that_it_was_the_last(clock):
    match = StoredMatch("solo", 1)
    for word in wrong_words(40):
        clock.wait(seconds=1)
        match.act(0, guess(word))
    assert "That was the last of your 40 guesses." in page(match, 0)


@pytest.mark.parametrize("accept", [True, False])
def test_an_invented_word_keeps_its_umlauts(accept):
    match = StoredMatch("bluff", language="de", invented_words=True)
    match.act(0, {"type": "stone", "colour": "green"})
    match.act(1, CHALLENGE)
    match.act(0, {"type": "name", "word": " Ba\u0308rentürknopf"})
    assert "BÄRENTÜRKNOPF" in page(match, 1)
    match.act(1, {"type": "vote", "accept": accept})
    assert "BÄRENTÜRKNOPF" in page(match, 1)
    assert "BAERENTUERKNOPF" not in page(match, 1)


@pytest.mark.parametrize(
    ("minutes", "text"),
    [
        (72 * 60 - 5, "3 days left"),
        (71 * 60, "2 days 23 h left"),
        (25 * 60, "1 day 1 h left"),
        (24 * 60 - 5, "1 day left"),
        (150, "2 h left"),
    ],
)
def test_the_time_left_does_not_lose_a_day_to_rounding(minutes, text):
    assert durations.remaining(minutes * 60) == text


def test_a_round_won_with_a_rare_word_does_not_deny_that_it_fits(clock):
    match = StoredMatch("classic", pace="live", letters=4)
    match.act(0, {"type": "build", "word": "LAMP"})
    clock.wait(seconds=4)
    deadlines.sweep()
    match.act(1, guess("MAKO"))
    html = match.client(1).get(match.url()).text
    card = html.partition('id="reveal"')[2].partition("</table>")[0]
    assert ("MAKO" in card, "No other word fits" in card) == (True, False)


def test_a_bluff_is_told_once_and_to_each_player_as_theirs():
    match = StoredMatch("bluff")
    layer = next(seat for seat in (0, 1) if match.state.table.prompt_for(seat))
    doubter = 1 - layer
    match.act(layer, {"type": "stone", "colour": "green"})
    match.act(doubter, CHALLENGE)
    match.act(layer, {"type": "concede"})
    assert page(match, layer).count(f"{match.names[doubter]} challenges you. You conceded.") == 1
    assert page(match, doubter).count(f"You challenge {match.names[layer]}.") == 1
    assert match.names[layer] not in page(match, layer)


def test_a_doubted_word_is_told_to_each_player_as_theirs():
    match = known_tray_match(challenges=True)
    first = match.state.turn
    assert "Spell a word along tiles that touch" in page(match, first)
    match.act(first, CAT)
    match.act(1 - first, CHALLENGE)
    assert "doubted CAT, but it is a word. You take" in page(match, first)
    assert f"You doubted CAT, but it is a word. {match.names[first]} takes" in page(
        match, 1 - first
    )


def test_a_refused_guess_names_the_language_of_the_game():
    match = StoredMatch("bluff", language="de")
    layer = next(seat for seat in (0, 1) if match.state.table.prompt_for(seat))
    match.act(layer, {"type": "stone", "colour": "green"})
    match.act(1 - layer, CHALLENGE)
    match.act(layer, {"type": "name", "word": "because"})
    for seat in (0, 1):
        assert "BECAUSE is not in the German dictionary." in page(match, seat)
