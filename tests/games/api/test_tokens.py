import pytest
from django.core.management import CommandError, call_command

from games.api import tokens
from games.models.token import Token
from tests.support.matches import account, client_of

pytestmark = pytest.mark.django_db


def status_with(client, secret):
    return client.get(
        "/api/v1/players/Ada", headers={"authorization": f"Bearer {secret}"}
    ).status_code


def test_a_token_is_shown_once_stored_hashed_and_can_be_revoked(client):
    owner = client_of(account("Ada"))
    secret = owner.post("/settings/tokens/", {"label": "<my bot>"}).context["secret"]
    assert secret not in str(list(Token.objects.values()))
    page = owner.get("/settings/tokens/").text
    assert secret not in page
    assert "&lt;my bot&gt;" in page

    revoke = f"/settings/tokens/{Token.objects.get().pk}/revoke/"
    client_of(account("Ben")).post(revoke)
    assert status_with(client, secret) == 200
    owner.post(revoke)
    assert status_with(client, secret) == 401


def test_neither_a_cookie_nor_a_suspended_accounts_token_opens_the_api(client):
    ada = account("Ada")
    assert client_of(ada).get("/api/v1/players/Ada").json()["code"] == "unauthorized"
    secret = tokens.issue(ada, "test")
    ada.is_active = False
    ada.save()
    assert status_with(client, secret) == 401


@pytest.mark.django_db(transaction=True)
def test_create_token_makes_an_account_only_when_asked(capsys):
    with pytest.raises(CommandError, match="--create"):
        call_command("create_token", "Ada")
    with pytest.raises(CommandError, match="cannot be a name"):
        call_command("create_token", "A d a", "--create")
    call_command("create_token", "Ada", "--create")
    call_command("create_token", "ada")
    owners = {tokens.owner_of(secret) for secret in capsys.readouterr().out.split()}
    assert owners == {account("Ada")}


def test_the_site_serves_the_description_and_its_page(client):
    assert "/api/v1/matches" in client.get("/api/v1/openapi.json").json()["paths"]
    page = client.get("/api/v1/docs").text
    assert "POST /api/v1/matches/{match_id}/actions" in page
    assert "word(word, path)" in page
