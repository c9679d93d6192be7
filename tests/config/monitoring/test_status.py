import time
from datetime import timedelta
from types import SimpleNamespace

import pytest
from celery.app.task import Context
from django.utils import timezone

from accounts.models import User
from config.monitoring import queue_watch
from games.kit.failures import guarded
from games.matches.clocks import outages
from games.models.failure import Work
from games.models.notice import Delivery
from tests.accounts.pages import text
from tests.puzzles import samples

pytestmark = pytest.mark.django_db

URL = "/admin/status/"


@pytest.fixture
def staff(client, monkeypatch):
    monkeypatch.setattr(queue_watch, "_noted_at", {})
    client.force_login(User.objects.create_user("Ada", is_staff=True))
    return client


def readings(client):
    return {one.name: (one.value, one.is_fine) for one in client.get(URL).context["readings"]}


def test_only_staff_see_it(client):
    client.force_login(User.objects.create_user("Ben"))
    assert client.get(URL)["Location"].startswith("/admin/login/")


def test_the_index_leads_to_it_and_a_site_without_workers_gets_advice(staff):
    assert f'href="{URL}"' in staff.get("/admin/").text
    page = text(staff.get(URL))
    assert page.count("Needs attention") == 4
    assert "Check that beat" in page


def test_a_sweep_that_stops_needs_attention(staff, clock):
    outages.keep_pulse()
    clock.wait(seconds=4)
    assert readings(staff)["Last deadline sweep"] == ("4 s ago", True)
    clock.wait(seconds=60)
    assert readings(staff)["Last deadline sweep"] == ("64 s ago", False)


def test_each_queue_shows_how_long_its_latest_task_waited(staff):
    for queue, waited in {"default": 0, "heavy": 90}.items():
        request = Context(sent_at=time.time() - waited, delivery_info={"routing_key": queue})
        queue_watch.note_start(SimpleNamespace(request=request))
    found = readings(staff)
    value, is_fine = found["Lag of the queue “heavy”"]
    assert (value[:3], is_fine) == ("90.", False)
    assert found["Lag of the queue “default”"][1]


def test_notices_that_should_have_left_are_counted(staff):
    now = timezone.now()
    Delivery.objects.create(user=User.objects.get(), planned_at=now, due_at=now)
    assert readings(staff)["Unsent notices"] == ("1", True)


def test_the_stock_ends_at_the_first_day_that_lacks_any_puzzle(staff, clock):
    for ahead in range(4):
        day = timezone.localdate() + timedelta(ahead)
        for language in ("en", "de"):
            samples.stored(samples.towers_of(), day, language)
            if (ahead, language) != (2, "de"):
                samples.stored(samples.tray_of(), day, language)
    assert readings(staff)["Puzzle stock"] == ("2 days without a gap", False)


def test_a_failure_is_shown_for_three_days_without_its_message(staff, clock):
    with guarded(Work.DEADLINES, "settle", "abc"):
        raise KeyError("HOUSE")
    page = text(staff.get(URL))
    assert "Failed in the last 3 days: Clocks of matches" in page
    assert "abc (KeyError)" in page
    assert "HOUSE" not in page
    clock.wait(days=3, seconds=1)
    assert readings(staff)["Failed in the last 3 days"] == ("Nothing", True)
