import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

TASSE = ["pink", "green", "pink", "pink", "yellow"]


@pytest.fixture
def run(db, capsys):
    def run(*arguments):
        call_command(*map(str, arguments))
        return capsys.readouterr().out.splitlines()

    return run


def test_export_words_prints_sorted_keys(run):
    common = run("export_words", "--language", "de", "--common")
    assert common == sorted(set(common))
    assert {"BAER", "STRASSE"} <= set(common)
    assert "BRATHUHN" not in common


def test_export_words_prints_the_featured_words_with_their_plain_forms(run):
    featured = run("export_words", "--language", "de", "--featured")
    assert featured == sorted(set(featured))
    assert {"HOLZ", "HUNDE"} <= set(featured)
    assert {"UMS", "HOFS", "OSCAR"}.isdisjoint(featured)


def test_export_words_works_on_a_fresh_folder_and_ends_quietly_when_its_reader_leaves(
    tmp_path, pytestconfig
):
    with subprocess.Popen(
        [sys.executable, pytestconfig.rootpath / "manage.py", "export_words"],
        env=os.environ | {"RIDDLESTACK_DATA": str(tmp_path / "fresh")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        assert process.stdout.readline().startswith(b"AA")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_solve_tower_prints_every_word_that_fits(run):
    words = run("solve_tower", "--language", "de", *TASSE)
    assert words == sorted(words)
    assert {"RATTE", "TASSE"} <= set(run("solve_tower", "--language=de", "--common", *TASSE))
    assert set(run("solve_tower", "--language=de", "--common", *TASSE)) < set(words)


def test_without_umlauts_feuer_stays_and_baer_goes(run):
    baer, feuer = (
        ["green", "green", "yellow", "pink"],
        ["yellow", "yellow", "red", "yellow", "pink"],
    )
    assert "BAER" in run("solve_tower", "--language=de", *baer)
    assert "BAER" not in run("solve_tower", "--language=de", "--no-umlauts", *baer)
    assert "FEUER" in run("solve_tower", "--language=de", "--no-umlauts", *feuer)


def test_a_tower_without_answers_prints_nothing(run):
    assert run("solve_tower", *["Red"] * 9) == []


def test_solve_tray_knows_the_star_and_holes(run):
    assert run("solve_tray", "--common", "cat/.../...") == ["CAT"]
    assert {"CAT", "COT", "CUT"} <= set(run("solve_tray", "C../.*./..T"))
    assert run("solve_tray", "C.A/.../..T") == []


def test_solve_tray_reads_a_word_list_and_reports_what_it_skipped(tmp_path, capsys):
    path = tmp_path / "list.csv"
    path.write_text("word;points\r\nStale;1\r\ntea;2\r\nzebra;3\r\nx-ray;4\r\n", "utf-16")
    call_command("solve_tray", "--words", str(path), "STR/EAE/DLP")
    printed = capsys.readouterr()
    assert printed.out == "STALE\nTEA\n"
    assert "line 5 'x-ray;4'" in printed.err
    assert "Check line 1" in printed.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve_tower", "pink", "purple"], "Stone 2: 'purple' is not one of green"),
        (["solve_tower", ""], "Name the tower's colours"),
        (["solve_tray", ""], "three rows"),
        (["solve_tray", "STR/EA/DLP"], "Row 2 has 2"),
        (["solve_tray", "STR/EÄE/DLP"], "Row 2: 'Ä' is no tile"),
        (["solve_tray", "ST*/E*E/DLP"], "one star"),
        (["solve_tray", "--words", "missing.txt", "STR/EAE/DLP"], "missing.txt: No such file"),
        (["solve_tray", "--words", os.devnull, "STR/EAE/DLP"], "holds no word"),
        (["solve_tray", "--common", "--words", "x", "STR/EAE/DLP"], "not allowed with"),
        (["export_words", "--language", "fr"], "invalid choice: 'fr'"),
    ],
)
def test_bad_input_names_its_cause(run, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments)
