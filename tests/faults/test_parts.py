"""The parts that face a failing server, each alone with one."""

import asyncio

import pytest
from django.db.utils import ConnectionHandler

from config.runtime import redis_layer
from config.settings.database import _postgresql
from tests.faults.servers import private_postgres, private_redis
from tests.site import wait_until


@pytest.fixture
def redis(tmp_path):
    with private_redis(tmp_path) as server:
        yield server


@pytest.mark.parametrize(("strike", "mend"), [("kill", "start"), ("freeze", "thaw")])
async def test_the_layer_keeps_up_with_who_joins_and_leaves_while_redis_is_away(
    redis, strike, mend, monkeypatch, caplog
):
    monkeypatch.setattr(redis_layer, "PING_SECONDS", 0.2)
    monkeypatch.setattr(redis_layer, "SILENCE_SECONDS", 1)
    layer = redis_layer.HealingChannelLayer(hosts=[redis.url])
    early = await layer.new_channel()
    await layer.group_add("stays", early)
    await layer.group_add("goes", early)

    getattr(redis, strike)()
    await asyncio.to_thread(wait_until, lambda: "Lost Redis" in caplog.text)
    late = await layer.new_channel()
    await layer.group_add("comes", late)
    await layer.group_discard("goes", early)
    getattr(redis, mend)()

    groups = {"asgi__group__stays", "asgi__group__comes"}
    await asyncio.to_thread(wait_until, lambda: redis.channels() == {"ping", early, late, *groups})
    await asyncio.to_thread(wait_until, lambda: "Redis is back" in caplog.text)
    for group, channel in [("stays", early), ("comes", late)]:
        await layer.group_send(group, {"type": group})
        assert await asyncio.wait_for(layer.receive(channel), 30) == {"type": group}
    await layer.flush()
    assert "Traceback" not in caplog.text


def test_a_pool_full_of_dead_connections_fails_no_query(tmp_path, django_db_blocker):
    with private_postgres(tmp_path) as postgres, django_db_blocker.unblock():
        database = _postgresql(postgres.url)
        database["OPTIONS"]["pool"]["min_size"] = database["OPTIONS"]["pool"]["max_size"]
        private = ConnectionHandler({"default": {}, "private": database})["private"]
        try:
            private.pool.open(wait=True)
            postgres.crash()
            postgres.start()
            postgres.wait_for(postgres.answers)
            with private.cursor() as cursor:
                cursor.execute("SELECT 1")
                assert cursor.fetchone() == (1,)
        finally:
            private.close()
            private.close_pool()
