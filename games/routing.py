from django.urls import re_path

from games.consumers import chat
from games.consumers.attendance import AttendanceConsumer
from games.consumers.lobby import LobbyConsumer
from games.consumers.match import MatchConsumer

websocket_urlpatterns = [
    re_path(r"^ws/matches/(?P<match_id>[A-Za-z0-9]{1,10})/?$", MatchConsumer.as_asgi()),
    re_path(r"^ws/lobby/?$", LobbyConsumer.as_asgi()),
    re_path(r"^ws/lobby/(?P<match_id>[A-Za-z0-9]{1,10})/?$", AttendanceConsumer.as_asgi()),
    *chat.routes,
]
