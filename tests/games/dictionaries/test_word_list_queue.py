import pytest

from games.dictionaries import word_lists
from games.models.failure import Failure
from games.models.word_list import WordList
from games.words import imports
from tests.puzzles.threads import at_once


def uploaded(content=b"cat\ndog"):
    return WordList.objects.create(name="list.txt", language="en", content=content)


@pytest.fixture
def planned(db, monkeypatch):
    """The files that were planned. Two of them are harmful."""
    files, plan_upload = [], word_lists.plan_upload

    def plan(source, data, *rest):
        files.append(data)
        if harm := {b"raises": ValueError, b"kills": SystemExit}.get(data):
            raise harm
        return plan_upload(source, data, *rest)

    monkeypatch.setattr(word_lists, "plan_upload", plan)
    return files


def test_overlapping_workers_plan_a_list_once(transactional_db, planned):
    uploaded()
    at_once(*[word_lists.work_off] * 4)
    assert len(planned) == 1
    assert WordList.objects.values_list("stage", "due_at").get() == ("preview", None)


def test_a_list_that_raises_stops_no_other_and_is_refused_in_the_end(planned, clock):
    bad, good = uploaded(b"raises"), uploaded()
    clock.wait(minutes=1)
    word_lists.work_off()
    word_lists.work_off()
    assert planned == [b"raises", b"cat\ndog"]
    for _ in range(5):
        clock.wait(minutes=1)
        word_lists.work_off()
    assert dict(WordList.objects.values_list("pk", "stage")) == {
        bad.pk: "refused",
        good.pk: "preview",
    }
    assert planned.count(b"raises") == 3
    assert Failure.objects.get().subject == str(bad.pk)


def test_a_list_that_kills_its_worker_has_a_last_attempt(planned, clock):
    uploaded(b"kills")
    for _ in range(3):
        clock.wait(minutes=6)
        with pytest.raises(SystemExit):
            word_lists.work_off()
        word_lists.work_off()  # It is still leased.
    clock.wait(minutes=6)
    word_lists.work_off()
    assert WordList.objects.get().problem["code"] == "out_of_room"


@pytest.mark.parametrize(("mode", "code"), [("add", "too_varied"), ("replace", "too_few_towers")])
def test_a_long_list_that_cannot_be_used_is_refused_before_it_is_planned(
    db, monkeypatch, mode, code
):
    monkeypatch.setattr(imports, "LONG_LIST", 1)
    monkeypatch.setattr(imports, "MAX_ROWS", 5)
    monkeypatch.delattr(imports, "plan_import")
    WordList.objects.create(name="list.txt", language="en", mode=mode, content=b"blorp\nglimf")
    word_lists.work_off()
    assert WordList.objects.get().problem["code"] == code
