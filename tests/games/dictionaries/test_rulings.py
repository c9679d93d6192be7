from functools import partial

import pytest

from accounts.guests.merging import merge_guest
from accounts.models import User
from games.dictionaries import amending, appeals
from games.dictionaries.editions import current_edition, dictionary_of
from games.dictionaries.rulings import queue, rule
from games.models import Edition
from games.models.appeal import Appeal, Ruling
from games.rules.errors import Illegal
from games.words import source as sources
from tests.puzzles.threads import at_once

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _no_trial(monkeypatch):
    """Dealing a tray takes a second, and the puzzles' own tests cover it."""
    monkeypatch.setattr(amending, "_checks", [])


def now(key, language="en"):
    return dictionary_of(current_edition(language)).word(key)


def ask(name, key, claim="missing", edition=None):
    user, _ = User.objects.get_or_create(username=name)
    return appeals.appeal(user, edition or current_edition("en"), key, claim)


def test_a_ruling_makes_a_new_edition_and_leaves_the_old_one_alone():
    old = current_edition("de")
    ruling = rule("de", "Blörp", "accept")
    assert (ruling.word, ruling.edition.number) == ("BLOERP", 2)
    word = now("BLOERP", "de")
    assert (word.spellings, word.needs_umlaut, word.common) == (("Blörp",), True, False)
    assert "BLOERP" not in dictionary_of(old).accepted


def test_an_edition_is_rebuilt_from_the_database_and_then_needs_no_query(
    settings, tmp_path, django_assert_num_queries
):
    first = rule("en", "blorp", "accept").edition
    rule("en", "blorp", "remove")
    settings.CACHE_DIR = tmp_path
    sources._open.clear()
    assert "BLORP" in dictionary_of(first).accepted
    with django_assert_num_queries(0):
        assert "CAT" in dictionary_of(first).accepted
    assert now("BLORP") is None


@pytest.mark.parametrize("verdict", ["obscure", "offensive"])
def test_marking_an_unlisted_word_does_not_add_it(verdict):
    appeal = ask("ada", "BLORP")
    assert rule("en", "blorp", verdict).edition
    assert rule("en", "blorp", verdict).edition is None
    appeal.refresh_from_db()
    assert (now("BLORP"), appeal.outcome) == (None, "declined")


def test_accepting_a_word_upholds_an_appeal_that_was_declined_before():
    appeal = ask("ada", "BLORP")
    rule("en", "blorp", "decline", "Never heard of it.")
    Appeal.objects.update(seen=True)
    ruling = rule("en", "blorp", "accept")
    appeal.refresh_from_db()
    assert (appeal.outcome, appeal.ruling, appeal.seen) == ("upheld", ruling, False)


@pytest.mark.parametrize("verdict", ["obscure", "offensive", "remove"])
def test_accepting_a_word_undoes_any_ruling_against_it(verdict):
    before = now("HOUSE")
    rule("en", "house", verdict)
    assert "HOUSE" not in dictionary_of(current_edition("en")).common
    rule("en", "house", "accept")
    assert now("HOUSE") == before
    assert "HOUSE" in dictionary_of(current_edition("en")).common


@pytest.mark.parametrize(
    ("word", "verdict"), [("house", "accept"), ("blorp", "remove"), ("blorp", "decline")]
)
def test_a_ruling_that_changes_no_word_makes_no_edition(word, verdict):
    assert rule("en", word, verdict).edition is None
    assert Edition.objects.count() == 1


def test_a_ruling_that_fails_a_check_changes_nothing():
    def refuse(dictionary):
        raise Illegal("no_daily_tray")

    amending.require_of_editions(refuse)
    ask("ada", "HOUSE", "not_a_word")
    with pytest.raises(Illegal):
        rule("en", "house", "remove")
    assert (Edition.objects.count(), Ruling.objects.count(), len(queue())) == (1, 0, 1)


@pytest.mark.django_db(transaction=True)
def test_two_rulings_at_once_both_hold():
    current_edition("en")
    at_once(*(partial(rule, "en", word, "accept") for word in ("blorp", "blurp")))
    assert now("BLORP")
    assert now("BLURP")


def test_the_queue_has_the_most_asked_first_and_counts_a_player_once():
    for name, key in [("ada", "BLORP")] * 3 + [("ada", "SNARP"), ("bob", "SNARP")]:
        ask(name, key)
    assert [(row["word"], row["asked"]) for row in queue()] == [("SNARP", 2), ("BLORP", 1)]


@pytest.mark.parametrize(
    ("verdict", "upheld"),
    [
        ("decline", set()),
        ("obscure", {"obscure"}),
        ("offensive", {"obscure", "offensive"}),
        ("remove", {"obscure", "offensive", "not_a_word"}),
    ],
)
def test_a_verdict_upholds_the_claims_that_it_meets(verdict, upheld):
    for claim in ("obscure", "offensive", "not_a_word"):
        ask(claim, "HOUSE", claim)
    rule("en", "house", verdict)
    assert {one.claim for one in Appeal.objects.filter(outcome="upheld")} == upheld
    assert not queue()


def test_a_declined_word_returns_to_the_queue_only_for_another_player():
    ask("ada", "BLORP")
    rule("en", "blorp", "decline")
    assert (ask("ada", "BLORP").outcome, len(queue())) == ("declined", 0)
    assert (ask("bob", "BLORP").outcome, len(queue())) == ("open", 1)


def test_an_appeal_from_an_older_edition_is_upheld_at_once():
    old = current_edition("en")
    rule("en", "blorp", "accept")
    assert ask("ada", "BLORP", edition=old).outcome == "upheld"


def test_a_guests_appeals_follow_them_without_doubling():
    guest = ask("guest", "BLORP").user
    ask("guest", "SNARP")
    account = ask("ada", "BLORP").user
    User.objects.filter(pk=guest.pk).update(is_guest=True)
    merge_guest(guest, account)
    assert sorted(Appeal.objects.values_list("word", "user")) == [
        ("BLORP", account.pk),
        ("SNARP", account.pk),
    ]


def test_an_editor_moves_a_word_through_the_tiers():
    def tiers(verdict):
        rule("en", "blorp", verdict)
        return now("BLORP").common, now("BLORP").featured_base

    assert tiers("featured") == (True, True)
    assert rule("en", "blorp", "featured").edition is None
    assert tiers("common") == (True, False)
    assert tiers("accept") == (False, False)


def test_a_word_that_the_base_list_calls_offensive_cannot_be_featured():
    with pytest.raises(Illegal, match="offensive"):
        rule("en", "tit", "featured")
