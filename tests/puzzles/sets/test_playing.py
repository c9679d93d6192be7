import json
import re

import pytest
from django.test import Client

from accounts.guests.merging import merge_guest
from accounts.models import User
from accounts.privacy.deletion import delete_player
from games.api import tokens
from games.rules import codec
from puzzles.models import Attempt, PuzzleSet, SetRun, StreakSpan
from puzzles.rules.sets import Entry
from tests.puzzles.sets.pages import GIVE_UP, HINT, act, card, make_set, play, text_of
from tests.support.matches import account, client_of, post_json


def test_a_visitor_is_told_who_sees_the_results_gives_a_name_and_plays(maker, client):
    made = make_set(maker)
    told = "Inge will see your name and how you do on each word."
    assert told in client.get(made.get_absolute_url()).text
    assert not User.objects.filter(is_guest=True).exists()
    page = client.post(made.get_absolute_url(), {"nickname": "Opa Kurt"}, follow=True)
    assert "Frozen water" in page.text
    assert told in page.text
    assert "Perfect! 13 of 13" in text_of(play(client, made, "ice", "SLED", "Jacket"))
    assert "Opa Kurt" in maker.get(f"/sets/{made.pk}/results/").text
    assert (Attempt.objects.count(), StreakSpan.objects.count()) == (0, 0)


def test_another_word_that_fits_is_told_so_and_costs_nothing(maker, ben):
    made = make_set(maker, "Eis\nBär", language="de")
    assert "DIR fits too, but another word is meant" in play(ben, made, "dir").text
    assert card(ben, made).view["guesses_left"] == 40
    assert "first try" in play(ben, made, "eis", "baer").text
    done = card(ben, made).view["done"]
    assert [(one["word"], one["tries"]) for one in done] == [("Eis", 1), ("Bär", 1)]


def test_any_word_that_fits_counts_if_the_maker_says_so(maker, ben):
    made = make_set(maker, "Eis\nInge", language="de", exact=None)
    assert "Your word: dir" in play(ben, made, "dir").text
    assert play(ben, made, "inge").context["card"].score == 7


def test_the_box_has_no_limit_and_plain_letters_cost_no_hint(maker, ben):
    made = make_set(maker, "jacket\nstresstests")
    assert card(ben, made).view["tower"] == ["J", "green", "green", "blue", "yellow", "pink"]
    assert "Letter 1 is given: it is J." in play(ben, made, "packet").text
    assert "Wrong colour at stone 2" in play(ben, made, "jocket").text
    assert "JABKET has the right colours" in play(ben, made, "jabket").text
    assert "The word begins with JA." in play(ben, made, HINT).text
    assert play(ben, made, HINT, HINT, HINT).context["view"]["hint"] == "JACKE"
    assert act(ben, made, HINT).json()["code"] == "hint_limit"
    assert play(ben, made, "jacket", "stresstests").context["card"].score == 2 + 11


def test_a_repeated_request_counts_once(maker, ben):
    made = make_set(maker)
    body = {"request_id": "1", "prompt_id": card(ben, made).prompt_id, "action": GIVE_UP}
    for _ in range(2):
        assert "The word was “ice”" in post_json(ben, f"/sets/{made.pk}/actions/", body).text
    assert card(ben, made).view["number"] == 2


@pytest.mark.parametrize("exact", ["on", None])
def test_swapping_the_words_changes_nothing_that_a_player_sees(maker, exact):
    """Each pair has the same tower, and the first two the same first letter."""
    made = make_set(maker, "ice\ncat: A pet\nKim", exact=exact)
    swapped = [Entry("ICE", "ice"), Entry("CAR", "car", "A pet"), Entry("LIL", "Lil")]

    def everything_seen():
        user = account("Ben")
        client, seen = client_of(user), []
        bearer = {"authorization": f"Bearer {tokens.issue(user, 'test')}"}
        for action in ("ice", "dog", "cbs", "cats", HINT, HINT, HINT):
            seen.append(act(client, made, action).text)
            seen.append(client.get(f"/api/v1/sets/{made.pk}", headers=bearer).text)
        for part in ("", "report/", "worksheet/?bank=on&answers=on"):
            seen += [one.get(f"/sets/{made.pk}/{part}").text for one in (client, Client())]
        seen.append(str(json.loads(client.get("/profile/export.json").getvalue())["set_runs"]))
        SetRun.objects.all().delete()
        volatile = r'name="csrfmiddlewaretoken" value="\w+"|\d{4}-\d\d-\d\dT[\d:.]+'
        return [re.sub(volatile, "", text) for text in seen]

    before = everything_seen()
    PuzzleSet.objects.update(words=[codec.dump(entry) for entry in swapped])
    assert everything_seen() == before
    assert "A pet" in before[0]


def test_a_tray_hides_a_name_and_can_be_cleared(maker, ben):
    made = make_set(maker, "Inge: Who?\nbirthday", kind="tray")
    opening = ben.get(made.get_absolute_url()).text
    assert "Who?" in opening
    assert "birthday" not in opening.lower()
    line = made.rules.solutions.line
    page = play(ben, made, *({"type": "word", "word": w.word, "path": list(w.path)} for w in line))
    assert "Perfect! 59 of 59" in text_of(page)
    assert "Ben 59 foundfound" in text_of(maker.get(f"/sets/{made.pk}/results/"))


def test_a_guests_run_follows_them_and_the_first_of_two_stays(maker, ben, client):
    both, other = make_set(maker), make_set(maker, "snow")
    play(client, both, GIVE_UP)
    play(ben, both, "ice")
    play(client, other, "snow")
    merge_guest(User.objects.get(is_guest=True), account("Ben"))
    assert (card(ben, both).score, card(ben, other).score) == (0, 4)
    assert SetRun.objects.count() == 2


def test_the_sets_of_a_deleted_maker_are_gone(maker, ben):
    made = make_set(maker)
    play(ben, made, "ice")
    assert b"Slides downhill" in maker.get("/profile/export.json").getvalue()
    delete_player(account("Inge"))
    assert not SetRun.objects.exists()
    assert "deleted or taken down" in ben.get(made.get_absolute_url()).text
