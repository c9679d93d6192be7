"""EMAIL_URL as a host writes it, against a local server that demands TLS and a login."""

import ssl
from urllib.parse import quote

import pytest
import trustme
from aiosmtpd.smtp import AuthResult
from django.core.exceptions import ImproperlyConfigured

from config.runtime.service_urls import parse_email_url
from games.models.notice import Delivery
from tests.games.notices.servers import MailServer
from tests.games.notices.turns import bens_turn

USER, PASSWORD = "games@example.org", "p/a#s?s+w:o@r%d"

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")


@pytest.fixture(params=["smtp+tls", "smtp+ssl"])
def server(request, smtp, settings, tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))

    def check_login(_server, _session, _envelope, _mechanism, given):
        server.logins.append(given)
        return AuthResult(success=given == (USER.encode(), PASSWORD.encode()), handled=False)

    def use(password):
        login = f"{quote(USER, safe='')}:{quote(password, safe='')}"
        url = f"{request.param}://{login}@127.0.0.1:{server.port}"
        for name, value in parse_email_url(url).items():
            setattr(settings, name, value)

    tls = {"tls_context": context, "require_starttls": True}
    if request.param == "smtp+ssl":
        tls = {"ssl_context": context, "auth_require_tls": False}
    server = MailServer(authenticator=check_login, auth_required=True, **tls)
    server.logins, server.use = [], use
    server.start()
    yield server
    server.stop()


def test_a_wrong_password_loses_no_mail_and_the_right_one_delivers_it(server, later, caplog):
    server.use("mistyped")
    bens_turn()
    later()
    assert server.mails == []
    assert "535" in caplog.text
    assert "mistyped" not in caplog.text
    server.use(PASSWORD)
    later()
    assert server.subjects == ["Your turn: Stack Spell · Ada"]


def test_a_server_with_an_unknown_certificate_never_sees_the_password(
    server, later, monkeypatch, caplog
):
    monkeypatch.delenv("SSL_CERT_FILE")
    server.use(PASSWORD)
    bens_turn()
    later()
    assert (server.logins, Delivery.objects.count()) == ([], 1)
    assert "certificate verify failed" in caplog.text


@pytest.mark.parametrize(
    ("url", "port", "kind"),
    [
        ("smtp://host", 25, None),
        ("smtp+tls://host:587", 587, "TLS"),
        ("smtp+tls://host", 25, "TLS"),
        ("smtp+tls://host:465", 465, "SSL"),
        ("smtps://host:587", 587, "TLS"),
        ("smtps://me:secret@host:465", 465, "SSL"),
        ("smtps://host", 465, "SSL"),
        ("smtp+ssl://host", 465, "SSL"),
    ],
)
def test_scheme_and_port_choose_the_kind_of_tls(url, port, kind):
    server = parse_email_url(url)
    assert server["EMAIL_PORT"] == port
    assert (server["EMAIL_USE_TLS"], server["EMAIL_USE_SSL"]) == (kind == "TLS", kind == "SSL")


@pytest.mark.parametrize("password", ["ab/cd", "ab#cd", "12/cd", "12#cd", "12?cd", "ab[cd"])
def test_a_password_that_needs_encoding_is_named_as_the_cause(password):
    with pytest.raises(ImproperlyConfigured, match="Percent-encode") as refusal:
        parse_email_url(f"smtp+tls://me:{password}@host:587")
    assert password not in str(refusal.value)
