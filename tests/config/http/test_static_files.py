import gzip

import pytest
from django.templatetags.static import static

from config.http import static_files


@pytest.fixture
def release(settings, tmp_path):
    """Publishes a version of one style sheet, and returns the copy that its address leads to."""
    (tmp_path / "source").mkdir()
    settings.STATICFILES_DIRS = [tmp_path / "source"]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.CACHE_DIR = tmp_path / "cache"

    def release(text):
        (tmp_path / "source" / "site.css").write_text(text)
        static_files.fingerprint.cache_clear()
        return static_files.publish() / static("site.css").removeprefix("/static/")

    yield release
    static_files.fingerprint.cache_clear()


def test_a_change_gives_a_new_address_and_open_tabs_keep_the_old_one(release):
    old, new = release("a {}"), release("b {}")
    assert (old.read_text(), new.read_text()) == ("a {}", "b {}")
    assert release("b {}") == new


def test_text_has_a_compressed_twin(release):
    assert gzip.decompress(release("a {}").with_suffix(".css.gz").read_bytes()) == b"a {}"


def test_old_versions_do_not_pile_up(release):
    copies = [release(f"h{level} {{}}") for level in range(1, 6)]
    assert sum(copy.exists() for copy in copies) == 3
    assert copies[-1].exists()
