from django.http import HttpRequest
from ninja import Router

from accounts.models import User
from games.api import shapes
from games.api.auth import caller
from games.api.errors import FAILURES
from games.ratings import standings as ratings
from games.rules.registry import MODES
from games.social.visibility import seen_by

router = Router(tags=["players"])


@router.get("players/{slug:name}", response={200: shapes.Player, **FAILURES})
def get_player(request: HttpRequest, name: str) -> shapes.Player:
    """An account's ratings. A mode that it has not played rated shows the starting figures."""
    user = User.objects.named(name).get(seen_by(caller(request)), is_active=True)
    standings = {
        key: ratings.standing(user, key) for key, mode in MODES.items() if not mode.practice
    }
    return shapes.Player(
        name=user.username,
        ratings={
            mode: shapes.Rating.model_validate(standing, from_attributes=True)
            for mode, standing in standings.items()
        },
    )
