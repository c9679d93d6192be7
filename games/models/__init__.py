from games.models.edition import Edition
from games.models.match import Match, Status
from games.models.move import Move
from games.models.pauses import Outage, Pulse, Vacation
from games.models.seat import Seat

__all__ = ["Edition", "Match", "Move", "Outage", "Pulse", "Seat", "Status", "Vacation"]
