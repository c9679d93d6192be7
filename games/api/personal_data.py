"""A player's tokens: their export and deletion."""

from accounts.login.passwords import password_replaced
from accounts.privacy.registry import PersonalRows, registry
from games.api import tokens
from games.models.token import Token

registry.declare(
    PersonalRows(Token, "user", "api_tokens", ("label", "created_at")),
)
password_replaced.connect(tokens.revoke_all)
