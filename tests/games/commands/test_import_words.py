import pytest
from django.core.management import CommandError, call_command

from games.dictionaries import amending, appeals
from games.dictionaries.editions import current_edition, dictionary_of
from games.models import Edition
from games.models.word_list import WordList
from tests.site import Site


@pytest.fixture
def import_words(db, tmp_path, capsys):
    def run(text, *options):
        path = tmp_path / "list.txt"
        path.write_text(text)
        call_command("import_words", str(path), *options)
        return capsys.readouterr()

    return run


def test_a_list_imported_on_a_fresh_folder_reaches_the_other_commands(tmp_path):
    site = Site(tmp_path)
    (tmp_path / "list.txt").write_text("Blorp\ncat\n")
    assert "added: 1, removed: 0. Edition 2" in site.manage("import_words", "list.txt")
    assert "BLORP" in site.manage("solve_tray", "BLO/.PR/...").split()


def test_a_dry_run_prints_the_words_and_changes_nothing(import_words):
    printed = import_words("# Ours\nÖl\nBär\n", "--language=de", "--mode=replace", "--dry-run")
    assert printed.out == "BAER\nOEL\n"
    assert "would be refused" in printed.err
    assert not Edition.objects.exists()


def test_words_can_be_removed(import_words, monkeypatch):
    monkeypatch.setattr(amending, "_checks", [])
    assert "removed: 1" in import_words("cat\nblorp\n", "--mode=remove").out
    assert dictionary_of(current_edition("en")).accepted.matching(["BC", "A", "T"]) == ["BAT"]


def test_a_list_that_changes_nothing_makes_no_edition(import_words):
    assert "stays as it is" in import_words("cat\ndog\n").out
    assert current_edition("en").number == 1


def test_a_list_too_small_for_the_puzzles_is_refused(import_words):
    with pytest.raises(CommandError, match=r"need 22 towers of 3 stones.* leave 2"):
        import_words("cat\ndog\n", "--mode=replace")
    assert (current_edition("en").number, WordList.objects.count()) == (1, 0)


def test_a_failure_at_the_last_moment_changes_nothing(import_words, monkeypatch):
    def fail(edition):
        raise OSError("No space left on device")

    monkeypatch.setattr(amending, "_checks", [])
    monkeypatch.setattr(appeals, "uphold_by_import", fail)
    with pytest.raises(CommandError, match="No space"):
        import_words("blorp\n")
    assert (current_edition("en").number, WordList.objects.count()) == (1, 0)


def test_the_column_that_was_read_is_named_and_another_can_be_chosen(import_words):
    table = "1;to climb;lamp\n2;a ladder;rope\n"
    printed = import_words(table, "--dry-run")
    assert printed.out == "CLIMB\nLADDER\n"
    assert "Read column 2" in printed.err
    assert import_words(table, "--dry-run", "--column=3").out == "LAMP\nROPE\n"


def test_an_unclear_list_is_refused_with_the_way_out(import_words):
    run = "cat, dog, hen\npig, cow, ram\n"
    with pytest.raises(CommandError, match=r"(?s)several words each.*--part.*Column 2: dog · cow"):
        import_words(run, "--dry-run")
    assert len(import_words(run, "--dry-run", "--part=all").out.split()) == 6
