"""On the embedded layer, and on Redis when REDIS_URL is set."""

import pytest
from channels.db import database_sync_to_async as in_thread
from channels.layers import channel_layers, get_channel_layer

from tests.games.matches.test_socket import PATIENCE, SOCKETS, Socket, html_of
from tests.puzzles.threads import at_once
from tests.support.parties import HOST, StoredParty, word_set

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
async def connect(monkeypatch):
    """`await connect(party, name)` gives a page's socket, or None if it is refused."""
    monkeypatch.setattr(channel_layers, "backends", {})  # A layer belongs to one event loop.
    sockets = []

    async def connect(party, name, path="/ws/parties/{}?html=en"):
        cookies = (await in_thread(party.client)(name)).cookies.output([], "").encode()
        headers = [(b"cookie", cookies), (b"host", b"localhost")]
        sockets.append(socket := Socket(SOCKETS, path.format(party.code), headers))
        return socket if (await socket.connect(PATIENCE))[0] and await socket.hear() else None

    yield connect
    for socket in sockets:
        await socket.disconnect(timeout=PATIENCE)
    await get_channel_layer().flush()


async def test_everyone_is_sent_the_tower_and_only_the_screen_hears_of_an_answer(connect):
    party = await in_thread(StoredParty)("Ada", "Ben", words=word_set("house"))
    screen, ada, ben = [await connect(party, name) for name in (HOST, "Ada", "Ben")]
    await in_thread(party.lead)("next")
    for page in (screen, ada, ben):
        assert (await html_of(page)).count('class="stone"') == 5
    await in_thread(party.guess)("Ada", "ZEBRA")
    assert "Wrong colour" in await html_of(ada)
    assert await screen.receive_nothing()
    await in_thread(party.guess)("Ada")
    shown = await html_of(screen)
    assert "1 of 2 has it" in shown
    assert "house" not in shown.lower()
    assert await ben.receive_nothing()


async def test_a_party_has_no_socket_as_a_match_and_no_chat(connect):
    party = await in_thread(StoredParty)("Ada", "Ben")
    for path in ("/ws/matches/{}", "/ws/matches/{}?screen", "/ws/matches/{}/chat"):
        assert await connect(party, "Ada", path) is None


def test_joins_and_answers_in_the_same_instant_each_count_once():
    party, names = StoredParty(), ["Ada", "Ben", "Cem", "Dot"]
    clients = [party.client(name) for name in names]
    at_once(*(lambda client=client: client.post(party.url) for client in clients))
    party.lead("adjust", speed_bonus=False)
    party.lead("next")
    at_once(*(lambda name=name: party.guess(name, request_id="one") for name in names * 2))
    assert (party.state.phase, party.scores) == ("reveal", [10] * 4)
