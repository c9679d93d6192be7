import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.dictionaries.editions import base_dictionary
from games.rules import codec
from games.rules.stack_spell.tray import Tray
from puzzles.supply import shelf
from tests.puzzles.samples import MONDAY, stored, towers_of, tray_of

MANAGE = Path(__file__).parents[3] / "manage.py"
ONE_DAY = ["--from", "2027-01-04", "--days", "1"]


def test_two_generators_at_once_on_a_fresh_data_folder_leave_one_day_to_export(tmp_path):
    unset = ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")
    environment = {name: value for name, value in os.environ.items() if name not in unset}

    def start(command):
        return subprocess.Popen(
            [sys.executable, MANAGE, command, *ONE_DAY],
            env=environment | {"RIDDLESTACK_DATA": str(tmp_path)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    for process in [start("generate_puzzles"), start("generate_puzzles")]:
        output, progress = process.communicate(timeout=120)
        assert (process.returncode, output) == (0, ""), progress
        assert "[4/4] 2027-01-04 de tray" in progress

    puzzles = list(map(json.loads, start("export_puzzles").communicate(timeout=60)[0].splitlines()))
    assert [(puzzle["language"], puzzle["kind"]) for puzzle in puzzles] == [
        ("de", "towers"),
        ("de", "tray"),
        ("en", "towers"),
        ("en", "tray"),
    ]
    tray, points = codec.load(Tray, puzzles[3]), 0
    for move in puzzles[3]["line"]:
        haul = tray.spell(move["word"], tuple(move["path"]), base_dictionary("en"))
        tray, points = tray.without(haul), points + haul.points
    assert points == 59


def test_the_export_has_the_public_shape_and_only_the_days_asked_for(db, capsys):
    stored(towers_of("CAT"))
    stored(tray_of("CAT"))
    stored(towers_of(), MONDAY.replace(day=3))
    stored(towers_of(), MONDAY.replace(day=5))
    call_command("export_puzzles", *ONE_DAY)
    day = {"date": "2027-01-04", "language": "en"}
    assert list(map(json.loads, capsys.readouterr().out.splitlines())) == [
        {
            **day,
            "kind": "towers",
            "towers": [["green", "green", "pink"]],
            "words": ["CAT"],
            "thread": None,
        },
        {
            **day,
            "kind": "tray",
            "stacks": [[{"letter": letter, "colour": "red"}] for letter in "CAT"] + [[]] * 6,
            "bonuses": {"length": [3, 4], "letter": ["E"], "colour": ["blue"]},
            "line": [{"word": "CAT", "path": [0, 1, 2]}],
        },
    ]


def test_an_empty_export_says_what_to_do(db, capsys):
    call_command("export_puzzles")
    output, advice = capsys.readouterr()
    assert output == ""
    assert "generate_puzzles" in advice


def test_a_failure_is_named_and_fails_the_command(db, capsys, monkeypatch):
    def fail(*_):
        raise RuntimeError("no luck")

    monkeypatch.setattr(shelf, "draft_puzzle", fail)
    stored(towers_of())
    with pytest.raises(CommandError, match="3 of 4 puzzles could not be made"):
        call_command("generate_puzzles", *ONE_DAY)
    assert "2027-01-04 de tray failed: no luck" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["generate_puzzles", "export_puzzles"])
@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--from=2027-02-30", "not a date like"),
        ("--from=9999-12-31", "not in the years"),
        ("--days=0", "not a number of days"),
        ("--days=-1", "not a number of days"),
        ("--days=many", "not a number of days"),
        ("--days=99999999999", "not a number of days"),
    ],
)
def test_a_bad_option_names_its_fault(command, option, message):
    with pytest.raises(CommandError, match=message):
        call_command(command, option)
