"""Seeds a `PreparedSite`, so that a test which depends on a deal fails always or never."""

from collections import defaultdict
from importlib import import_module
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from uuid import NAMESPACE_OID, uuid5

from django.apps import AppConfig
from django.db.models.signals import pre_save

_counts = defaultdict(count)


def next_seed(kind):
    """Tests that share a site name themselves in its file `test`, so their order does not count."""
    named = Path("test")
    series = f"{kind} {named.read_text() if named.exists() else ''}"
    return uuid5(NAMESPACE_OID, f"{series} {next(_counts[series])}").hex


def seed_new_match(instance, raw, **_):
    if instance._state.adding and not raw:
        instance.seed = next_seed("match")


class SameDeals(AppConfig):
    name = __name__

    def ready(self):
        pre_save.connect(seed_new_match, "games.Match")
        shelf = import_module("puzzles.supply.shelf")
        shelf.secrets = SimpleNamespace(token_hex=lambda _: next_seed("puzzle"))
