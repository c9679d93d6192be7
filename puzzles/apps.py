from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PuzzlesConfig(AppConfig):
    name = "puzzles"
    verbose_name = _("Daily puzzles")

    def ready(self) -> None:
        from accounts.merging import on_guest_merge
        from puzzles.services.merging import move_attempts

        on_guest_merge(move_attempts)
