"""Reads the source for every refusal, since no test could provoke them all."""

import ast
import re

import pytest
from django.utils import translation

from games.dictionaries import problems
from games.kit import refusals
from games.rules.code_stack.race_mode import CLOSED_BY
from games.rules.errors import Refused
from puzzles.desk import objections
from tests.site import ROOT

REFUSALS = {"Malformed", "Illegal", "Stale", "Forbidden", "TooMany", "TooLarge", "Refused"}

PLAY = (refusals.MESSAGES, lambda refusal: refusals.explain(refusal.code, refusal.details))
DESK = (refusals.MESSAGES | objections.MESSAGES, objections.objection)
WORDS = (
    problems.PROBLEMS,
    lambda refusal: problems.explain_problem(refusal.code, refusal.details),
)
# Who puts a file's refusals into words. The first match counts, and all others are PLAY's.
SERVED_BY = {
    "games/dictionaries/appeals.py": WORDS,
    "games/dictionaries/word_lists.py": WORDS,
    "games/words/": WORDS,
    "puzzles/generators/supply.py": WORDS,
    "puzzles/desk/views/play_test.py": PLAY,
    "puzzles/desk/": DESK,
    "puzzles/generators/": DESK,
    "puzzles/supply/composing.py": DESK,
    "puzzles/desk/curation.py": DESK,
}


def server_of(path):
    return next((server for start, server in SERVED_BY.items() if path.startswith(start)), PLAY)


def codes_in(node):
    match node:
        case ast.Constant(str() as code):
            return [code]
        case ast.IfExp():
            return codes_in(node.body) + codes_in(node.orelse)
    return []


def refusals_in_source():
    """Each code with its file and the names of its details."""
    for path in (*ROOT.glob("games/**/*.py"), *ROOT.glob("puzzles/**/*.py")):
        file = path.relative_to(ROOT).as_posix()
        for node in ast.walk(ast.parse(path.read_text())):
            match node:
                case ast.Call(ast.Name(name), [code, *_], details) if name in REFUSALS:
                    yield from ((file, one, {d.arg for d in details}) for one in codes_in(code))


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_refusal_has_a_message_that_shows_exactly_its_details(language):
    found = list(refusals_in_source())
    assert ("games/rules/stack_spell/tray.py", "tiles_apart", {"first", "second"}) in found
    assert ("games/lobby/seating.py", "called_off", set()) in found
    with translation.override(language):
        for file, code, details in found:
            messages, put_into_words = server_of(file)
            assert code in messages, file
            assert set(re.findall(r"%\((\w+)\)", str(messages[code]))) == details, code
            assert "%" not in put_into_words(Refused(code, **dict.fromkeys(details, "red")))


def test_every_ending_of_an_attempt_that_explains_a_refusal_has_a_message():
    assert set(CLOSED_BY.values()) <= set(refusals.MESSAGES)
