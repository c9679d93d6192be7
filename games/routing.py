from games.chat import consumer as chat
from games.lobby import consumers as lobby
from games.matches.sockets import consumer as matches
from games.parties import consumer as parties

websocket_urlpatterns = [*matches.routes, *lobby.routes, *chat.routes, *parties.routes]
