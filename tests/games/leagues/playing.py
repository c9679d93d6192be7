"""Ending a league's matches in each of the ways in which they can end."""

from games.matches.referee import refereeing
from games.rules.actions import Resign
from games.rules.stack_spell.actions import Pass


def pass_once_each(match_id):
    with refereeing(match_id) as referee:
        for _ in range(2):
            referee.apply(referee.state.table.prompts[0].seat, Pass())


def draw(match_id):
    with refereeing(match_id) as referee:
        while not referee.match.ended:
            referee.apply(referee.state.table.prompts[0].seat, Pass())


def resign(match_id, seat):
    with refereeing(match_id) as referee:
        referee.apply(seat, Resign())


def lose(match_id, seat):
    """After both have moved, so that it is no forfeit."""
    pass_once_each(match_id)
    resign(match_id, seat)
