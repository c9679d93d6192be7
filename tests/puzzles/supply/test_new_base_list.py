"""What an update's word list changes, and what it must leave alone."""

import hashlib
from datetime import UTC, datetime, time, timedelta

import pytest

from accounts.models import User
from games.dictionaries import amending, appeals
from games.dictionaries.editions import current_edition, dictionary_of
from games.dictionaries.rulings import rule
from games.lobby import waiting_room
from games.matches import deals
from games.models import Edition, Match
from games.rules.code_stack.actions import GiveUp, GuessWord
from games.rules.stack_spell.actions import Pass, PlayWord
from puzzles.models import Review
from puzzles.play import perfecting
from tests.puzzles.samples import CAT, MONDAY, WORDS, play, stored, towers_of, tray_of
from tests.support.refusals import refused

# CAT has gone, and CCT, which has the same colours, has come.
NEW_WORDS = ["CCT", "DOG", "TAC", *WORDS[1:]]


@pytest.fixture(autouse=True)
def _monday(db, set_clock, monkeypatch):
    set_clock(datetime.combine(MONDAY, time(9), UTC))
    monkeypatch.setattr(amending, "_checks", [])


def test_every_edition_keeps_its_words_and_rulings_carry_over(update):
    plain, amended = current_edition("en"), rule("en", "blorp", "accept").edition
    update.ship(NEW_WORDS)
    listed = [
        {key for key in ("CAT", "CCT", "BLORP") if key in dictionary_of(edition).accepted}
        for edition in (plain, amended, current_edition("en"))
    ]
    assert listed == [{"CAT"}, {"CAT", "BLORP"}, {"CCT", "BLORP"}]


def test_published_towers_keep_their_words(update, player):
    puzzle = stored(towers_of())
    update.ship(NEW_WORDS)
    amending.follow_up()
    assert [play(puzzle, player, GuessWord(word)).score for word in ("CCT", "CAT")] == [0, 3]


def test_a_published_tray_keeps_its_words_and_its_line(update, player):
    puzzle = stored(tray_of())
    update.ship(NEW_WORDS)
    with refused("not_a_word", word="TAC", cause="word_added_since"):
        play(puzzle, player, PlayWord("TAC", (2, 1, 0)))
    assert play(puzzle, player, CAT, Pass()).score == 4
    perfecting.act(puzzle, player, prompt_id="0", request_id="one", action=GiveUp())
    assert [step.haul.word for step in perfecting.look(puzzle, player).line] == ["CAT", "DOG"]


def test_a_running_match_is_dealt_again_as_it_was_promised(update, player):
    match = waiting_room.create(player, waiting_room.Setup("stack_spell", "en", 2))
    waiting_room.join(match.pk, User.objects.create_user("bob"), match.invite)
    update.ship(NEW_WORDS)
    match = Match.objects.get()
    assert hashlib.sha256(deals.disclosure(match).encode()).hexdigest() == match.deal_hash


def test_stocked_puzzles_are_checked_again_and_appeals_are_met(update, player):
    sound = stored(towers_of("DOG", *WORDS[1:]), MONDAY + timedelta(days=5))
    broken = stored(towers_of(), MONDAY + timedelta(days=6))
    appeal = appeals.appeal(player, sound.edition, "CCT", "missing")
    amending.follow_up()
    update.ship(NEW_WORDS)
    amending.follow_up()
    for row in (sound, broken, appeal):
        row.refresh_from_db()
    assert (sound.edition, broken.review) == (current_edition("en"), Review.REJECTED)
    assert (sound.edition.number, appeal.outcome) == (2, "upheld")


def test_two_releases_side_by_side_add_one_edition_between_them(update):
    current_edition("en")
    update.ship(NEW_WORDS)

    def take_turns():
        for run in [update.run_new_release, update.run_old_release] * 3:
            run()
            yield current_edition("en").number

    assert list(take_turns()) == [2, 1] * 3
    assert rule("en", "blorp", "accept").edition.number == 3
    assert list(take_turns()) == [4, 3] * 3
    assert Edition.objects.count() == 4
