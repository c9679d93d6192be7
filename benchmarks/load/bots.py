"""Today's page while a master bot thinks about Stack Spell, against the same page in between."""

from contextlib import nullcontext

from benchmarks.load.browser import Browser
from benchmarks.load.figures import ratio_of_medians, rounds
from benchmarks.load.sites import scratch_site

TURNS = 8
MAX_PAGES_A_TURN = 2000


async def one_turn(site, player, reader):
    match_id, move = site.stage("match_against_master", player.name)
    await player.post(f"/matches/{match_id}/actions/", move)
    thinking = []
    while site.stage("a_bot_thinks"):
        thinking.append(await reader.seconds_for("/"))
        assert len(thinking) < MAX_PAGES_A_TURN, "The bot never answered."
    usual = []
    while len(usual) < len(thinking) and not site.stage("a_bot_thinks"):
        usual.append(await reader.seconds_for("/"))
    return thinking, usual


async def measure():
    for name, embedded in (("with a worker", False), ("embedded", True)):
        thinking, usual = [], []
        with (
            scratch_site(embedded=embedded) as site,
            site,
            nullcontext() if embedded else site.heavy_worker(),
        ):
            players = site.stage("new_players", 2)
            async with Browser(site, players[0]) as player, Browser(site, players[1]) as reader:
                await one_turn(site, player, reader)  # It waits for the worker to start.
                for _ in rounds(TURNS):
                    during, after = await one_turn(site, player, reader)
                    thinking += during
                    usual += after
        yield ratio_of_medians(f"A page while a bot thinks, {name}", thinking, usual, 2)
