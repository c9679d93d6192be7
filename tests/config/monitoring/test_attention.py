"""The status page, the strict health check and the owner's mail give one verdict."""

from importlib.metadata import version
from types import SimpleNamespace

import pytest
from django.test import Client

from accounts.models import User
from accounts.site import incidents
from config import tasks
from config.backups import folder
from tests.accounts.pages import text
from tests.games.notices.servers import text_of
from tests.site import closed_port


def failing():
    answer = Client().get("/healthz?strict=1")
    keys = [one["key"] for one in answer.json()["failing"]]
    assert answer.status_code == (503 if keys else 200)
    return keys


def fill_the_disk(monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=2**20))


def test_a_healthy_site_says_so(healthy, owner):
    page = text(owner.get("/admin/status/"))
    for shown in ("All is well", f"Version {version('riddlestack')}", "20.0 GB", "2.0 KB"):
        assert shown in page
    assert "All is well" in text(owner.get("/admin/"))
    assert failing() == []


def test_a_full_disk_needs_attention_but_the_plain_check_stays_up(
    healthy, owner, monkeypatch, caplog
):
    fill_the_disk(monkeypatch)
    assert (failing(), caplog.text) == (["disk"], "")
    assert owner.get("/healthz").status_code == 200
    for path in ("/admin/", "/admin/status/"):
        assert "Something needs attention Free disk space" in text(owner.get(path))


@pytest.mark.parametrize("had_one", [True, False])
def test_a_backup_is_overdue_after_36_hours_also_on_a_new_site(healthy, had_one):
    if not had_one:
        folder.latest().path.unlink()
    healthy(hours=34)
    assert failing() == []
    healthy(hours=3)
    assert failing() == ["backup"]


def test_only_staff_learn_why_a_backup_failed(healthy, owner):
    incidents.note(incidents.BACKUP, "Cannot write to /mnt/planted.")
    assert failing() == ["backup"]
    assert "planted" not in Client().get("/healthz?strict=1").text
    assert "Cannot write to /mnt/planted." in text(owner.get("/admin/status/"))


def test_mail_fails_until_one_leaves_again(healthy, owner, smtp, settings):
    with closed_port() as settings.EMAIL_PORT:
        Client().post("/accounts/password/reset/", {"email": "ben@example.org"})
        assert failing() == ["mail"]
        told = text(owner.post("/admin/test-mail/", follow=True))
        assert "The mail did not leave: Connection refused" in told
    settings.EMAIL_PORT = smtp.port
    assert "took a mail for hanna@example.org" in text(owner.post("/admin/test-mail/", follow=True))
    assert (smtp.subjects, failing()) == (["Test mail"], [])


def test_a_mistyped_address_is_no_fault_of_the_site(healthy, smtp):
    smtp.answer = "550 No such user"
    Client().post("/accounts/password/reset/", {"email": "ben@example.org"})
    assert failing() == []


def watch(healthy, times, **pause):
    for _ in range(times):
        healthy(**pause)
        tasks.watch()


def test_the_owner_gets_one_mail_for_each_problem_and_one_a_day(healthy, owner, smtp, monkeypatch):
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        watch(healthy, 3, minutes=5)
    watch(healthy, 3, minutes=5)
    assert smtp.mails == []  # It mended itself.

    for _ in range(3):  # It comes and goes.
        with monkeypatch.context() as patch:
            fill_the_disk(patch)
            watch(healthy, 5, minutes=5)
        watch(healthy, 1, minutes=5)
    (mail,) = smtp.mails
    assert mail["To"] == "hanna@example.org"
    assert "Make room on the disk" in text_of(mail)
    assert "https://riddles.example/admin/status/" in text_of(mail)

    incidents.note(incidents.BACKUP, "Cannot write.")
    watch(healthy, 4, hours=5)
    assert len(smtp.mails) == 1
    watch(healthy, 6, hours=10)
    assert ["Last automatic backup" in text_of(mail) for mail in smtp.mails] == [False, True]


def test_the_mail_waits_for_the_mail_server_and_speaks_the_owners_language(
    healthy, owner, smtp, settings, monkeypatch
):
    User.objects.filter(username="Hanna").update(interface_language="de")
    fill_the_disk(monkeypatch)
    with closed_port() as settings.EMAIL_PORT:
        watch(healthy, 3, minutes=15)
    settings.EMAIL_PORT = smtp.port
    watch(healthy, 3, minutes=15)
    (mail,) = smtp.mails
    assert "Freier Speicherplatz" in text_of(mail)
