from concurrent.futures import ThreadPoolExecutor

import pytest

from games.words.shipped import base_version, shipped_dictionary


def test_threads_that_ask_at_once_share_one_dictionary_and_one_file(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        loaded = list(pool.map(lambda _: shipped_dictionary("en", tmp_path / "new"), range(4)))
    assert len(set(map(id, loaded))) == 1
    assert "HELPS" in loaded[0].accepted
    assert [path.name for path in tmp_path.glob("new/*")] == [f"en-{base_version('en')}.words"]


def test_an_earlier_version_is_cleared_away_and_other_files_stay(tmp_path):
    for name in ("en-0123.words", "de-0123.words"):
        (tmp_path / name).touch()
    shipped_dictionary("en", tmp_path)
    assert not (tmp_path / "en-0123.words").exists()
    assert (tmp_path / "de-0123.words").exists()


def test_each_language_has_its_own_version():
    assert base_version("en") != base_version("de")


def test_an_unknown_language_is_named(tmp_path):
    with pytest.raises(ValueError, match="no dictionary for 'fr'"):
        shipped_dictionary("fr", tmp_path)


@pytest.mark.parametrize(
    ("language", "version", "size"),
    [("en", "1232934949aa", 25_808), ("de", "9a222880be7d", 42_460)],
)
def test_the_first_releases_lists_feature_their_common_words(settings, language, version, size):
    dictionary = shipped_dictionary(language, settings.CACHE_DIR, version)
    common = list(dictionary.common)
    assert len(common) == size
    assert list(dictionary.featured) == list(dictionary.featured_bases) == common
    assert dictionary.word("BALL").featured_base
    assert not dictionary.is_name("LONDON")
