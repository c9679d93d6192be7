import json
import pkgutil

import pytest

from config.backups import archive
from games.words.shipped import shipped_version
from tests.released.offered import offered
from tests.released.record import FOLDER
from tests.site import Site

FIRST_MODES = {
    "all_or_nothing", "bluff", "classic", "duel", "solo", "stack_spell", "stack_spell_solo",
}  # fmt: skip
FIRST_RELEASE = {"leagues": [], "set_scores": [], "parties": [], "site": "Riddlestack", "pages": []}
TOGETHER = {
    "leagues": ["finished"],
    "set_scores": [13],
    "parties": ["finished"],
    "site": "Word Club",
    "pages": [200],
}


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("*.jsonl.gz")))
def test_a_released_database_is_migrated_and_all_that_ran_is_played_to_its_end(name, tmp_path):
    site = Site(tmp_path)
    site.manage("restore", FOLDER / name)
    report = json.loads(site.python("from tests.released.playing import play_on; play_on()"))
    were = report.pop("were")
    assert set(were["playing"]) >= FIRST_MODES
    assert set(were["finished"]) >= FIRST_MODES
    assert report == {
        "together": FIRST_RELEASE if name.startswith("0.1.0") else TOGETHER,
        "logs_in": True,
        "pages": [200],
        "ends": ["finished"],
        "dailies": ["towers", "tray"],
        "unfinished_dailies": 0,
    }


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("*.jsonl.gz")))
def test_every_base_list_that_a_release_had_is_still_shipped(name):
    pinned, table = set(), None
    for entry in archive.entries(FOLDER / name):
        if isinstance(entry, archive.Table):
            table = entry
        elif table.name == "games_edition":
            edition = dict(zip(table.columns, entry, strict=True))
            pinned.add((edition["language"], edition["base"]))
    assert pinned
    assert {(language, shipped_version(language, base)) for language, base in pinned} == pinned


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("*.json")))
def test_every_released_route_command_flag_task_and_model_is_still_there(name):
    then, now = json.loads((FOLDER / name).read_text()), offered()
    assert all(then.values())
    assert {kind: set(then[kind]) - set(now[kind]) for kind in then} == {
        kind: set() for kind in now
    }


@pytest.mark.parametrize(
    "name",
    [
        "config:celery_app",
        "config.asgi:application",
        "games.rules",
        "games.bots",
        "games.words",
        "games.profile_panels:add_profile_panel",
        "accounts.models",
        "games.models",
        "puzzles.models",
    ],
)
def test_the_released_python_names_are_importable(name):
    assert pkgutil.resolve_name(name)
