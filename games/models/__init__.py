from games.models.edition import Edition
from games.models.group import Group, Membership
from games.models.league import League
from games.models.match import Match, Status
from games.models.move import Move
from games.models.party import Party
from games.models.pauses import Outage, Pulse, Vacation
from games.models.seat import Seat

__all__ = [
    "Edition",
    "Group",
    "League",
    "Match",
    "Membership",
    "Move",
    "Outage",
    "Party",
    "Pulse",
    "Seat",
    "Status",
    "Vacation",
]
