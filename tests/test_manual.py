"""The manual's links lead somewhere, and its commands are the site's."""

import re

from tests.released.offered import commands
from tests.site import ROOT

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings}


def test_every_link_has_its_page_and_heading():
    broken, linked = [], set()
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            linked.add(target := (page.parent / path).resolve() if path else page)
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert not broken
    assert linked >= set(PAGES[1:])


def test_every_command_is_listed_with_flags_that_it_has():
    rows = re.findall(
        r"`(\w+)([^`]*)`",
        "\n".join(
            re.findall(r"^\| (`.*?`) \|", (ROOT / "docs/commands.md").read_text(), re.MULTILINE)
        ),
    )
    real = set(commands())
    assert {name for name, _ in rows} == {one.split()[0] for one in real}
    assert {
        f"{name} {flag}" for name, rest in rows for flag in re.findall(r"--[\w-]+", rest)
    } <= real
