import os

import polib

from config.runtime.catalogues import compile_stale_catalogues


def test_a_catalogue_is_compiled_when_missing_and_again_when_changed(tmp_path):
    source = tmp_path / "de" / "LC_MESSAGES" / "django.po"
    compiled = source.with_suffix(".mo")
    source.parent.mkdir(parents=True)
    for german in ("Fels", "Stein"):
        source.write_text(f'msgid "stone"\nmsgstr "{german}"\n')
        compile_stale_catalogues(tmp_path)
        assert polib.mofile(str(compiled)).find("stone").msgstr == german
        os.utime(compiled, (0, 0))
