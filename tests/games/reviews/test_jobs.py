import pytest
from django.db import OperationalError

from games.kit.child_process import Interrupted
from games.models.review import Review
from games.reviews import jobs
from tests.support.matches import RESIGN, StoredMatch
from tests.support.reviews import played_out, reviewed, work_off

pytestmark = pytest.mark.django_db


@pytest.fixture
def queued(monkeypatch):
    subjects = []
    monkeypatch.setattr(jobs, "dispatch", lambda _task, subject: subjects.append(subject))
    return subjects


@pytest.fixture
def review(clock, queued, monkeypatch):
    monkeypatch.setattr("games.reviews.analysis.steps.EFFORT_OF_A_PIECE", 10)
    return jobs.request_review(played_out("stack_spell_solo", 1).row)


def fail_with(monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(jobs, "run_heavy", fail)


def test_a_review_advances_in_pieces_and_each_queues_the_next(review, queued):
    progress = []
    while queued:
        jobs.advance(queued.pop())
        review.refresh_from_db()
        progress.append(review.percent)
    assert progress == sorted(set(progress))
    assert (len(progress) > 1, progress[-1], review.due_at) == (True, 100, None)
    assert review.summary


def test_asking_twice_queues_once(review, queued):
    jobs.request_review(review.match)
    assert queued == [review.pk]


def test_the_sweep_makes_up_for_a_lost_task_until_the_review_is_ready(review, queued):
    queued.clear()
    jobs.sweep()
    assert queued == [review.pk]
    work_off()
    queued.clear()
    jobs.sweep()
    assert queued == []


def test_a_review_that_a_dead_worker_held_is_taken_up_after_its_lease(review, clock, monkeypatch):
    with monkeypatch.context() as patch:
        fail_with(patch, SystemExit)
        with pytest.raises(SystemExit):
            jobs.advance(review.pk)
    jobs.advance(review.pk)
    assert not Review.objects.get().findings
    clock.now += jobs.LEASE
    jobs.advance(review.pk)
    assert Review.objects.get().findings


def test_a_stopping_server_is_no_failure(review, clock, monkeypatch):
    fail_with(monkeypatch, Interrupted)
    jobs.advance(review.pk)
    review.refresh_from_db()
    assert (review.failures, review.due_at) == (0, clock.now)


def test_a_database_that_restarts_is_no_failure(review, monkeypatch):
    fail_with(monkeypatch, OperationalError)
    with pytest.raises(OperationalError):
        jobs.advance(review.pk)
    assert Review.objects.get().failures == 0


def test_a_review_that_keeps_failing_is_given_up_and_its_page_says_so(
    review, clock, monkeypatch, client
):
    fail_with(monkeypatch, ValueError)
    for _ in range(jobs.MAX_FAILURES):
        assert not Review.objects.get().failed
        jobs.advance(review.pk)
        clock.now += jobs.LEASE
    assert "could not be worked out" in client.get(f"/matches/{review.match_id}/review/").text


def test_running_and_aborted_matches_get_no_review():
    match = StoredMatch()
    assert jobs.request_review(match.row) is None
    match.act(0, RESIGN)
    assert jobs.request_review(match.row) is None


def test_hindsight_covers_exactly_the_turns_with_seventeen_tiles_or_fewer():
    review = reviewed(played_out().row)
    turns = list(zip(review.outline["steps"], review.findings, strict=True))[:-1]
    assert {step["facts"]["tray_number"] for step, _ in turns} == {1, 2}
    assert any(finding["hindsight"] for _, finding in turns)
    for step, finding in turns:
        tiles = sum(cell["height"] for cell in step["question"]["cells"])
        assert bool(finding["hindsight"]) == (tiles <= 17)
