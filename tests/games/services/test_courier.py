import threading

import pytest

from games.services import courier as module
from games.services.courier import Courier
from tests.site import wait_until


def fail():
    raise TimeoutError


def sender_of(courier):
    senders = []
    courier.take("test", lambda: senders.append(threading.current_thread()))
    return wait_until(lambda: senders)[0]


@pytest.fixture
def stalled(monkeypatch):
    monkeypatch.setattr(module, "SLOW_SECONDS", 0)
    courier = Courier()
    courier.take("test", fail)
    return courier


def test_a_quick_failure_is_logged_and_the_next_message_still_goes_at_once(caplog):
    courier = Courier()
    courier.take("say hello", fail)
    assert "Could not say hello" in caplog.text
    assert sender_of(courier) is threading.current_thread()


def test_after_a_timeout_no_caller_waits_until_a_message_gets_through(stalled):
    assert sender_of(stalled) is not threading.current_thread()
    wait_until(lambda: sender_of(stalled) is threading.current_thread())


def test_a_long_stall_keeps_only_the_newest_messages_and_sends_them_in_order(stalled):
    frozen, thawed, sent = threading.Event(), threading.Event(), []
    stalled.take("test", lambda: (frozen.set(), thawed.wait(60)))
    assert frozen.wait(60)
    numbers = range(2 * module.MOST_WAITING)
    for number in numbers:
        stalled.take("test", lambda number=number: sent.append(number))
    thawed.set()
    wait_until(lambda: numbers[-1] in sent)
    assert sent == list(numbers[module.MOST_WAITING :])


def test_nothing_is_sent_before_the_commit(db, django_capture_on_commit_callbacks):
    sent = []
    with django_capture_on_commit_callbacks(execute=True):
        Courier().after_commit("test", lambda: sent.append("news"))
        assert sent == []
    assert sent == ["news"]
