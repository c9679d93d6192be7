"""Asking a bot for its decision in a driven match."""

from games.bots.deciding import decide_with

SEEDS = [str(number) for number in range(40)]


def ask(match, seat, level, seed="1", state=None):
    sight = match.mode.sight(state or match.state, seat)
    return decide_with(match.dictionary, match.mode.key, level, seat, match.options, sight, seed)


def actions(match, seat, level, seeds=SEEDS):
    """What the bot does under many seeds."""
    return [ask(match, seat, level, seed).action for seed in seeds]
