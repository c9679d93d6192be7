import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test import Client

from accounts.models import User
from games.lobby import challenges, waiting_room
from games.models import Match
from games.models.failure import Failure
from games.models.notice import Delivery, Notice
from games.notices import inbox, seat_news
from games.notices.delivery import outbox, recipients
from tests.games.notices.servers import text_of
from tests.games.notices.turns import DAY, bens_turn
from tests.site import closed_port
from tests.support.matches import DOG, RESIGN, account, client_of, duel_with_sealed_towers

TURN = "Your turn: Stack Spell · Ada"


def test_a_turn_is_mailed_once_after_a_grace(smtp, later):
    match = bens_turn()
    later(seconds=50)
    assert smtp.mails == []
    later()
    later()
    assert smtp.subjects == [TURN]
    assert smtp.mails[0]["To"] == "ben@example.org"
    assert f"https://riddles.example{match.url()}" in text_of(smtp.mails[0])


def test_an_unconfirmed_address_gets_nothing(smtp, later):
    bens_turn().act(0, RESIGN)
    later()
    assert Notice.objects.count() == 2
    assert [mail["To"] for mail in smtp.mails] == ["ben@example.org"]


@pytest.mark.parametrize("how", ["seen", "played"])
def test_nothing_is_sent_for_a_turn_that_is_dealt_with_in_the_grace(smtp, later, how):
    match = bens_turn()
    later(seconds=30)
    assert Delivery.objects.exists()
    match.client(1).get(match.url()) if how == "seen" else match.act(1, DOG)
    later()
    assert smtp.mails == []
    assert not Delivery.objects.exists()


def test_mail_is_in_the_recipients_language_and_time_zone(smtp, later, clock):
    clock.now = datetime(2030, 7, 1, 22, 30, tzinfo=UTC)
    User.objects.filter(username="Ben").update(interface_language="de", time_zone="Europe/Berlin")
    bens_turn()
    later()
    assert "Du hast Zeit bis Freitag, 5. Juli, 00:30 Uhr" in text_of(smtp.mails[0])
    assert "Your turn" not in smtp.subjects[0]


@pytest.mark.parametrize(
    "name", ["=?utf-8?q?x=0Ay?=", "<b>Tom & 'Jo'</b>", "x\r\nBcc: a@b.example"]
)
def test_a_name_stays_text(smtp, later, name):
    match = bens_turn()
    User.objects.filter(pk=match.users[0].pk).update(is_guest=True, nickname=name)
    later()
    [mail] = smtp.mails
    assert smtp.subjects == [f"Your turn: Stack Spell · {' '.join(name.split())}"]
    assert mail["Bcc"] is None
    assert "<b>" not in mail.get_body(["html"]).get_content()


def test_no_mail_holds_a_sealed_word(smtp, later):
    duel_with_sealed_towers()
    later()
    [mail] = smtp.mails
    assert "Puzzle Duel" in text_of(mail)
    assert "HOUSE" not in text_of(mail).upper()


def test_one_click_unsubscribes_but_opening_the_link_does_not(smtp, later):
    match = bens_turn()
    later()
    [mail] = smtp.mails
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    path = mail["List-Unsubscribe"].strip(" <>").removeprefix("https://riddles.example")
    program = Client(enforce_csrf_checks=True)

    assert program.get(path).status_code == 200
    assert program.post(path[:-3] + "/").status_code == 404
    assert recipients.choices_of(account("Ben")).mail_pace == "at_once"

    assert program.post(path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    match.act(0, RESIGN)
    later()
    assert len(smtp.mails) == 1


def test_a_dead_server_loses_nothing_and_is_asked_less_and_less(smtp, later, settings):
    bens_turn()
    with closed_port() as settings.EMAIL_PORT:
        for _ in range(20):
            later(seconds=30)
    assert Delivery.objects.get().failures == 5
    assert inbox.unsent_count() == 1

    settings.EMAIL_PORT = smtp.port
    later(minutes=30)
    assert smtp.subjects == [TURN]
    assert inbox.unsent_count() == 0


@pytest.mark.parametrize(("answer", "kept"), [("450 Later", 1), ("550 No such user", 0)])
def test_only_a_final_refusal_ends_the_attempts(smtp, later, caplog, answer, kept):
    smtp.answer = answer
    bens_turn()
    later()
    assert inbox.unsent_count() == kept
    assert answer[:3] in caplog.text
    assert "ben@" not in caplog.text


@pytest.mark.django_db(transaction=True)
def test_two_sweeps_at_once_send_each_mail_once(smtp, clock):
    together = threading.Barrier(2)

    def run(sweep):
        together.wait()
        try:
            sweep()
        finally:
            connection.close()

    for _ in range(4):
        bens_turn()
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(run, [seat_news.sweep] * 2))
        clock.wait(minutes=2)
        list(pool.map(run, [outbox.sweep] * 2))
    assert smtp.subjects == [TURN] * 4


def test_the_digest_comes_once_at_eight_local_time_with_what_is_still_news(smtp, later, clock):
    clock.now = datetime(2030, 7, 1, 12, tzinfo=UTC)
    User.objects.filter(username="Ben").update(time_zone="Europe/Berlin")
    choices = {kind: ["mail"] for kind in ("turn", "challenge")} | {"mail_pace": "daily"}
    client_of(account("Ben")).post("/notices/settings/", choices)
    waiting, played = bens_turn(), bens_turn()
    challenges.challenge(account("Cem"), account("Ben"), waiting_room.Setup("duel", "en", 2))
    later(hours=17, minutes=59)
    played.act(1, DOG)
    assert smtp.mails == []
    assert inbox.unsent_count() == 0

    later(minutes=1)
    later(days=1)
    assert smtp.subjects == ["Your daily digest"]
    text = text_of(smtp.mails[0])
    assert waiting.id in text
    assert played.id not in text
    assert "Cem challenges you" in text


def test_a_warning_does_not_wait_for_the_digest(smtp, later, clock):
    clock.now = datetime(2030, 7, 1, 9, tzinfo=UTC)
    recipients.choose(account("Ben"), mail_pace="daily")
    bens_turn(turn_seconds=DAY)
    later(hours=20)
    later()
    assert smtp.subjects == ["Time is running out: Stack Spell · Ada"]


@pytest.mark.parametrize(("answer", "offered"), [("451 Later", 2), ("554 ben@example.org: no", 1)])
def test_a_final_refusal_of_the_message_is_not_retried(smtp, later, caplog, answer, offered):
    smtp.answer_to_data = answer
    bens_turn()
    later()
    later()
    assert len(smtp.mails) == offered
    assert "ben@" not in caplog.text


def test_a_server_that_stays_dead_gets_a_last_attempt(smtp, later, settings):
    bens_turn()
    later(seconds=1)
    Delivery.objects.update(failures=outbox.QUEUE.max_attempts - 1)
    with closed_port() as settings.EMAIL_PORT:
        later()
    assert not Delivery.objects.exists()
    assert Failure.objects.get().work == "deliveries"


def test_a_match_with_unknown_rules_holds_up_no_other_notice(smtp, later, clock):
    broken = bens_turn(turn_seconds=DAY)
    later()
    Match.objects.filter(pk=broken.id).update(mode_version=99)
    clock.wait(hours=23)
    healthy = bens_turn()
    later()
    assert healthy.id in text_of(smtp.mails[-1])
    assert Failure.objects.values_list("work", "subject").get() == ("notices", broken.id)


def test_bad_seats_do_not_fill_the_sweep(smtp, later, clock, monkeypatch):
    monkeypatch.setattr(seat_news, "MAX_PER_SWEEP", 1)
    broken = bens_turn(turn_seconds=DAY)
    clock.wait(seconds=1)
    healthy = bens_turn(turn_seconds=DAY)
    later()
    Match.objects.filter(pk=broken.id).update(mode_version=99)
    clock.wait(hours=23)
    later(seconds=5)
    assert Notice.objects.get(kind="warning").match_id == healthy.id


def test_without_site_url_links_lead_to_the_address_that_players_use(
    smtp, later, settings, tmp_path
):
    settings.MAIL_LINK_ORIGIN, settings.DATA_DIR = "", tmp_path
    settings.ALLOWED_HOSTS = ["192.168.1.20", "localhost", "testserver"]
    match, browser = bens_turn(), Client()
    for host in ("192.168.1.20:9", "localhost:8123", "stranger.example"):
        browser.get("/rules/", headers={"host": host}, SERVER_PORT="8123")
    later()
    assert f"http://192.168.1.20:8123{match.url()}" in text_of(smtp.mails[0])
