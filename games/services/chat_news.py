"""Tells open pages that a chat has changed."""

import asyncio
import logging

from channels.layers import get_channel_layer

from games.services.announcements import SEND_TIMEOUT_SECONDS

logger = logging.getLogger(__name__)


def chat_group(match_id: str) -> str:
    return f"chat.{match_id}"


async def tell_chat(match_id: str, count: int) -> None:
    try:
        async with asyncio.timeout(SEND_TIMEOUT_SECONDS):
            news = {"type": "changed", "seq": count}
            await get_channel_layer().group_send(chat_group(match_id), news)
    except Exception as error:  # noqa: BLE001 - the message stands, and a heartbeat brings it
        logger.warning("Could not announce a message: %r", error)
