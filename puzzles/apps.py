from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PuzzlesConfig(AppConfig):
    name = "puzzles"
    verbose_name = _("Daily puzzles")

    def ready(self) -> None:
        from accounts.merging import on_guest_merge
        from games.profile_panels import add_profile_panel
        from games.services.appeals import on_word_upheld
        from games.services.editions import on_new_edition, require_of_editions
        from puzzles.generators.supply import require_supply
        from puzzles.services import personal_data
        from puzzles.services.curation import recheck_future
        from puzzles.services.merging import move_attempts
        from puzzles.services.rulings import give_credit, refused_answers
        from puzzles.views.profile_panel import daily_panel

        on_guest_merge(move_attempts)
        on_word_upheld(give_credit, refused_answers)
        require_of_editions(require_supply)
        on_new_edition(recheck_future)
        add_profile_panel(daily_panel)
        personal_data.register()
