"""Solving, scoring and moving on."""

from datetime import timedelta

import pytest

from games.kit.submissions import Submission
from games.matches.clocks import deadlines, outages
from games.parties import playing
from tests.support.dictionaries import real_dictionary
from tests.support.matches import account
from tests.support.parties import HOST, StoredParty, word_set

pytestmark = pytest.mark.django_db


def started(*names, **options):
    party = StoredParty(*names, **options)
    party.lead("next")
    return party


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_towers_are_featured_words_that_grow_from_three_to_seven(language):
    state = StoredParty(language=language).state
    assert (state.options.rounds, state.options.solving_time) == (8, 45)
    assert [len(riddle.tower) for riddle in state.riddles] == [3, 4, 4, 5, 5, 6, 6, 7]
    assert all(real_dictionary(language).word(one.key).featured for one in state.riddles)
    assert len({riddle.tower for riddle in state.riddles}) == 8


@pytest.mark.parametrize(
    ("seconds", "points"), [(0, 20), (0.1, 19), (22.5, 15), (22.6, 14), (45, 10)]
)
def test_a_right_answer_scores_ten_and_its_share_of_ten_more(clock, seconds, points):
    party = started("Ada")
    clock.wait(seconds=seconds)
    assert f"+{points}" in party.guess("Ada").text
    assert party.scores == [points]


def test_a_wrong_answer_costs_nothing_and_stays_off_the_screen(clock):
    party = started("Ada", "Ben", words=word_set("house"))
    before = party.page()
    assert "Wrong colour" in party.guess("Ada", "ZEBRA").text
    assert party.client(HOST).get(f"/parties/{party.code}/fragment/").text in before
    party.guess("Ada")
    assert party.scores == [20, 0]
    assert "1 of 2 has it" in party.page()
    assert "house" not in (party.page() + party.page("Ben")).lower()


def test_the_round_ends_when_all_have_it_and_shows_the_other_answers(clock):
    party = started("Ada", "Ben", "Cem", words=word_set("cat", "dog", exact=False))
    party.guess("Ada", "ZOO")
    for name, word in (("Ada", "BAT"), ("Ben", "CAT")):
        party.guess(name, word)
    assert party.state.phase == "solving"
    assert ">bat<" not in party.page()
    party.guess("Cem", "bat")
    screen = party.page()
    assert ">cat</h2>" in screen
    assert ">bat<small> ×2" in screen
    assert "ZOO" not in screen


def test_an_offensive_answer_counts_and_is_not_shown():
    party = StoredParty("Ada", "Ben")
    party.deal("ART")
    party.lead("next")
    party.guess("Ada", "ASS")
    party.guess("Ben", "ART")
    assert all(party.scores)
    assert party.state.other_answers == ()


def test_the_round_ends_when_time_is_up(clock):
    party = started("Ada")
    clock.wait(seconds=45.1)
    late = party.guess("Ada")
    assert (late.status_code, late.json()["cause"]) == (409, "round_over")
    assert (party.state.phase, party.scores) == ("reveal", [0])


def test_an_answer_that_came_in_time_counts_though_a_worker_has_ended_the_round(clock):
    party = started("Ada")
    guess = Submission(
        "1", {"type": "guess", "word": party.state.riddle.key}, party.prompt_id("Ada")
    )
    arrived_at = clock.now + timedelta(seconds=40)
    clock.wait(seconds=46)
    deadlines.sweep()
    assert party.state.phase == "reveal"
    playing.act(party.row, account("Ada"), guess, arrived_at)
    assert (party.state.phase, party.scores) == ("reveal", [11])


def test_double_time_given_after_the_reveal_lets_nobody_copy_the_word(clock):
    party = started("Ada")
    clock.wait(seconds=46)
    party.lead("double_time", seat=0)
    assert party.guess("Ada").status_code == 409


def test_an_answer_counts_once_however_often_it_is_sent(clock):
    party = started("Ada", "Ben")
    assert [party.guess("Ada", request_id="one").status_code for _ in range(2)] == [200, 200]
    assert party.guess("Ada").json()["cause"] == "already_solved"
    assert party.scores == [20, 0]


def test_double_time_doubles_the_clock_and_its_bonus(clock):
    party = started("Ada", "Ben")
    party.lead("double_time", seat=1)
    clock.wait(seconds=50)
    assert party.guess("Ada").status_code == 409
    assert party.state.riddle.spelling + "<" not in party.page("Ada")
    party.guess("Ben")
    assert party.scores == [0, 14]


def test_without_the_speed_bonus_every_right_answer_scores_ten():
    party = started("Ada")
    party.lead("adjust", speed_bonus=False)
    party.guess("Ada")
    assert party.scores == [10]


def test_a_pause_stops_the_clock_and_covers_the_tower(clock):
    party = started("Ada")
    clock.wait(seconds=9)
    assert 'class="stone"' in party.page("Ada")
    assert 'class="stone"' not in party.lead("pause") + party.page("Ada")
    clock.wait(hours=1)
    assert party.guess("Ada").json()["code"] == "party_paused"
    party.lead("resume")
    party.guess("Ada")
    assert party.scores == [18]


def test_a_long_outage_pauses_the_round_where_it_stood(clock):
    party = started("Ada")
    clock.wait(seconds=9)
    outages.keep_pulse()
    clock.wait(minutes=5)
    assert "Paused" in party.page()
    party.lead("resume")
    party.guess("Ada")
    assert party.scores == [18]
    party.lead("next")
    clock.wait(seconds=25)
    outages.keep_pulse()
    clock.wait(seconds=25)
    assert "0 of 1 had it" in party.page()


def test_a_party_can_run_by_itself_to_the_podium(clock):
    party = started("Ada", rounds=2)
    party.lead("adjust", runs_by_itself=True)
    steps = []
    for _ in range(2):
        party.guess("Ada")
        steps.append(party.state.step)
        clock.wait(seconds=13)
        deadlines.sweep()
        steps.append(party.state.step)
    assert steps == ["1-1-reveal", "1-2-solving", "1-2-reveal", "1-2-finished"]
    assert "Ada won" in party.page()


def test_moving_on_twice_skips_nothing():
    party = started("Ada")
    party.guess("Ada")
    step, again = party.state.step, {"request_id": "one"}
    for fields, status in ((again, 200), (again, 200), ({}, 409)):
        assert party.send(HOST, {"type": "next"}, prompt_id=step, **fields).status_code == status
    assert party.state.step == "1-2-solving"


def test_playing_again_keeps_the_room_and_deals_new_words():
    party = started("Ada", "Ben", rounds=1)
    first = party.state.riddles
    party.lead("double_time", seat=1)
    party.guess("Ada")
    party.lead("end_round")
    assert 'class="podium"' in party.lead("next")
    party.lead("play_again")
    state = party.state
    assert (state.phase, party.scores, state.present) == ("open", [0, 0], [0, 1])
    assert state.players[1].double_time
    assert state.riddles != first


def test_equal_scores_share_a_step_of_the_podium(clock):
    party = started("Ada", "Ben", "Cem", "Dot")
    party.guess("Ada")
    party.guess("Ben")
    clock.wait(seconds=9)
    party.guess("Cem")
    screen = party.lead("finish")
    assert "First place is shared" in screen
    assert "You share first place" in party.page("Ben")
    assert [screen.count(f'data-place="{place}"') for place in (1, 2, 3, 4)] == [1, 0, 1, 0]


def test_hidden_standings_show_on_no_screen_and_no_phone():
    party = started("Ada", rounds=1)
    party.guess("Ada")
    assert "Place 1" in party.page("Ada")
    assert 'class="standings"' in party.page()
    assert 'class="standings"' not in party.lead("adjust", standings_hidden=True)
    assert "Together you cracked 1 tower" in party.lead("next")
    assert "Place 1" not in party.page("Ada")


def test_a_sets_own_word_counts_and_another_that_fits_is_told_so():
    party = started("Ada", words=word_set("Jaxby: Our cat", "cat"))
    assert party.state.options.rounds == 2
    assert party.state.riddle.tower == ("J", "green", "X", "green", "Y")
    assert "Our cat" in party.page()
    assert "Our cat" in party.page("Ada")
    party.guess("Ada", "jaxby")
    party.lead("next")
    assert "BAT fits too" in party.guess("Ada", "bat").text
    assert party.state.race.of(0).guesses.count == 0


def test_an_answer_moves_no_other_phones_count():
    party = started("Ada", "Ben", "Cem")
    seqs = party.row.match.seats.values_list("seq", flat=True)
    before = list(seqs.all())
    party.guess("Ada")
    party.join("Dot")
    assert list(seqs.all())[:3] == [before[0] + 1, *before[1:]]
