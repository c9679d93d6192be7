from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

# Importing these connects their signals and registers their data.
CONNECTED_AT_START = (
    "matches.personal_data",
    "lobby.personal_data",
    "one_device.tables",
    "groups.personal_data",
    "leagues.entries",
    "leagues.personal_data",
    "leagues.progress",
    "parties.classes",
    "parties.personal_data",
    "ratings.standings",
    "ratings.personal_data",
    "reviews.jobs",
    "chat.personal_data",
    "social.personal_data",
    "dictionaries.appeals",
    "dictionaries.decency",
    "dictionaries.personal_data",
    "notices.inbox",
    "notices.kinds.appeals",
    "notices.kinds.groups",
    "notices.kinds.leagues",
    "notices.kinds.matches",
    "notices.kinds.offers",
    "notices.personal_data",
    "api.personal_data",
)


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        for module in CONNECTED_AT_START:
            import_module(f"games.{module}")
