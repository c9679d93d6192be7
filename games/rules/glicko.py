"""Glicko-2, after Mark Glickman's "Example of the Glicko-2 system". Each match is one period."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from math import exp, log, pi, sqrt

SCALE = 400 / log(10)
TAU = 0.5
TOLERANCE = 1e-6
LEAST_DEVIATION, PROVISIONAL_DEVIATION, MAX_DEVIATION = 60.0, 160.0, 350.0
IDLE_PERIOD = timedelta(days=5)
"""A year without a match takes the least deviation to about 107."""


@dataclass(frozen=True)
class Skill:
    rating: float = 1500.0
    deviation: float = MAX_DEVIATION
    volatility: float = 0.06

    @property
    def provisional(self) -> bool:
        return self.deviation >= PROVISIONAL_DEVIATION

    @property
    def established_for(self) -> timedelta:
        """How long without a match until it is provisional; zero or less if it is now."""
        return IDLE_PERIOD * (PROVISIONAL_DEVIATION**2 - self.deviation**2) / self._drift

    def after_idling(self, idle: timedelta) -> "Skill":
        """
        >>> round(Skill(deviation=60).after_idling(timedelta(days=365)).deviation)
        107
        """
        variance = self.deviation**2 + self._drift * max(0, idle / IDLE_PERIOD)
        return replace(self, deviation=min(sqrt(variance), MAX_DEVIATION))

    def after_playing(self, games: Sequence[tuple["Skill", float]]) -> "Skill":
        """One period. Each game is an opponent and a score: 1, 0.5 or 0."""
        information = surprise = 0.0
        for opponent, score in games:
            weight = 1 / sqrt(1 + 3 * (opponent.deviation / SCALE / pi) ** 2)
            expected = 1 / (1 + exp(-weight * (self.rating - opponent.rating) / SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (score - expected)
        variance = (self.deviation / SCALE) ** 2
        volatility = _volatility(
            self.volatility, variance + 1 / information, surprise / information
        )
        variance = 1 / (1 / (variance + volatility**2) + information)
        return Skill(
            rating=self.rating + SCALE * variance * surprise,
            deviation=min(max(SCALE * sqrt(variance), LEAST_DEVIATION), MAX_DEVIATION),
            volatility=volatility,
        )

    @property
    def _drift(self) -> float:
        return (self.volatility * SCALE) ** 2


def _volatility(before: float, spread: float, improvement: float) -> float:
    """The paper's step 5: the root of `slope`, by the Illinois method."""
    start, excess = log(before**2), improvement**2 - spread

    def slope(x: float) -> float:
        return exp(x) * (excess - exp(x)) / (2 * (spread + exp(x)) ** 2) - (x - start) / TAU**2

    a, b = start, log(excess) if excess > 0 else start - TAU
    while excess <= 0 and slope(b) < 0:
        b -= TAU
    slope_a, slope_b = slope(a), slope(b)
    while abs(b - a) > TOLERANCE:
        c = a + (a - b) * slope_a / (slope_b - slope_a)
        slope_c = slope(c)
        if slope_c * slope_b <= 0:
            a, slope_a = b, slope_b
        else:
            slope_a /= 2
        b, slope_b = c, slope_c
    return exp(a / 2)
