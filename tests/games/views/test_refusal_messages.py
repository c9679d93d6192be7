"""Reads the source for every refusal, since no test could provoke them all."""

import ast
import re

import pytest
from django.utils import translation

from games import refusals
from games.rules.errors import Refused
from puzzles import objections
from tests.site import ROOT

REFUSALS = {"Malformed", "Illegal", "Stale", "Forbidden", "TooMany", "Refused"}
MESSAGES = refusals.MESSAGES | objections.MESSAGES


def codes_in(node):
    match node:
        case ast.Constant(str() as code):
            return [code]
        case ast.IfExp():
            return codes_in(node.body) + codes_in(node.orelse)
    return []


def refusals_in_source():
    """Each code with the names of its details."""
    for path in (*ROOT.glob("games/**/*.py"), *ROOT.glob("puzzles/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            match node:
                case ast.Call(ast.Name(name), [code, *_], details) if name in REFUSALS:
                    yield from ((one, {d.arg for d in details}) for one in codes_in(code))


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_refusal_has_a_message_that_shows_exactly_its_details(language):
    found = list(refusals_in_source())
    assert ("tiles_apart", {"first", "second"}) in found
    assert ("called_off", set()) in found
    assert {code for code, _ in found} - set(MESSAGES) == set()
    with translation.override(language):
        for code, details in found:
            assert set(re.findall(r"%\((\w+)\)", str(MESSAGES[code]))) == details, code
            assert "%" not in objections.objection(Refused(code, **dict.fromkeys(details, "red")))
