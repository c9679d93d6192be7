import pytest
from django.template import engines
from django.utils import translation

from games.templatetags import cached

PIECE = "{% load i18n %}{% translate 'Hole' %} {{ word }}{{ secret }}"


@pytest.fixture
def draw(settings):
    loader = ("django.template.loaders.locmem.Loader", {"piece.html": PIECE})
    settings.TEMPLATES = [
        settings.TEMPLATES[0] | {"APP_DIRS": False, "OPTIONS": {"loaders": [loader]}}
    ]
    page = engines["django"].from_string(
        "{% load cached %}{% include_cached 'piece.html' word=word %}"
    )
    cached._drawn.cache_clear()
    return lambda **context: page.render(context)


def test_a_piece_is_drawn_once_for_each_value_and_values_stay_text(draw):
    assert [draw(word=word) for word in ("a", "<b>", "a")] == ["Hole a", "Hole &lt;b&gt;", "Hole a"]
    assert cached._drawn.cache_info().misses == 2


def test_a_piece_sees_nothing_but_its_values(draw):
    assert draw(word="a", secret="HOUSE") == "Hole a"


def test_each_language_has_its_own(draw):
    assert draw(word="a") == "Hole a"
    with translation.override("de"):
        assert draw(word="a") == "Loch a"
