import pytest
from django.conf import settings

from games.words.languages import LANGUAGES
from games.words.shipped import shipped_dictionary


@pytest.fixture
def english():
    return shipped_dictionary("en", settings.CACHE_DIR)


@pytest.fixture
def german():
    return shipped_dictionary("de", settings.CACHE_DIR)


@pytest.fixture(params=LANGUAGES)
def dictionary(request):
    return shipped_dictionary(request.param, settings.CACHE_DIR)
