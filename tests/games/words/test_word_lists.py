import unicodedata
from itertools import product

import pytest

from games.words.list_text import MAX_BYTES, MAX_LINES, WordListError
from games.words.word_lists import MAX_SPELLINGS, Line, read_word_list

CLEAN = "Bär\nStraße\nApfel\nÖl\n"
TABLE = "Bär,3\nStraße,4\nApfel,5\nÖl,2\n"
KEYS = {"BAER", "STRASSE", "APFEL", "OEL"}


def read(text):
    return read_word_list(text.encode(), "de")


def test_a_clean_list_keeps_its_spellings_and_raises_no_doubt():
    word_list = read(CLEAN + "Strasse\nBär\n")
    assert word_list.words["STRASSE"] == ("Straße", "Strasse")
    assert word_list.words["BAER"] == ("Bär",)
    assert (word_list.skipped, word_list.doubtful, word_list.lines_with_more) == ([], None, 0)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encoding_and_line_ends_make_no_difference(encoding, line_end):
    data = CLEAN.replace("\n", line_end).encode(encoding)
    assert read_word_list(data, "de") == read(CLEAN)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.upper(),
        CLEAN.lower(),
        unicodedata.normalize("NFD", CLEAN),
        '# my "list\n\n  Bär \nStraße # a road\n\n\nAp\xadfel\nÖl\xa0',
        "Bär ein Tier\nStraße ein Weg, breit\nApfel Obst\nÖl\n",
        "BÄR ein Tier\nSTRASSE\nAPFEL\nÖL\n",
        "Bär: ein Tier\nStraße - ein Weg\nApfel (Obst)\nÖl = Fett\n",
        'Bär\t"Petz, der\nStraße\tWeg\nApfel\tObst\nÖl\tFett\n',
        '"Bär","ein Tier,\nsehr groß"\n"Straße",Weg\n"Apfel",\n,\n"Öl",Fett\n',
        TABLE,
        TABLE.replace(",", ";"),
        TABLE.replace(",", "\t"),
        TABLE.replace("3\n", "3\n\n"),
    ],
)
def test_every_layout_gives_the_same_words(text):
    word_list = read(text)
    assert (word_list.words.keys(), word_list.skipped) == (KEYS, [])


@pytest.mark.parametrize(
    ("headings", "body"),
    [
        ("Wort\n", CLEAN),
        ("Unsere Hausliste\n", CLEAN),
        ("Hausliste\n\nWort\n", CLEAN),
        ("Hausliste\n\n", CLEAN.lower()),
        ("word,points\n", TABLE),
        ("Ding,Wert\n", TABLE),
        ("Hausliste,\n,\nWort,Punkte\n", TABLE),
        ("Details,Zahlen\nWort,Punkte\n", TABLE),
        ("sep=;\nWort;Punkte\n", TABLE.replace(",", ";")),
    ],
)
def test_titles_and_headers_are_skipped_and_flagged(headings, body):
    word_list = read(headings + body)
    assert word_list.words.keys() == KEYS
    assert word_list.skipped_counts.keys() == {"heading"}
    assert word_list.doubtful == Line(1, headings.splitlines()[0])


def test_a_total_under_a_table_is_no_word():
    word_list = read(TABLE + "Summe,14\n")
    assert (word_list.words.keys(), word_list.skipped_counts) == (KEYS, {"heading": 1})


@pytest.mark.parametrize("text", ["Tiere\naal\nbär\n", "Tiere\n\nAal\nBär\n", "Tiere\n" + TABLE])
def test_a_first_line_that_may_be_a_title_is_kept_and_flagged(text):
    word_list = read(text)
    assert "TIERE" in word_list.words
    assert word_list.doubtful == Line(1, "Tiere")


def test_a_word_that_could_name_a_column_is_a_word_further_down():
    assert read("cat\nword\ndog\n").words.keys() == {"CAT", "WORD", "DOG"}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("heiße Milch", "several_words"),
        ("Sahne/Rahm", "several_words"),
        ("km/h", "not_letters"),
        ("StraÃŸe", "garbled"),
        ("smørrebrød", "foreign_letter"),
        ("auf|stehen", "not_letters"),
        ("E-Mail", "not_letters"),
        ("R2D2", "not_letters"),
        ("слово", "not_letters"),
        ("🐻", "not_letters"),
        ("x", "too_short"),
        (",Haus", "too_short"),
        ("a" * 90, "too_long"),
    ],
)
def test_a_skipped_line_is_shown_with_its_reason(line, reason):
    word_list = read(f"{CLEAN}{line}\n")
    assert (word_list.words.keys(), word_list.skipped) == (KEYS, [(Line(5, line), reason)])


@pytest.mark.parametrize(
    ("language", "entry", "word"),
    [
        ("de", "der/die Lehrer/in", "Lehrer"),
        ("de", "der/die Lehrer/in, -nen", "Lehrer"),
        ("de", "der/die Lehrer:in", "Lehrer"),
        ("de", "Lehrer*in", "Lehrer"),
        ("de", "Lehrer:in", "Lehrer"),
        ("de", "Lehrer_innen", "Lehrer"),
        ("de", "Lehrerin", "Lehrerin"),
        ("de", "leihen jdm. etw.", "leihen"),
        ("en", "(to) borrow sth.", "borrow"),
        ("en", "to blame sb/sth", "blame"),
        ("en", "to look after sb", None),
        ("en", "colour/color", None),
        ("en", "check/in", None),
    ],
)
@pytest.mark.parametrize("beside", ["", ";3"])
def test_gender_endings_and_placeholders_are_left_out(language, entry, word, beside):
    lines = "".join(f"{line}{beside}\n" for line in ("Hand", "Arm", entry, "Finger"))
    word_list = read_word_list(lines.encode(), language)
    assert list(word_list.words.values())[2:-1] == ([(word,)] if word else [])
    assert word_list.skipped_counts == ({} if word else {"several_words": 1})


def test_an_old_mac_umlaut_is_not_read_as_another_letter():
    word_list = read_word_list("Apfel\nBär\n".encode("mac_roman"), "de")
    assert (list(word_list.words), word_list.skipped_counts) == (["APFEL"], {"foreign_letter": 1})


def test_stray_quotation_marks_swallow_no_line():
    assert read('Bär\n"Straße\nApfel\nÖl"\n').words.keys() == KEYS


def test_ignored_text_after_a_word_is_counted():
    assert read("Bär, ein Tier\nStraße\n").lines_with_more == 1


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "no_words"),
        (b"# nothing\n1\n2\n", "mostly_skipped"),
        (b"word,meaning\n", "no_words"),
        (b"PK\x03\x04 a spreadsheet", "not_a_workbook"),
        (b"{\\rtf1\ncat\n}", "not_text"),
        (CLEAN.encode("utf-16")[:-1], "unknown_encoding"),
        (CLEAN.encode("utf-16-le"), "unknown_encoding"),
        (CLEAN.encode("utf-16-be"), "unknown_encoding"),
        ("Bär\nStraße\n".encode("cp1252") + "Apfel\nÖl\n".encode("utf-8-sig"), "mixed_encodings"),
        (b'["cat",\n"dog"', "broken_json"),
        (b"[" * 100_000, "broken_json"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_useless_file_is_refused_with_the_cause(data, code):
    with pytest.raises(WordListError) as refusal:
        read_word_list(data, "en")
    assert refusal.value.code == code


def test_a_huge_file_is_refused():
    with pytest.raises(WordListError, match="too_large"):
        read_word_list(bytes(MAX_BYTES + 1), "en")
    with pytest.raises(WordListError, match="too_many_lines"):
        read_word_list(b"ab\n" * (MAX_LINES + 1), "en")


@pytest.mark.parametrize("line", ["cat," * 25_001, "a" + "\u0301\u0323" * 100_000], ids=len)
def test_an_endless_line_is_refused_with_advice(line):
    with pytest.raises(WordListError, match="long_line"):
        read(CLEAN + line)


@pytest.mark.parametrize(
    "line", ["a" + "\u0301\u0323" * 40_000, f"1{' ' * 90_000}2", '1,"' + "ab," * 30_000], ids=len
)
def test_a_long_line_within_the_limit_costs_no_other_word(line):
    assert read(f"{CLEAN}{line}\n").words.keys() == KEYS


def test_a_word_keeps_only_its_first_few_spellings():
    spellings = ["".join(letters) for letters in product("bB", "aA", "nN", "aA", "nN", "eE")]
    assert read("\n".join(spellings)).words["BANANE"] == tuple(spellings[:MAX_SPELLINGS])


@pytest.mark.parametrize(
    ("text", "code"), [("Bär\n" + "12\n" * 15, "few_words"), (CLEAN, "too_varied")]
)
def test_a_hopeless_beginning_ends_the_reading(monkeypatch, text, code):
    monkeypatch.setattr("games.words.word_lists.FIRST_LOOK", 3)
    monkeypatch.setattr("games.words.word_lists.MAX_ROWS", 5)
    with pytest.raises(WordListError) as refusal:
        read(text)
    assert refusal.value.code == code
