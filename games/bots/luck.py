"""The draws that bots make."""

from math import exp
from statistics import NormalDist

from games.rules.chance import Chance

_STEPS = 2**32


class Luck(Chance):
    def between(self, low: float, high: float) -> float:
        """Uniform, and strictly between the two."""
        return low + (high - low) * (self.below(_STEPS) + 0.5) / _STEPS

    def happens(self, probability: float) -> bool:
        return self.between(0, 1) < probability

    def around(self, median: float, spread: float) -> float:
        """Log-normal, as people's solving times are."""
        return median * exp(NormalDist(sigma=spread).inv_cdf(self.between(0, 1)))
