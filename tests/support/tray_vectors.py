"""Trays, with every path of some words and its points. The server and the browser must agree."""

import json

from tests.site import ROOT
from tests.support.trays import tray_of


def tray_vectors():
    """Each is a tray, and its words as {word: {path: points}}. A path is a string of cells."""
    for vector in json.loads((ROOT / "tests/vectors/trays.json").read_text()):
        piles = {kind: [top] for kind, top in vector["bonuses"].items()}
        yield tray_of(vector["tray"], **piles), vector["words"]
