import pytest
from channels.db import database_sync_to_async as in_thread
from channels.layers import channel_layers, get_channel_layer

from games.chat import messages
from games.matches.sockets import heartbeat
from tests.games.chat.talking import say
from tests.games.matches.test_socket import PATIENCE, SOCKETS, Socket
from tests.support.matches import StoredMatch, account, client_of

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
async def match(monkeypatch):
    monkeypatch.setattr(channel_layers, "backends", {})  # A layer belongs to one event loop.
    yield await in_thread(StoredMatch)()
    await get_channel_layer().flush()  # Or its listener on Redis keeps the loop from closing.


async def socket_of(match, name):
    client = await in_thread(lambda: client_of(account(name)))()
    # Under its old name, as from a page that was open during an upgrade.
    cookie = f"sessionid={client.cookies['riddlestack_session'].value}".encode()
    return Socket(SOCKETS, f"/ws/matches/{match.id}/chat", [(b"cookie", cookie)])


async def test_a_player_hears_a_count_and_a_spectator_is_refused(match):
    spectator, player = await socket_of(match, "Zed"), await socket_of(match, "Ben")
    assert not (await spectator.connect(PATIENCE))[0]
    await spectator.disconnect(timeout=PATIENCE)
    assert (await player.connect(PATIENCE))[0]
    assert await player.hear() == {"seq": 0}
    await in_thread(say)(match, 0, "Hello")
    assert await player.hear() == {"seq": 1}
    await player.disconnect(timeout=PATIENCE)


async def test_the_heartbeat_makes_up_for_a_lost_announcement(match, monkeypatch):
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 0.05)
    monkeypatch.setattr(messages, "announce", lambda match_id: None)
    player = await socket_of(match, "Ben")
    await player.connect(PATIENCE)
    assert await player.hear() == {"seq": 0}
    await in_thread(say)(match, 0, "Hello")
    await player.hear_until(seq=1)
    await player.disconnect(timeout=PATIENCE)
