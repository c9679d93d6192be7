from datetime import timedelta

import pytest

from puzzles.generators import composed_trays
from puzzles.models import Job, Puzzle
from puzzles.supply import jobs
from tests.puzzles.desk.pages import CALENDAR, text_of
from tests.puzzles.desk.stock import OTHER_WORDS, SUNDAY, TUESDAY, logged, reloaded, towers_on
from tests.puzzles.samples import MONDAY, WORDS


def compose(desk, kind, **fields):
    fields = {"language": "en", "day": MONDAY, **fields}
    return desk.post(f"{CALENDAR}add/?kind={kind}", fields, follow=True)


def typed(words):
    return {f"word{height}": word for height, word in enumerate(words, start=3)}


def test_five_words_replace_the_days_towers(desk):
    old = towers_on(MONDAY, *OTHER_WORDS)
    compose(desk, "towers", **typed(f" {word.lower()}" for word in WORDS), theme="Home", note="Hi")
    new = reloaded(old)
    assert new.rules.solutions.words == WORDS
    assert (new.theme, new.note, new.review) == ("Home", "Hi", "approved")
    assert logged() == [f"Composed: {', '.join(WORDS)}"]


def test_a_saved_puzzle_leads_on_through_the_week_with_its_theme(desk):
    saved = compose(desk, "towers", **typed(WORDS), theme="Ice & snow")
    form = desk.get(saved.context["next_to_compose"]).context["form"]
    assert (form.kind, form["day"].value(), form["theme"].value()) == ("tray", MONDAY, "Ice & snow")

    waiting = compose(desk, "tray", words="snow", theme="Ice & snow")
    jobs.work_off()
    saved = desk.get(waiting.request["PATH_INFO"], follow=True)
    assert "Your tray is saved" in saved.text
    tuesday = towers_on(MONDAY + timedelta(days=1), *OTHER_WORDS).date
    form = desk.get(saved.context["next_to_compose"]).context["form"]
    assert form.kind == "towers"
    assert (form["day"].value(), form["theme"].value()) == (tuesday, "Ice & snow")


def test_german_words_are_measured_after_folding(desk):
    words = ["Eis", "Bär", "Blume", "Garten", "Grüße"]
    compose(desk, "towers", language="de", **typed(words))
    assert Puzzle.objects.get().composed_of == ["EIS", "BAER", "BLUME", "GARTEN", "GRUESSE"]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"word3": "joy"}, "no stone for J"),
        ({"word3": "cats"}, "needs 3 letters, not 4"),
        ({"word3": "c4t"}, "letters only"),
        ({"word3": "ccr"}, "CCR is not in the dictionary"),
        ({"word3": "tit"}, "TIT is marked as offensive"),
        ({"word6": "stress"}, "5 × pink"),
        ({"word6": "london"}, "LONDON is a proper name"),
        ({"word7": ""}, "required"),
        ({"day": SUNDAY}, "frozen"),
        ({"language": "xx"}, "valid choice"),
    ],
)
def test_towers_that_will_not_do_are_not_saved_and_the_form_says_why(desk, fields, reason):
    page = text_of(compose(desk, "towers", **typed(WORDS) | fields, theme="Still here"))
    assert reason in page
    assert 'value="Still here"' in page
    assert not Puzzle.objects.exists()


def test_earlier_composed_work_is_replaced_only_on_purpose(desk):
    old = towers_on(MONDAY, *OTHER_WORDS, composed_of=OTHER_WORDS)
    assert "already has a composed puzzle: ICE" in text_of(compose(desk, "towers", **typed(WORDS)))
    assert reloaded(old).content == old.content
    compose(desk, "towers", **typed(WORDS), replace="on")
    assert reloaded(old).composed_of == list(WORDS)


def test_a_tray_is_built_in_the_background_around_the_words(desk):
    waiting = compose(desk, "tray", words="snow, winter;gift snow", theme="Cold")
    assert "Looking for a perfect line" in text_of(waiting)
    assert not Puzzle.objects.exists()
    jobs.work_off()
    puzzle = desk.get(waiting.request["PATH_INFO"], follow=True).context["puzzle"]
    assert {"SNOW", "WINTER", "GIFT"} <= {move.word for move in puzzle.rules.solutions.line}
    assert (puzzle.date, puzzle.theme, puzzle.review) == (MONDAY, "Cold", "approved")


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (",", "one to six"),
        ("one two three four five six seven", "one to six"),
        ("at", "three to nine"),
        ("snow blorp", "BLORP is not in the dictionary"),
        ("tit", "marked as offensive"),
        ("jazz", "the tiles lack J, Z, Z"),
        ("happy copy", "For all these words together"),
        ("education standard question learning", "too few for the length bonuses"),
    ],
)
def test_words_that_no_tray_can_hold_are_refused_at_once(desk, words, reason):
    assert reason in text_of(compose(desk, "tray", words=words))
    assert not Job.objects.exists()


def test_a_search_that_fails_gives_the_form_back_with_the_reason(desk, monkeypatch):
    monkeypatch.setattr(composed_trays, "MAX_LINES", 0)
    waiting = compose(desk, "tray", words="snow", theme="Cold")
    jobs.work_off()
    page = text_of(desk.get(waiting.request["PATH_INFO"]))
    assert "No perfect line was found" in page
    assert 'value="SNOW"' in page
    assert 'value="Cold"' in page
    assert not Puzzle.objects.exists()


def test_the_tick_to_replace_one_day_does_not_replace_another(desk):
    towers_on(MONDAY, composed_of=WORDS)
    other = towers_on(TUESDAY, *OTHER_WORDS, composed_of=OTHER_WORDS)
    opened = (
        desk.get(f"{CALENDAR}add/?kind=towers&language=en&day={MONDAY}").context["form"].initial
    )
    assert opened["replace"]
    asked = compose(desk, "towers", **opened | {"day": TUESDAY})
    assert "already has a composed puzzle: ICE" in text_of(asked)
    assert reloaded(other).content == other.content
    form = asked.context["form"]
    assert not form["replace"].value()
    compose(desk, "towers", **opened | {"day": TUESDAY, "replaces": form["replaces"].value()})
    assert reloaded(other).composed_of == list(WORDS)


def test_composing_asks_before_it_drops_the_days_theme(desk):
    old = towers_on(MONDAY, *OTHER_WORDS, theme="Advent")
    assert "would be lost: Advent" in text_of(compose(desk, "towers", **typed(WORDS)))
    compose(desk, "towers", **typed(WORDS), theme="Advent")
    assert reloaded(old).composed_of == list(WORDS)


def test_a_rare_word_and_an_offensive_twin_are_warnings_and_no_bar(desk):
    saved = compose(desk, "towers", **typed(["roc", *WORDS[1:3], "winter", WORDS[4]]))
    assert Puzzle.objects.get().concern_count == 2
    assert "Offensive words that fit a tower" in saved.text
    assert "Not common words" in saved.text
