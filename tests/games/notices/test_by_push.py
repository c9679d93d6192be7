import subprocess
import sys
import time
from base64 import urlsafe_b64decode
from email.utils import formatdate

import pytest
from django.test import Client
from py_vapid import Vapid

from games.models.notice import Delivery, PushDevice
from games.notices.delivery import outbox, push
from games.notices.web_push.addresses import is_push_address
from tests.games.notices.turns import DAY, bens_turn
from tests.site import MANAGE, closed_port
from tests.support.matches import account, client_of


def subscribe(service, name="Ben", **changes):
    return client_of(account(name)).post("/notices/push/on/", service.subscription() | changes)


def test_a_turn_arrives_encrypted_signed_and_with_a_lifetime(push_service, later):
    assert subscribe(push_service).status_code == 204
    match = bens_turn(turn_seconds=DAY)
    later(minutes=1)
    later(minutes=1)
    [message] = push_service.messages
    assert (message["title"], message["path"]) == ("Your turn: Stack Spell · Ada", match.url())
    [(_, headers, _)] = push_service.requests
    assert headers["TTL"] == str(DAY - 60)
    assert headers["Urgency"] == "high"

    signature = dict(one.split("=") for one in headers["Authorization"].split()[1].split(","))
    assert signature["k"] == Client().get("/notices/settings/").context["push_key"]
    signed, _, proof = signature["t"].rpartition(".")
    assert Vapid.from_raw_public(signature["k"].encode()).verify_token(signed.encode(), proof)
    assert push_service.origin.encode() in urlsafe_b64decode(signed.split(".")[1] + "==")


@pytest.mark.parametrize(
    ("status", "devices", "unsent"),
    [(404, 0, 0), (410, 0, 0), (429, 1, 1), (503, 1, 1), (302, 1, 0), (307, 1, 0), (403, 1, 0)],
)
def test_the_answer_decides_what_is_kept_and_no_redirect_is_followed(
    push_service, later, status, devices, unsent
):
    subscribe(push_service)
    push_service.status = status
    bens_turn()
    later()
    assert [path for path, _, _ in push_service.requests] == ["/phone"]
    assert (PushDevice.objects.count(), Delivery.objects.count()) == (devices, unsent)


def test_a_service_that_is_not_listed_is_neither_taken_nor_posted_to(push_service, later, settings):
    subscribe(push_service)
    settings.PUSH_HOSTS = []
    assert "does not know" in subscribe(push_service, "Ada").json()["message"]
    bens_turn()
    later()
    assert push_service.requests == []


@pytest.mark.parametrize("field", ["p256dh", "auth"])
def test_an_unreadable_key_is_refused(push_service, field):
    assert subscribe(push_service, **{field: "short"}).json()["code"] == f"bad_{field}"
    assert not PushDevice.objects.exists()


def test_a_key_that_is_off_the_curve_drops_its_device(push_service, later):
    assert subscribe(push_service, p256dh="B" + "A" * 86).status_code == 204
    bens_turn()
    later()
    assert not PushDevice.objects.exists()


def test_a_browser_belongs_to_its_last_player_who_alone_can_turn_it_off(push_service, later):
    subscribe(push_service)
    bens_turn()
    later(seconds=1)
    subscribe(push_service, "Cem")
    later()
    assert push_service.requests == []
    for name, left in (("Ben", 1), ("Cem", 0)):
        client_of(account(name)).post("/notices/push/off/", push_service.subscription())
        assert PushDevice.objects.count() == left


def test_a_guest_may_subscribe_a_limited_number_of_devices(push_service):
    visitor = Client()
    for number in range(push.MAX_DEVICES + 1):
        visitor.post("/notices/push/on/", push_service.subscription(number))
    assert PushDevice.objects.filter(user__is_guest=True).count() == push.MAX_DEVICES


@pytest.mark.parametrize(
    "address",
    [
        "https://fcm.googleapis.com/fcm/send/a:b-c_d",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
    ],
)
def test_the_browsers_services_are_known(address):
    assert is_push_address(address)


@pytest.mark.parametrize(
    "address",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.example/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://other.example\\@fcm.googleapis.com/a",
        "https://other.example/.push.apple.com/",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a b",
        "https://localhost/a",
    ],
)
def test_any_other_address_is_not(address):
    assert not is_push_address(address)


def test_the_site_itself_does_not_load_the_push_libraries():
    code = "import sys, config.urls, games.tasks; print({'pywebpush', 'py_vapid'} & {*sys.modules})"
    command = [sys.executable, MANAGE[1], "shell", "--no-imports", "-c", code]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "set()\n"


def test_a_backlog_for_a_dead_service_holds_up_no_other(push_service, later, settings, clock):
    subscribe(push_service)
    bens_turn()
    later(seconds=1)
    healthy = Delivery.objects.get()
    with closed_port() as port:
        dead = f"http://127.0.0.1:{port}"
        settings.PUSH_HOSTS.append(dead)
        subscribe(push_service, endpoint=f"{dead}/phone")
        earlier = {"planned_at": clock.now, "due_at": clock.now}
        whose = {"user": healthy.user, "device": PushDevice.objects.latest("pk")}
        Delivery.objects.bulk_create(
            Delivery(notice=healthy.notice, **whose, **earlier) for _ in range(300)
        )
        clock.wait(minutes=1)
        outbox.sweep()
    assert len(push_service.requests) == 1
    assert Delivery.objects.count() == 300
    assert Delivery.objects.filter(failures__gt=0).count() == 1


@pytest.mark.parametrize("as_date", [False, True])
def test_a_service_is_left_alone_for_as_long_as_it_asks(push_service, later, as_date):
    subscribe(push_service)
    push_service.status = 429
    push_service.retry_after = formatdate(time.time() + 600, usegmt=True) if as_date else "600"
    bens_turn()
    later()
    later(minutes=8)
    assert len(push_service.requests) == 1
    later(minutes=3)
    assert len(push_service.requests) == 2
