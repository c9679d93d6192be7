"""The README promises browsers from 2024. These two came later to some of them."""

import re

from tests.site import ROOT

CSS = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("static/css/**/*.css"))


def test_no_colour_rests_on_light_dark():
    assert "--paper:" in CSS
    assert "light-dark(" not in CSS


def test_content_with_an_alternative_text_follows_the_same_without():
    with_alternative = re.findall(r'content: ([^;]+) / "";', CSS)
    assert with_alternative
    assert re.findall(r'content: ([^;]+);\s+content: \1 / "";', CSS) == with_alternative
