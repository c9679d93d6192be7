from types import SimpleNamespace

from django.contrib.admin.models import ADDITION, LogEntry

from games.dictionaries.editions import current_edition
from games.models import Edition
from games.models.appeal import Ruling
from games.models.failure import Failure
from puzzles.desk import curation
from puzzles.models import Job, Puzzle
from tests.puzzles.desk.stock import (
    DAY,
    NOW,
    OTHER_WORDS,
    SUNDAY,
    Demoted,
    logged,
    new_editor,
    reloaded,
    towers_on,
)
from tests.puzzles.samples import MONDAY
from tests.support.dictionaries import real_dictionary


def test_a_new_edition_moves_replaces_or_flags_each_future_puzzle(db, set_clock, monkeypatch):
    set_clock(NOW)
    editor, old = new_editor(), current_edition("en")
    frozen, sound = towers_on(SUNDAY), towers_on(MONDAY, *OTHER_WORDS)
    unreviewed, approved = towers_on(MONDAY + DAY), towers_on(MONDAY + 2 * DAY, review="approved")
    new = Edition.objects.create(language="en", number=old.number + 1, base=old.base)
    without_lamp = Demoted(real_dictionary("en"), "LAMP")
    monkeypatch.setattr(curation, "dictionary_of", lambda _: without_lamp)
    monkeypatch.setattr(curation, "source_of", lambda _: SimpleNamespace(open=lambda: without_lamp))
    ruling = Ruling.objects.create(language="en", word="LAMP", edition=new)
    LogEntry.objects.log_actions(editor.pk, [ruling], ADDITION, "Ruled")

    for _ in range(2):
        curation.recheck_future(new)

    puzzles = map(reloaded, (frozen, sound, unreviewed, approved))
    assert [(one.edition, one.review, one.flagged) for one in puzzles] == [
        (old, "unreviewed", False),
        (new, "unreviewed", False),
        (old, "rejected", False),
        (old, "approved", True),
    ]
    assert Job.objects.get().date == unreviewed.date
    assert curation.lost_words(approved) == ["LAMP"]
    assert sorted(logged()) == [
        "Flagged after a dictionary change",
        "Rejected after a dictionary change",
        "Ruled",
    ]

    curation.approve(approved, editor)
    assert (reloaded(approved).edition, reloaded(approved).flagged) == (old, False)


def test_a_puzzle_that_cannot_be_checked_holds_up_no_later_one(db, set_clock):
    set_clock(NOW)
    old = current_edition("en")
    broken, sound = towers_on(MONDAY), towers_on(MONDAY + DAY, *OTHER_WORDS)
    Puzzle.objects.filter(pk=broken.pk).update(content={})
    new = Edition.objects.create(language="en", number=old.number + 1, base=old.base)
    curation.recheck_future(new)
    assert (reloaded(broken).edition, reloaded(sound).edition) == (old, new)
    assert Failure.objects.get().subject == f"puzzle {broken.pk}"
