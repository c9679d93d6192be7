"""A pupil's card. Its secrets stay out of the export."""

from accounts.privacy.registry import PersonalRows, registry
from puzzles.models import LoginCard

registry.declare(PersonalRows(LoginCard, section="login_cards", columns=("user__nickname",)))
