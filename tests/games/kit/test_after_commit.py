import threading

import pytest

from games.kit import after_commit
from games.kit.after_commit import Sender
from tests.site import wait_until


def fail():
    raise TimeoutError


def sender_of(sender):
    senders = []
    sender.take("test", lambda: senders.append(threading.current_thread()))
    return wait_until(lambda: senders)[0]


@pytest.fixture
def stalled(monkeypatch):
    monkeypatch.setattr(after_commit, "SLOW_SECONDS", 0)
    sender = Sender()
    sender.take("test", fail)
    return sender


def test_a_quick_failure_is_logged_and_the_next_message_still_goes_at_once(caplog):
    sender = Sender()
    sender.take("say hello", fail)
    assert "Could not say hello" in caplog.text
    assert sender_of(sender) is threading.current_thread()


def test_after_a_timeout_no_caller_waits_until_a_message_gets_through(stalled):
    assert sender_of(stalled) is not threading.current_thread()
    wait_until(lambda: sender_of(stalled) is threading.current_thread())


def test_a_long_stall_keeps_only_the_newest_messages_and_sends_them_in_order(stalled):
    frozen, thawed, sent = threading.Event(), threading.Event(), []
    stalled.take("test", lambda: (frozen.set(), thawed.wait(60)))
    assert frozen.wait(60)
    numbers = range(2 * after_commit.MAX_WAITING)
    for number in numbers:
        stalled.take("test", lambda number=number: sent.append(number))
    thawed.set()
    wait_until(lambda: numbers[-1] in sent)
    assert sent == list(numbers[after_commit.MAX_WAITING :])


def test_nothing_is_sent_before_the_commit(db, django_capture_on_commit_callbacks):
    sent = []
    with django_capture_on_commit_callbacks(execute=True):
        Sender().after_commit("test", lambda: sent.append("news"))
        assert sent == []
    assert sent == ["news"]
