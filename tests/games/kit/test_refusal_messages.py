"""Reads the source for every refusal, since no test could provoke them all."""

import ast
import re

import pytest
from django.utils import translation

from games.kit import refusals
from games.rules.code_stack.race_mode import CLOSED_BY
from tests.site import ROOT

REFUSALS = {"Malformed", "Illegal", "Stale", "Forbidden", "TooMany", "TooLarge", "Refused"}
REFUSALS |= {"WordListError", "Unclear"}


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
                    named = {one.arg: one.value for one in details}
                    worded = named.pop("cause", code)  # A cause has a message of its own.
                    yield from ((file, one, set(named)) for one in codes_in(worded))


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_refusal_has_a_message_that_shows_exactly_its_details(language):
    found = list(refusals_in_source())
    assert ("games/rules/stack_spell/tray.py", "tiles_apart", {"first", "second"}) in found
    assert ("games/lobby/seating.py", "called_off", set()) in found
    with translation.override(language):
        for file, code, details in found:
            assert code in refusals.MESSAGES, file
            assert set(re.findall(r"%\((\w+)\)", str(refusals.MESSAGES[code]))) == details, code
            assert "%" not in refusals.explain(code, dict.fromkeys(details, "red"))


def test_every_ending_of_an_attempt_that_explains_a_refusal_has_a_message():
    assert set(CLOSED_BY.values()) <= set(refusals.MESSAGES)
