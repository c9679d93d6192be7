import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command


@pytest.fixture
def arena(db, capsys):
    def arena(line):
        call_command("arena", *line.split())
        return json.loads(capsys.readouterr().out)

    return arena


def test_the_arena_runs_on_a_fresh_data_folder_with_progress_apart(tmp_path, pytestconfig):
    line = "arena bluff --bots beginner master --matches 2"
    done = subprocess.run(
        [sys.executable, pytestconfig.rootpath / "manage.py", *line.split()],
        env=os.environ | {"RIDDLESTACK_DATA": str(tmp_path / "fresh")},
        capture_output=True,
        text=True,
        check=True,
    )
    report = json.loads(done.stdout)
    assert (report["matches"], report["wins"], report["draws"]) == (2, [0, 2], 0)
    assert report["slowest_move_s"] > 0
    assert "2/2 matches" in done.stderr


def test_bots_change_seats_and_keep_their_wins(arena):
    report = arena("stack_spell --bots beginner expert beginner --matches 6 --language de")
    assert (report["wins"], report["seat_wins"]) == ([0, 6, 0], [2, 2, 2])
    assert report["scores"][1] == {"score": 1, "low": 0.6097, "high": 1}


def test_a_seed_repeats_its_matches_and_a_draw_counts_half(arena):
    def outcome(seed):
        report = arena(f"bluff --bots casual casual --matches 40 --option towers=2 --seed {seed}")
        return report["wins"], report["draws"], report["scores"][0]["score"]

    wins, draws, score = outcome(1)
    assert outcome(1) == (wins, draws, score) != outcome(2)
    assert draws == 40 - sum(wins) > 0
    assert score == (wins[0] + draws / 2) / 40


def test_a_team_wins_together(arena):
    report = arena("duel --bots master beginner master beginner --matches 2 --option teams=true")
    assert (report["wins"], report["draws"]) == ([2, 0, 2, 0], 0)


def test_five_bots_share_one_box_live(arena):
    report = arena(f"all_or_nothing --bots {'casual ' * 5} --matches 4 --option pace=live")
    assert sum(report["wins"]) + report["draws"] == 4


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solo --bots casual --matches 1", "invalid choice: 'solo'"),
        ("duel --bots casual genius --matches 1", "invalid choice: 'genius'"),
        ("duel --bots casual casual --matches 0", "at least 1"),
        ("all_or_nothing --bots casual casual --matches 1", "one of: 3, 4, 5"),
        ("duel --bots casual casual --matches 1 --option letters", "NAME=VALUE"),
        ("duel --bots casual casual --matches 1 --option letters=9", "option letters"),
        ("duel --bots casual casual --matches 1 --option trays=one", "This mode has: pace"),
        ("duel --bots casual casual --matches 1 --option turn_seconds=5", "days: 1, 2"),
        ("bluff --bots casual casual --matches 1 --option invented_words=true", "Only people"),
    ],
)
def test_bad_input_names_its_cause(arena, line, cause):
    with pytest.raises(CommandError, match=cause):
        arena(line)
