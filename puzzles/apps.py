from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

# Importing these connects their signals and registers their data.
CONNECTED_AT_START = (
    "play.credit",
    "play.dares",
    "play.merging",
    "play.reminders",
    "play.personal_data",
    "play.secret_towers",
    "groups.notices",
    "groups.personal_data",
    "groups.seasons",
    "sets.notices",
    "sets.parties",
    "sets.personal_data",
    "classes.personal_data",
    "classes.roll",
    "desk.curation",
    "desk.personal_data",
)


class PuzzlesConfig(AppConfig):
    name = "puzzles"
    verbose_name = _("Daily puzzles")

    def ready(self) -> None:
        from games.dictionaries.amending import require_of_editions
        from games.profile_panels import add_profile_panel
        from puzzles.generators.supply import require_supply
        from puzzles.play.views.profile_panel import daily_panel

        require_of_editions(require_supply)
        add_profile_panel(daily_panel)
        for module in CONNECTED_AT_START:
            import_module(f"puzzles.{module}")
