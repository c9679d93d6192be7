"""The manual's recipe for a new language, followed on a copy of the source."""

import json
import lzma
import shutil
import sys
from itertools import product

from games.words.build.entries import Entry
from games.words.build.packing import pack
from tests.site import ROOT, Site

SOURCE = ("accounts", "config", "games", "puzzles", "templates", "static", "locale")
PROFILE = """
PROFILES["xx"] = LanguageProfile(
    code="xx",
    name="Toyish",
    tiles="A" * 22 + "L" * 11 + "M" * 11,
    bonus_letters="ALMNO",
    examples=Examples("MAS", ("MAS", "MAN", "LANO", "LANDO"), "MASOLNATE", "MAS", "MÅL"),
    spelled_out={"Å": "AA"},
)
"""
MADE_UP = ["".join(letters) for length in (3, 4) for letters in product("alm", repeat=length)]
WORDS = {word.upper(): word for word in (*MADE_UP, "mas", "man", "lano", "lando")} | {"MAAL": "mål"}
VISIT = """
    import json
    from django.core.management import call_command
    from django.test import Client
    from accounts.models import User
    from games.lobby import waiting_room
    from games.management.database import migrate

    migrate()
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)
    client = Client(SERVER_NAME="localhost")
    client.post("/preferences/", {"dictionary_language": "xx"})
    pages = {"rules": client.get("/rules/bluff/", follow=True)}
    pages["setup"] = client.get("/matches/new/")
    player = User.objects.create_user("toy")
    client.force_login(player)
    match = waiting_room.create_once(player, waiting_room.Setup("stack_spell_solo", "xx", 1))
    pages["match"] = client.get(match.get_absolute_url())
    print(json.dumps({name: [page.status_code, page.text] for name, page in pages.items()}))
"""


def test_a_third_language_needs_one_profile_and_its_data(tmp_path):
    source = tmp_path / "source"
    for folder in SOURCE:
        ignored = shutil.ignore_patterns("__pycache__", "*.xz")
        shutil.copytree(ROOT / folder, source / folder, ignore=ignored)
    for archive in (ROOT / "games/words/data").glob("*.xz"):
        (source / "games/words/data" / archive.name).symlink_to(archive)
    shutil.copy(ROOT / "manage.py", source)
    with (source / "games/rules/languages.py").open("a", encoding="utf-8") as profiles:
        profiles.write(PROFILE)
    entries = {key: Entry((spelling,), 5.0, common=True) for key, spelling in WORDS.items()}
    (source / "games/words/data/xx.words.xz").write_bytes(lzma.compress(pack(entries)))
    site = Site(tmp_path, program=[sys.executable, source / "manage.py"])

    assert site.manage("solve_tray", "MAS/.../...", "--language", "xx").split() == ["MAS"]
    pages = json.loads(site.python(VISIT))

    assert {name: status for name, (status, _) in pages.items()} == dict.fromkeys(pages, 200)
    assert "Toyish" in pages["setup"][1]
    assert "LANDO" in pages["rules"][1]
    assert 'data-language="xx"' in pages["match"][1]
    assert '"xx": {"\\u00c5": "AA"}' in pages["match"][1]
