from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        from accounts.merging import on_guest_merge
        from accounts.passwords import password_replaced
        from games.services import personal_data, tokens
        from games.services.appeals import hand_appeals_to_account, uphold_met
        from games.services.editions import on_new_edition
        from games.services.ledger.entries import credit_guest_matches
        from games.services.lobby import hand_seats_to_account
        from games.services.notice_kinds import appeals, matches, offers  # noqa: F401 - registers
        from games.services.notices import hand_notices_to_account
        from games.services.relations import hand_blocks_to_account

        on_guest_merge(hand_seats_to_account)
        on_guest_merge(credit_guest_matches)
        on_guest_merge(hand_notices_to_account)
        on_guest_merge(hand_appeals_to_account)
        on_guest_merge(hand_blocks_to_account)
        on_new_edition(uphold_met)
        password_replaced.connect(tokens.revoke_all)
        personal_data.register()
