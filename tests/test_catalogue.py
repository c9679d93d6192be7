"""The German catalogue is complete. `make messages` adds what is missing, ready to translate."""

import re
import shutil
import subprocess
import sys

import polib
import pytest
from django.utils import translation

from tests.site import ROOT

CATALOGUE = "locale/de/LC_MESSAGES/django.po"
SOURCES = ["accounts", "config", "games", "puzzles", "templates"]
# Percent and brace formats, and HTML tags.
PLACEHOLDER = re.compile(r"%%|%(?:\(\w+\))?[\d.]*[sdfr]|\{[\w.:!]*\}|</?\w+")


@pytest.fixture(scope="module")
def catalogue():
    return [entry for entry in polib.pofile(str(ROOT / CATALOGUE)) if not entry.obsolete]


def key(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def forms(entry):
    """Pairs of English and German."""
    if not entry.msgid_plural:
        return [(entry.msgid, entry.msgstr)]
    return zip([entry.msgid, entry.msgid_plural], entry.msgstr_plural.values(), strict=True)


@pytest.mark.skipif(not shutil.which("xgettext"), reason="needs GNU gettext on PATH")
def test_every_string_in_source_and_templates_is_listed(catalogue, tmp_path):
    for folder in SOURCES:
        ignored = shutil.ignore_patterns("data", "__pycache__")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=ignored)
    (tmp_path / "locale").mkdir()
    extract = "from django.core.management import call_command as c; c('makemessages', '-l', 'de')"
    bare_django = "import django.conf; django.conf.settings.configure(); django.setup()"
    subprocess.run([sys.executable, "-c", f"{bare_django}; {extract}"], cwd=tmp_path, check=True)

    used = {key(entry) for entry in polib.pofile(str(tmp_path / CATALOGUE))}
    assert used
    assert used - {key(entry) for entry in catalogue} == set()


def test_every_string_is_translated(catalogue):
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []


def test_translations_keep_their_placeholders_and_tags(catalogue):
    mismatched = []
    for entry in catalogue:
        # A singular may spell its number out in one language only.
        optional = set(PLACEHOLDER.findall(entry.msgid_plural))
        for english, german in forms(entry):
            wanted, found = (set(PLACEHOLDER.findall(text)) for text in (english, german))
            if wanted - found or found - wanted - optional:
                mismatched.append((english, german))
    assert mismatched == []


def test_the_site_speaks_from_the_present_catalogue(catalogue):
    plain = [entry for entry in catalogue if not entry.msgctxt and not entry.msgid_plural]
    with translation.override("de"):
        spoken = {entry.msgid: translation.gettext(entry.msgid) for entry in plain}
    assert spoken == {entry.msgid: entry.msgstr for entry in plain}
