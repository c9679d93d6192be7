import pytest
from django.contrib.staticfiles import finders
from django.test import Client
from PIL import Image

from tests.support.matches import account, client_of


def test_the_manifests_icons_have_the_sizes_that_it_states():
    icons = Client().get("/manifest.webmanifest").json()["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        with Image.open(finders.find(icon["src"].split("/", 3)[3])) as image:
            assert "{}x{}".format(*image.size) == icon["sizes"]


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("language", "heading"), [("de", "Keine Verbindung"), ("xx", "No connection")]
)
def test_the_offline_page_is_the_same_for_everyone(language, heading):
    url = f"/offline/?language={language}"
    page = client_of(account("Ada")).get(url).text
    assert heading in page
    assert page == Client().get(url).text
