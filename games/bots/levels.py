"""The four levels, and everything that sets them apart."""

from dataclasses import dataclass

LEVELS = ("beginner", "casual", "expert", "master")
"""The weakest first."""


@dataclass(frozen=True, kw_only=True)
class Skill:
    rarest_word: float | None
    """It knows the everyday words down to this Zipf frequency. With None, the whole dictionary."""
    longest_word: int
    """The length of the longest word that it finds on a tray."""
    attention: float
    """The share of its words that it notices on a tray."""
    suspicion: float
    """How often it challenges a word or tower that it does not recognise."""
    daring: float
    """How often it bluffs without need."""
    solving_seconds: float
    """Its median solving time for a tower of difficulty 1."""
    towers_weighed: int
    """How many towers it considers. It builds the hardest."""
    looks_ahead: bool = False


SKILLS = {
    "beginner": Skill(
        rarest_word=3.5,
        longest_word=4,
        attention=0.4,
        suspicion=0.6,
        daring=0.1,
        solving_seconds=45,
        towers_weighed=1,
    ),
    "casual": Skill(
        rarest_word=0,
        longest_word=6,
        attention=0.6,
        suspicion=0.8,
        daring=0.05,
        solving_seconds=30,
        towers_weighed=2,
    ),
    "expert": Skill(
        rarest_word=None,
        longest_word=9,
        attention=1,
        suspicion=1,
        daring=0.02,
        solving_seconds=19,
        towers_weighed=4,
    ),
    "master": Skill(
        rarest_word=None,
        longest_word=9,
        attention=1,
        suspicion=1,
        daring=0,
        solving_seconds=10,
        towers_weighed=16,
        looks_ahead=True,
    ),
}
