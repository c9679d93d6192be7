from datetime import timedelta

from games.rules.code_stack.actions import GiveUp
from games.rules.stack_spell.actions import Pass
from puzzles.rules.sets import MAX_WORDS, Entry
from puzzles.sets.worksheets import pages_of
from tests.puzzles.desk.stock import NOW, towers_on
from tests.puzzles.samples import play, stored, tray_of
from tests.puzzles.sets.pages import make_set
from tests.support.matches import account


def test_every_page_but_the_last_has_six_to_eight_towers():
    for count in range(1, MAX_WORDS + 1):
        *full, last = pages = pages_of([Entry("ICE", "ice")] * count)
        assert all(6 <= len(page.numbered) <= 8 for page in full)
        assert len(last.numbered) <= 8
        assert [number for page in pages for number, _ in page.numbered] == [*range(1, count + 1)]


def test_only_the_maker_gets_the_word_bank_and_the_answers(maker, ben):
    url = f"/sets/{make_set(maker).pk}/worksheet/?bank=on"
    assert "<span>ice</span> <span>jacket</span> <span>sled</span>" in maker.get(url).text
    assert "<strong>jacket</strong>" in maker.get(url).text
    assert "Slides downhill" in ben.get(url).text
    assert "jacket" not in ben.get(url).text.lower()


def test_a_past_day_prints_and_keeps_its_answers_while_it_can_be_played_on_time(
    ben, client, set_clock
):
    day = NOW.date()
    towers = towers_on(day, "CAT", "LAMP", "HOUSE", "GARDEN", "GIRAFFE")
    tray, url = stored(tray_of(), day), f"/daily/en/worksheet/{day}/"
    set_clock(NOW)
    assert client.get(url).status_code == 404
    play(towers, account("Ben"), *[GiveUp()] * 5)
    play(tray, account("Ben"), Pass())
    set_clock(NOW + timedelta(days=1))
    assert client.get(url).text.count('class="paper-stone"') == 25
    assert "giraffe" not in client.get(url).text.lower()
    assert "giraffe" in ben.get(url).text
    set_clock(NOW + timedelta(days=3))
    assert "giraffe" in client.get(url).text
