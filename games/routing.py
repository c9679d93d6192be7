from django.urls import re_path

from games.consumers.match import MatchConsumer

websocket_urlpatterns = [
    re_path(r"^ws/matches/(?P<match_id>[A-Za-z0-9]{1,10})/?$", MatchConsumer.as_asgi()),
]
