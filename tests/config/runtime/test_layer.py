import asyncio
import threading
import time
from types import SimpleNamespace

from asgiref.sync import async_to_sync

from config.runtime.embedded_layer import ThreadSafeChannelLayer


async def test_news_from_another_thread_wakes_a_quiet_loop():
    # In debug mode, asyncio refuses to be touched from the wrong thread.
    asyncio.get_running_loop().set_debug(True)
    layer = ThreadSafeChannelLayer()
    channel = await layer.new_channel()
    await layer.group_add("match", channel)
    hearing = asyncio.create_task(layer.receive(channel))
    await asyncio.sleep(0)

    send = async_to_sync(layer.group_send, force_new_loop=True)
    threading.Thread(target=send, args=["match", {"type": "moved"}]).start()

    assert await asyncio.wait_for(hearing, 30) == {"type": "moved"}


def test_news_still_travels_after_the_listening_loop_has_closed():
    layer = ThreadSafeChannelLayer()
    async_to_sync(layer.group_add)("match", "tab")
    async_to_sync(layer.group_send)("match", {"type": "moved"})
    assert async_to_sync(layer.receive)("tab") == {"type": "moved"}


async def test_a_socket_still_hears_its_group_after_a_week(monkeypatch):
    layer = ThreadSafeChannelLayer()
    await layer.group_add("match", "tab")
    next_week = time.time() + 7 * 24 * 60 * 60
    monkeypatch.setattr("channels.layers.time", SimpleNamespace(time=lambda: next_week))
    await layer.group_send("match", {"type": "moved"})
    assert await asyncio.wait_for(layer.receive("tab"), 5) == {"type": "moved"}
