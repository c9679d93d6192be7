import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from puzzles.models import PuzzleSet
from tests.puzzles.sets.pages import WINTER, card, fields, make_set, play, text_of
from tests.support.matches import account, client_of, post_json


def test_pasted_words_give_a_link_and_a_qr_code_at_once(maker):
    page = maker.post("/sets/new/", fields(), follow=True)
    made = PuzzleSet.objects.get()
    assert f'value="http://testserver/sets/{made.pk}/"' in page.text
    assert "<svg" in page.text.partition("QR code of the link")[2]
    assert "Winter › 3 words · 0 players" in text_of(maker.get("/sets/"))


def test_the_preview_shows_the_towers_and_the_faults_and_stores_nothing(maker):
    page = maker.post("/sets/preview/", fields("jam\nice cream\nsled"))
    assert '<i data-colour="J">J</i><i data-colour="green">A</i>' in page.text
    assert "“ice cream”: More than one word." in page.text
    assert not PuzzleSet.objects.exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"text": "snow\nx"}, "“x”: Fewer than two letters."),
        ({"text": "\n".join(f"w{a}{b}" for a in "abcd" for b in "klmnopqr")}, "this list has 32"),
        ({"text": "snow\nox", "kind": "tray"}, "OX does not have three to nine letters"),
        ({"text": "jazzy", "kind": "tray"}, "the tiles lack"),
        ({"title": "Fuck winter"}, "offensive word"),
        ({"text": "snow: fucking cold"}, "Its clue holds an offensive word"),
    ],
)
def test_a_refusal_names_the_cause_and_keeps_what_was_typed(maker, change, cause):
    page = maker.post("/sets/new/", fields(**change))
    assert cause in page.text
    assert f"{fields(**change)['text']}</textarea>" in page.text
    assert not PuzzleSet.objects.exists()


def test_a_files_words_join_the_typed_ones_in_the_text_box(maker):
    file = SimpleUploadedFile("words.csv", "Wort;Hinweis\nBär;brummt\nA;kurz".encode("cp1252"))
    page = maker.post("/sets/new/", fields("Eis", language="de", file=file))
    assert "Eis\nBär: brummt\nA;kurz</textarea>" in page.text
    assert "Fewer than two letters" in page.text


def test_a_title_line_is_left_out_and_the_maker_is_told(maker):
    page = maker.post("/sets/new/", fields("Winter words\nice\nsled"), follow=True)
    assert "Left out: “Winter words”: A title, header or total." in page.text


def test_a_form_sent_twice_makes_one_set(maker):
    assert make_set(maker, request_id="1") == make_set(maker, request_id="1")
    assert make_set(maker, "snow", request_id="1").entries[0].key == "SNOW"


def test_the_limit_of_sets_is_stated(maker, monkeypatch):
    monkeypatch.setattr("puzzles.sets.making.MAX_SETS", 1)
    make_set(maker)
    assert "You have 1 sets, which is the limit" in maker.post("/sets/new/", fields()).text


def test_until_someone_else_has_played_the_words_change_in_place(maker, ben):
    made = make_set(maker)
    play(maker, made, "ice")
    before = card(ben, made)
    maker.post(f"/sets/{made.pk}/edit/", fields("snow"))
    assert [entry.key for entry in PuzzleSet.objects.get().entries] == ["SNOW"]
    assert card(maker, made).status == "new"
    assert card(ben, made).seq > before.seq
    stale = {"request_id": "1", "prompt_id": before.prompt_id, "action": {"type": "give_up"}}
    assert post_json(ben, f"/sets/{made.pk}/actions/", stale).status_code == 409


def test_once_played_other_words_make_a_copy_and_a_corrected_clue_does_not(maker, ben):
    made = make_set(maker)
    play(ben, made, "ice")
    maker.post(f"/sets/{made.pk}/edit/", fields(WINTER.replace("Slides", "Glides"), title="Cold"))
    assert card(ben, made).view["clue"] == "Glides downhill"
    page = maker.post(f"/sets/{made.pk}/edit/", fields("snow"), follow=True)
    assert "This is a copy" in page.text
    assert (card(ben, made).title, card(ben, made).score) == ("Cold", 3)
    assert PuzzleSet.objects.exclude(pk=made.pk).get().entries[0].key == "SNOW"


def test_copying_fills_the_form_and_deleting_ends_the_link(maker, ben):
    made = make_set(maker)
    assert f"{WINTER}</textarea>" in maker.get("/sets/new/", {"copy": made.pk}).text
    assert ben.get("/sets/new/", {"copy": made.pk}).status_code == 404
    play(ben, made, "ice")
    for _ in range(2):
        assert maker.post(f"/sets/{made.pk}/delete/").url == "/sets/"
    assert ben.get(f"/sets/{made.pk}/").status_code == 404


def test_a_german_word_that_is_rude_only_in_english_is_welcome(db):
    client = client_of(account("Hanna"))
    made = make_set(
        client, "dick: nicht dünn\ndünn: nicht dick", title="Dick und dünn", language="de"
    )
    assert [entry.key for entry in made.entries] == ["DICK", "DUENN"]
