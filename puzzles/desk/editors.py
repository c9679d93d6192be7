"""The group that curates puzzles and words, and sees no accounts or matches."""

from itertools import product

from django.apps import apps
from django.db.models.signals import post_migrate

from accounts.staff_groups import StaffGroup

GROUP = "Editors"
MODELS = {"puzzles": ("puzzle",), "games": ("edition", "appeal", "ruling", "wordlist")}
RIGHTS = ("view", "add", "change")

_group = StaffGroup(
    GROUP,
    {
        label: [f"{right}_{model}" for right, model in product(RIGHTS, models)]
        for label, models in MODELS.items()
    },
)
appoint = _group.appoint
post_migrate.connect(_group.after_migrating, apps.get_app_config("puzzles"))
