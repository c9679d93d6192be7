from typing import get_args

import pytest
from django.contrib.admin.models import LogEntry
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from accounts.models import User
from games.dictionaries import appeals
from games.dictionaries.editions import current_edition, dictionary_of
from games.kit.refusals import FORMAT_NOTES, SKIP_REASONS
from games.models import Edition
from games.models.appeal import Ruling
from games.models.word_list import EntryPart, WordList
from games.tasks.word_lists import work_off
from games.words.list_entries import PARTS
from games.words.list_formats import Note
from games.words.word_lists import Reason
from puzzles.desk.editors import appoint

QUEUE = "/admin/games/appeal/"
RULING = {"language": "en", "word": "blorp", "verdict": "accept"}


@pytest.fixture
def editor(client, db):
    user = User.objects.create_user("edith")
    appoint(user)
    client.force_login(user)
    return client


@pytest.fixture
def appeal(db):
    player = User.objects.create_user("secretive")
    return appeals.appeal(player, current_edition("en"), "BLORP", "missing")


def upload(client, content, mode="add"):
    data = {"file": SimpleUploadedFile("club.csv", content), "language": "en", "mode": mode}
    return client.post("/admin/games/wordlist/add/", data)


def accepted():
    return dictionary_of(current_edition("en")).accepted


def test_an_editor_rules_from_the_queue_without_learning_who_asked(editor, appeal):
    page = editor.get(QUEUE).text
    assert "BLORP" in page
    assert "secretive" not in page
    assert editor.get(f"{QUEUE}{appeal.pk}/change/").status_code == 404
    assert "No appeal is waiting" in editor.post(QUEUE, RULING, follow=True).text
    assert LogEntry.objects.get().object_repr == "BLORP: Accept"
    for model, row in (("ruling", Ruling.objects.get()), ("edition", current_edition("en"))):
        assert "BLORP" in editor.get(f"/admin/games/{model}/").text
        assert "BLORP" in editor.get(f"/admin/games/{model}/{row.pk}/change/").text


def test_a_ruling_on_no_word_says_why(editor):
    assert "A word has 2 to 80 letters" in editor.post(QUEUE, RULING | {"word": "x-ray"}).text


def test_other_staff_can_neither_see_nor_rule(client, db):
    client.force_login(User.objects.create_user("sam", is_staff=True))
    assert client.get(QUEUE).status_code == client.post(QUEUE, RULING).status_code == 403
    assert upload(client, b"blorp").status_code == 403


def test_an_account_with_appeals_can_still_be_deleted(admin_client, appeal):
    admin_client.post(f"/admin/accounts/user/{appeal.user_id}/delete/", {"post": "yes"})
    assert not User.objects.filter(username="secretive").exists()


def test_an_upload_is_previewed_and_imported_once_confirmed(editor, appeal):
    address = upload(editor, "word;points\r\nblorp;1\r\nhouse;2\r\n<x>;3\r\n".encode("utf-16")).url
    assert "Refresh" in editor.get(address)
    work_off()
    page = editor.get(address).text
    for shown in ("New words: 1", "BLORP", "Check line 1", "&lt;x&gt;;3", "not a Latin letter"):
        assert shown in page
    assert "BLORP" not in accepted()
    editor.post(address, {"import": ""})
    work_off()
    assert "BLORP" in accepted()
    appeal.refresh_from_db()
    assert (appeal.outcome, bytes(WordList.objects.get().content)) == ("upheld", b"")
    assert "dealt with" in editor.post(address, {"import": ""}, follow=True).text


@pytest.mark.parametrize(
    ("content", "cause"), [(b"cat\ndog", "Tagesrätsel brauchen 22"), (b"# 123", "kein Wort")]
)
def test_a_refused_list_says_why_in_the_editors_language(editor, content, cause):
    address = upload(editor, content, "replace").url
    work_off()
    assert cause in editor.get(address, headers={"accept-language": "de"}).text
    editor.post(address, {"import": ""})
    work_off()
    assert Edition.objects.count() == 1


@pytest.mark.parametrize(
    ("size", "filling", "cause"),
    [(50 * 2**20 + 1, b"a", "larger than 50 MB"), (1_200_001, b"\n", "1.2 million lines")],
)
def test_an_oversized_file_is_refused_by_the_form(editor, size, filling, cause):
    assert cause in upload(editor, filling * size).text
    assert not WordList.objects.exists()


def test_every_fault_of_a_file_has_words():
    assert set(get_args(Note)) == set(FORMAT_NOTES)
    assert list(PARTS) == EntryPart.values
    assert set(get_args(Reason)) == set(SKIP_REASONS)


def test_a_spelling_with_other_letters_is_no_ruling_on_another_word(editor, appeal):
    assert 'name="appealed" value="BLORP"' in editor.get(QUEUE).text
    page = editor.post(QUEUE, RULING | {"appealed": "BLORP", "word": "blurp"}).text
    assert "has other letters than BLORP" in page
    assert not Ruling.objects.exists()
    editor.post(QUEUE, RULING | {"appealed": "BLORP", "word": "Blórp"})
    assert "BLORP" in accepted()


def test_an_unclear_list_waits_until_the_editor_says_how_to_read_it(editor):
    address = upload(editor, b"blorp, cat, dog\nhen, pig, glorp\n").url
    work_off()
    page = editor.get(address).text
    assert "several words each" in page
    assert "3: dog · glorp" in page
    assert "dealt with" in editor.post(address, {"import": ""}, follow=True).text

    editor.post(address, {"read": "", "column": "3", "part": "word"})
    work_off()
    page = editor.get(address).text
    assert "Column 3 · The word" in page
    assert 'name="choice" value="3word"' in page

    editor.post(address, {"read": "", "column": "", "part": "all"})
    work_off()
    from_an_older_tab = {"import": "", "choice": "3word"}
    assert "dealt with" in editor.post(address, from_an_older_tab, follow=True).text
    editor.post(address, {"import": "", "choice": "all"})
    work_off()
    assert {"BLORP", "GLORP"} == {word for word in ("BLORP", "GLORP") if word in accepted()}


def test_importing_with_another_column_chosen_shows_that_column_first(editor):
    address = upload(editor, b"word,plural\nblorp,blorps\nglorp,glorps\n").url
    work_off()
    second_column = {"import": "", "column": "2", "part": "word"}
    assert "Nothing is imported yet" in editor.post(address, second_column, follow=True).text
    work_off()
    assert "Column 2 · The word" in editor.get(address).text
    editor.post(address, second_column | {"choice": "2word"})
    work_off()
    assert ("BLORPS" in accepted(), "BLORP" in accepted()) == (True, False)


@pytest.mark.parametrize(
    ("language", "typed", "offered"),
    [
        ("de", [" Bärchenküßchen "], "Bärchenküßchen"),
        ("de", ["BÄRCHENKÜẞCHEN"], "Bärchenküßchen"),
        ("de", ["blo\u0308rp"], "Blörp"),
        ("de", ["BLOERP", "bloerp", "blörp"], "Blörp"),
        ("de", ["Blößü", "Blössü", "BLÖSSÜ"], "Blössü"),
        ("de", ["blo" + "\u0301" * 200 + "rp"], "Blorp"),
        ("en", ["BLORPÉ"], "blorpé"),
    ],
)
def test_the_queue_offers_the_spelling_that_players_typed(editor, language, typed, offered):
    address = reverse("send_appeal", args=[current_edition(language).pk])
    for word in typed:
        sent = Client().post(address, {"word": word, "claim": "missing"}, "application/json")
        assert sent.status_code == 200
    assert f'name="word" value="{offered}"' in editor.get(QUEUE).text


def test_an_appeal_without_a_spelling_offers_its_key(editor, appeal):
    assert 'name="word" value="blorp"' in editor.get(QUEUE).text


@pytest.mark.parametrize(("content", "is_known"), [(b"house\ncat", True), (b"house\nblorp", False)])
def test_a_preview_says_why_no_word_is_new(editor, content, is_known):
    address = upload(editor, content).url
    work_off()
    assert ("were read count already" in editor.get(address).text) == is_known
