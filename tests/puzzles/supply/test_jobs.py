from datetime import timedelta

import pytest

from games.kit.child_process import Interrupted
from puzzles.desk import curation
from puzzles.models import Job, Puzzle
from puzzles.supply import jobs, shelf
from puzzles.supply.composing import Composition
from puzzles.tasks import run_jobs
from tests.puzzles.desk.stock import DAY, NOW, logged, new_editor, reloaded, towers_on
from tests.puzzles.samples import MONDAY
from tests.puzzles.threads import at_once


@pytest.fixture
def editor(db, set_clock):
    set_clock(NOW)
    return new_editor()


def failing(error):
    def fail(*_, **__):
        raise error

    return fail


def test_an_idle_run_costs_one_query(db, django_assert_num_queries):
    with django_assert_num_queries(1):
        run_jobs()


def test_a_dead_broker_is_tried_once_and_loses_nothing(
    editor, monkeypatch, django_capture_on_commit_callbacks, caplog
):
    monkeypatch.setattr("config.celery.app.send_task", failing(ConnectionError("no broker")))
    puzzles = [towers_on(MONDAY), towers_on(MONDAY + DAY)]
    with django_capture_on_commit_callbacks(execute=True):
        for puzzle in puzzles:
            curation.reject(puzzle, editor)
    assert sum("no broker" in record.getMessage() for record in caplog.records) == 1
    run_jobs()
    assert [reloaded(puzzle).revision for puzzle in puzzles] == [2, 2]


def test_a_job_whose_worker_died_is_taken_up_after_its_lease(editor, set_clock):
    job = Job.objects.create(
        language="en", date=MONDAY, kind="towers", due_at=NOW + jobs.LEASE, tries=1
    )
    run_jobs()
    assert not Puzzle.objects.exists()
    set_clock(NOW + jobs.LEASE + timedelta(seconds=1))
    run_jobs()
    assert Puzzle.objects.get().date == MONDAY
    assert reloaded(job).finished_at


def test_a_job_that_keeps_killing_its_worker_is_given_up(editor):
    job = Job.objects.create(language="en", date=MONDAY, kind="towers", tries=jobs.MAX_TRIES)
    run_jobs()
    assert reloaded(job).failure == "crashed"


def test_a_stopping_server_hands_the_job_back(editor, monkeypatch):
    monkeypatch.setattr(shelf, "draft_puzzle", failing(Interrupted()))
    jobs.order_puzzles([("en", MONDAY, "towers")], editor)
    run_jobs()
    assert Job.objects.values_list("due_at", "finished_at", "tries").get() == (NOW, None, 0)


def test_a_crash_fails_its_job_and_not_the_rest(editor, monkeypatch):
    monkeypatch.setattr(jobs, "draft_featuring", failing(ValueError()))
    jobs.order_tray(Composition("en", MONDAY, ["SNOW"]), editor)
    jobs.order_puzzles([("en", MONDAY, "towers")], editor)
    run_jobs()
    assert dict(Job.objects.values_list("kind", "failure")) == {"tray": "crashed", "towers": ""}
    assert Puzzle.objects.get().kind == "towers"


def test_a_day_that_froze_while_its_tray_waited_is_left_alone(editor, set_clock):
    job = jobs.order_tray(Composition("en", MONDAY, ["SNOW"]), editor)
    set_clock(NOW + timedelta(hours=1))
    run_jobs()
    assert reloaded(job).failure == "frozen"
    assert not Puzzle.objects.exists()


def test_workers_that_run_together_do_each_job_once(transactional_db, editor):
    Job.objects.bulk_create(
        Job(language="en", date=MONDAY + DAY * days, kind="towers", editor=editor)
        for days in range(4)
    )
    at_once(jobs.work_off, jobs.work_off, jobs.work_off)
    assert list(Job.objects.values_list("tries", "failure")) == [(1, "")] * 4
    assert logged() == ["Generated"] * 4
