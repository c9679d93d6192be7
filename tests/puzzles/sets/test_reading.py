import json
from io import BytesIO

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.dictionaries.editions import base_dictionary
from games.rules.errors import Refused
from puzzles.sets.reading import read_list

WINTER = [("ice", "Frozen water, cold"), ("sled", "Slides downhill"), ("mitten", "")]


def read(text, language="en"):
    return read_list(text if isinstance(text, bytes) else text.encode(), base_dictionary(language))


def pairs(text, language="en"):
    words = read(text, language)
    assert not words.problems
    return [(entry.spelling, entry.clue) for entry in words.entries]


def workbook(rows):
    book, file = openpyxl.Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "ice: Frozen water, cold\nsled: Slides downhill\nmitten",
        "1. ice - Frozen water, cold\r\n2. sled - Slides downhill\r\n3. mitten\r\n",
        "• ice = Frozen water, cold\n\n• sled (Slides downhill)\n\n• a mitten",
        "ice, Frozen water, cold\nsled, Slides downhill\nmitten",
        "ice\tFrozen water, cold\t3\nsled\tSlides downhill\t4\nmitten\t\t6",
        'word,clue\nice,"Frozen water, cold"\nsled,Slides downhill\nmitten,',
        'word,clue,rank\nice,"Frozen water, cold",1\nsled,Slides downhill,2\nmitten,,3',
        'word,clue\nice,"Frozen\nwater, cold"\nsled,Slides downhill\nmitten,',
        "Nr.;Clue;Word\n1;Frozen water, cold;ice\n2;Slides downhill;sled\n3;;mitten",
        "ice;Frozen water, cold;\nsled;Slides downhill;\nmitten;;".encode("utf-16"),
        json.dumps([{"word": word, "clue": clue} for word, clue in WINTER]),
        pytest.param(workbook([("Word", "Clue"), *WINTER]), id="xlsx"),
    ],
)
def test_a_list_reads_the_same_however_it_was_kept(text):
    assert pairs(text) == WINTER
    assert pairs(read(text).text) == WINTER


def test_articles_and_plurals_are_neither_word_nor_clue():
    text = "der Schlitten, -\ndie Mütze, -n: Wärmt den Kopf\ndas Haus, die Häuser\nder Bär (m)"
    expected = [("Schlitten", ""), ("Mütze", "Wärmt den Kopf"), ("Haus", ""), ("Bär", "")]
    assert pairs(text, "de") == expected
    assert pairs("der Schlitten, -", "de") == expected[:1]
    assert pairs("1. der Schlitten\n2. die Mütze/n: Wärmt den Kopf", "de") == expected[:2]


@pytest.mark.parametrize(
    "text",
    [
        "Happy Birthday Oma Inge",
        "Happy, Birthday, Oma, Inge",
        "Happy\nBirthday\nOma\nInge",
        "Happy\nBirthday!\nOma\nInge!!",
        "Happy Birthday, Oma Inge.",
        "Happy Birthday, Oma Inge! :-)",
        "Happy, Birthday Oma Inge! 🎂\n",
    ],
)
def test_a_greeting_gives_a_tower_for_each_word(text):
    assert pairs(text) == [(word, "") for word in ("Happy", "Birthday", "Oma", "Inge")]


@pytest.mark.parametrize("text", ["ice: So cold!", "ice - So cold!", "ice (So cold!)"])
def test_one_word_with_its_clue_is_no_greeting(text):
    assert pairs(text) == [("ice", "So cold!")]


def test_every_word_that_cannot_be_used_is_named_even_if_most_cannot():
    words = read(f"snow\nice cream\nx\nR2D2\nsnowboardings\nfuck\ncold: {'brr ' * 30}\nSnow")
    assert [entry.key for entry in words.entries] == ["SNOW"]
    assert list(map(str, words.problems)) == [
        "“ice cream”: More than one word.",
        "“x”: Fewer than two letters.",
        "“R2D2”: A character that is not a Latin letter.",
        "“snowboardings”: It needs 13 stones, and a tower has at most 12.",
        "“fuck”: It is marked as offensive.",
        "“cold”: Its clue has more than 80 characters.",
    ]
    assert list(map(str, words.left_out)) == ["“Snow”: It is in the list already."]


def test_a_list_of_phrases_names_each():
    assert len(read("snow\nice cream\nhot dog\npolar bear").problems) == 3


@pytest.mark.parametrize("data", [b"word\n" * 201, b"a" * 50_000, b"%PDF-1.4", b"PK\x03\x04no"])
def test_a_list_that_is_of_no_use_is_refused_whole(data):
    with pytest.raises(Refused):
        read(data)


@settings(max_examples=200)
@given(st.text('abÄ ß\n\n\t,;:-"(1.)#=|', max_size=40))
def test_no_text_crashes_the_reader(text):
    try:
        words = read(text, "de")
    except Refused:
        return
    assert all(2 <= len(entry.key) <= 12 for entry in words.entries)


@pytest.mark.parametrize(
    ("line", "clue"),
    [
        ("frieren, er friert", ""),
        ("gehen, er ging", ""),
        ("gehen - er/sie/es geht", ""),
        ("gehen (du gehst)", ""),
        ("essen, er isst, er aß, er hat gegessen", ""),
        ("aufstehen, sie steht auf", ""),
        ("sein, er ist, er war", ""),
        ("frieren, er friert: Wenn es kalt ist", "Wenn es kalt ist"),
        ("zittern: er friert", "er friert"),
        ("schneien: es schüttelt Frau Holle ihr Bett", "es schüttelt Frau Holle ihr Bett"),
        ("Faden: er fehlt", "er fehlt"),
        ("zittern - er friert", "er friert"),
        ("schlafen: du schnarchst", "du schnarchst"),
        ("schwimmen - er ist schnell im Wasser", "er ist schnell im Wasser"),
        ("angeln - er ist am See", "er ist am See"),
        ("anziehen, sie zieht sich an, sie hat sich angezogen", ""),
        ("fahren, Er fährt", ""),
        ("laufen, er la\u0308uft", ""),
        ("fallen / er fällt / er fiel", ""),
        ("der Ball / die Bälle: Rund / bunt", "Rund / bunt"),
        ("ein Baum - viele Bäume", ""),
        ("Wald - viele Bäume", "viele Bäume"),
        ("groß, größer, am größten", ""),
        ("gut, besser, am besten: Note Zwei", "Note Zwei"),
    ],
)
def test_a_words_own_forms_are_no_clue(line, clue):
    assert [one for _, one in pairs(f"Eis\n{line}\nSchnee", "de")] == ["", clue, ""]


def test_a_joined_emoji_stays_whole_and_a_joiner_in_a_word_goes():
    family = "👨\u200d👩\u200d👧"
    text = f"fam\u200dily: {family} all of us\nice"
    assert pairs(text) == [("family", f"{family} all of us"), ("ice", "")]


def test_a_numbered_list_may_stand_in_columns():
    words = [("because", ""), ("school", ""), ("friend", ""), ("people", "")]
    assert pairs("1. because   3. school\n2. friend   4. people") == words
    assert pairs("1) because 2) school 3) friend 4) people") == words
    assert pairs("1. Advent: ab dem 1. Sonntag", "de") == [("Advent", "ab dem 1. Sonntag")]
