"""A party's socket, for its host and its players. It speaks as a match's does."""

from django.urls import re_path

from accounts.models import User
from games.matches.sockets.broadcast import group_of
from games.matches.sockets.consumer import MatchConsumer
from games.matches.sockets.heartbeat import Viewer
from games.models import Match, Seat
from games.parties import fragments, playing


class PartyConsumer(MatchConsumer):
    read_updates = staticmethod(fragments.read_updates)

    def find_viewer(self, player: User | None) -> Viewer | None:
        party = playing.own_party(self.scope["url_route"]["kwargs"]["code"], player)
        if party is None or player is None:
            return None
        if party.host_id == player.pk:
            return Viewer(party.code, None, None, live=False, group=group_of(Match(party.code)))
        seat = Seat.objects.get(match=party.code, user=player)
        return Viewer(party.code, seat.pk, seat.number, live=False, group=group_of(seat))


routes = [re_path(r"^ws/parties/(?P<code>[A-Za-z]{4})/?$", PartyConsumer.as_asgi())]
