import pytest
from django.db import IntegrityError
from django.urls import reverse

from accounts.models import User
from tests.accounts.pages import logged_in, sign_up, text


@pytest.fixture(autouse=True)
def _olimpia(db):
    User.objects.create_user("Olimpia_W")


TWINS = ["0limpia_W", "OIimpia_W", "O1impia_W", "Olirnpia_W", "olimpia-vv"]


@pytest.mark.parametrize("name", TWINS)
def test_neither_the_form_nor_the_database_takes_a_twin(client, name):
    assert "looks too much like" in text(sign_up(client, username=name))
    with pytest.raises(IntegrityError):
        User.objects.create_user(name)


@pytest.mark.parametrize("name", ["Olympia_W", "Olimpia_W2", "Talbot", "Guesthouse"])
def test_a_name_that_is_merely_near_is_free(client, name):
    sign_up(client, username=name)
    assert logged_in(client) == name


@pytest.mark.parametrize("name", ["GUEST", "Gast_7", "Expert_bot", "Master-B0t2", "Y0u"])
def test_no_account_passes_for_a_guest_a_bot_or_the_viewer(client, name):
    assert "reserved" in text(sign_up(client, username=name))


@pytest.mark.parametrize(
    ("nickname", "cause"),
    [
        ("0limpia W", "belongs to an account"),
        ("\u041elim\u0440i\u0430_W", "belongs to an account"),
        ("\u039f\u0406impía_W", "belongs to an account"),
        ("𝐎𝐥𝐢𝐦𝐩𝐢𝐚_𝐖", "belongs to an account"),
        ("Exp\u0435rt bot 2", "reserved"),
        ("Gelöschtes Konto", "reserved"),
    ],
    ids=ascii,
)
def test_nor_does_a_nickname_in_any_script(client, guest, nickname, cause):
    assert cause in text(client.post(reverse("set_nickname"), {"nickname": nickname}))
