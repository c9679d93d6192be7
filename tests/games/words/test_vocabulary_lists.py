"""Lists as teachers and clubs keep them."""

import json
import pickle
from io import BytesIO

import pytest
from openpyxl import Workbook

from games.words.list_columns import Choice, Unclear
from games.words.list_text import WordListError
from games.words.word_lists import read_word_list

GERMAN = {"BIRNE", "FUCHS", "SINGEN"}
ENGLISH = {"PEAR", "FOX", "SING"}
PAIRS = [("Birne", "pear"), ("Fuchs", "fox"), ("singen", "sing")]


def read(text, language="de", known=(), **choice):
    data = text if isinstance(text, bytes) else text.encode()
    return read_word_list(data, language, Choice(**choice), known)


def lines(pattern):
    return "".join(pattern.format(*pair, n=n) + "\n" for n, pair in enumerate(PAIRS, start=9))


def workbook(*sheets, active=0):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.active = active
    book.save(file := BytesIO())
    return file.getvalue()


def assert_clean(word_list, keys):
    assert word_list.words.keys() == keys
    assert word_list.skipped_counts.keys() <= {"heading"}


@pytest.mark.parametrize(
    "text",
    [
        "die Birne, -n\tpear\nder Fuchs, ¨-e\tfox\nsingen\tto sing\n",
        "die Birne, -n;pear\nder Fuchs, Füchse;fox\nsingen;to sing\n",
        "die Birne, -n\nder Fuchs, -\nsingen\n",
        "Die Birne (-n)\nDER FUCHS\n(sich) singen\n",
        "e Birne -n\nr Fuchs ¨e, fox\nsingen\n",
        "Birne(n)\nFuchs m.\nsingen v\n",
        "Birne, die\nFuchs, der\nsingen\n",
        "die Birne ein Obst\nder Fuchs ein Tier\nsingen mit der Stimme\n",
        "1. die Birne/-n\n2) der/die Fuchs\n(3) singen\n",
        "die;Birne\nder;Fuchs\n;singen\n",
        "Artikel;Nomen;Plural\ndie;Birne;Birnen\nder;Fuchs;Füchse\n;singen;\n",
        "Woche 3\n\n" + lines("{n}.{0}"),
        lines("{n} {0} 120"),
        lines("{n} - {0}"),
        lines("• {0} – {1}"),
        lines("{n};2026-03-{n};{0}"),
        lines(",{0},{1}"),
        "Meine Liste,,\nPlatz,Ding,Wert\n" + lines("{n},{0},5"),
        "Englisch;Deutsch\n" + lines("{1};{0}"),
        "Word,German,Example\n" + lines("{1},{0},ein Satz"),
        "Thema\tWort\n" + lines("Natur\t{0}"),
        "#separator:Semicolon\n#guid column:1\n#deck column:2\n" + lines("ab{n};Natur;{0};{1}"),
        "#separator:tab\n#html:true\n" + lines("<b>{0}</b>&nbsp;[sound:{n}.mp3]\t{1}"),
        "#separator:tab\n#columns:English\tDeutsch\n" + lines("{1}\t{0}"),
        "3\n\tA licence, indented.\nBirne/N\nFuchs/Tp po:noun\nsingen\n",
        "Birne, Fuchs, singen",
    ],
)
def test_german_lists(text):
    assert_clean(read(text), GERMAN)


@pytest.mark.parametrize(
    "text",
    [
        "a pear;eine Birne\nthe fox;der Fuchs\nto sing;singen\n",
        "pear (n.)\nfox n\n(to) sing\n",
        "Deutsch;Englisch\n" + lines("{0};{1}"),
        "rank,word,frequency\n" + lines("{n},{1},900"),
        json.dumps([english for _, english in PAIRS]),
        json.dumps({"title": "Mine", "words": [english for _, english in PAIRS]}, indent=1),
        json.dumps([{"clue": 'a "thing",\n\0\ud800', "word": word} for _, word in PAIRS]),
        json.dumps([{"id": 7, "text": word} for _, word in PAIRS], indent=2),
        json.dumps({english: "it is known" for _, english in PAIRS}),
        json.dumps({english: ["it is known"] for _, english in PAIRS}),
        json.dumps([[1, english] for _, english in PAIRS]),
        lines('{{"word": "{1}"}}'),
        '// Mine\n```json\n["pear", "fox", "sing"]\n```\n',
    ],
)
def test_english_lists(text):
    assert_clean(read(text, "en"), ENGLISH)


def test_an_article_is_a_word_where_it_has_an_entry_of_its_own():
    text = "to toward\nfox a wild dog\npear a fruit\nsing to make music\n"
    assert_clean(read(text, "en"), ENGLISH | {"TO"})


def test_a_workbook_reads_as_its_csv_would():
    rows = [("Woche 3",), (), ("Nr.", "Deutsch", "Englisch"), *((1.0, *pair) for pair in PAIRS)]
    saved = "".join(";".join(map(str, row)) + "\n" for row in rows)
    assert read(workbook(rows)).words == read(saved).words
    assert_clean(read(workbook([], rows), "en"), ENGLISH)


def test_the_open_sheet_is_read_and_the_others_are_mentioned():
    word_list = read(workbook([("Haus",)], PAIRS, active=1))
    assert (word_list.words.keys(), word_list.reading.note) == (GERMAN, "other_sheets")
    assert read(workbook(PAIRS, [])).reading.note is None


def test_a_workbook_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr("games.words.list_formats.MAX_BYTES", 100_000)
    with pytest.raises(WordListError, match="workbook_too_large"):
        read(workbook([("ab" * 10_000,)] * 6))


def test_hunspell_stems_come_with_a_note():
    assert read("2\nBirne/N\nFuchs/T\n").reading.note == "stems_only"


@pytest.mark.parametrize(
    ("text", "code", "choice", "keys"),
    [
        (
            "Birne, Fuchs, singen\nHaus, Maus, Laus\n",
            "several_words_a_line",
            {"part": "all"},
            GERMAN | {"HAUS", "MAUS", "LAUS"},
        ),
        ("Birne Fuchs\nsingen Haus\n", "several_words_a_line", {"part": "all"}, GERMAN | {"HAUS"}),
        (lines("{0},{0}n,{1}"), "several_words_a_line", {"column": 1}, GERMAN),
        (lines("{1} {0}"), "several_words_a_line", {"part": "last"}, GERMAN),
        (lines("to {1};{0}"), "column_unknown", {"column": 2}, GERMAN),
        (lines("Natur,{0}"), "column_repeats", {"column": 2}, GERMAN),
        (
            json.dumps({"Obst": ["Birne"], "Rest": ["Fuchs", "singen"]}),
            "column_repeats",
            {"column": 2},
            GERMAN,
        ),
        (lines("{1};{0}"), "column_unknown", {"column": 2}, GERMAN),
        (lines("ab-{n};{0}"), "column_unknown", {"column": 2}, GERMAN),
        (lines("{1}-{n};Wort für {0}"), "mostly_skipped", {"column": 2, "part": "last"}, GERMAN),
    ],
)
def test_an_unclear_list_is_refused_until_the_editor_chooses(text, code, choice, keys):
    with pytest.raises(Unclear) as refusal:
        read(text, known=GERMAN)
    crossed = pickle.loads(pickle.dumps(refusal.value))
    assert (crossed.code, bool(crossed.columns)) == (code, True)
    assert_clean(read(text, known=GERMAN, **choice), keys)


@pytest.mark.parametrize("column", [0, 3])
def test_a_column_that_is_not_there_is_refused(column):
    with pytest.raises(Unclear, match="no_such_column"):
        read(lines("{0};{1}"), column=column)


def test_the_reading_says_what_was_taken():
    reading = read("Nr.;Wort\n1;die Birne, -n\n").reading
    assert (reading.column, reading.part) == (2, "word")
    assert reading.samples == [("1;die Birne, -n", "Birne")]
    assert list(map(str, reading.columns)) == ["1 Nr.: 1", "2 Wort: die Birne, -n"]


def test_a_letter_is_foreign_or_not_by_the_language():
    word_list = read("café\nﬁsh\nLöffel\n", "en")
    assert word_list.words.keys() == {"CAFE", "FISH"}
    assert word_list.skipped == [((3, "Löffel"), "foreign_letter")]
