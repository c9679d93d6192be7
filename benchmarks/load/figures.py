"""A measured value beside its target, and how long to sample for it."""

from dataclasses import dataclass
from statistics import median, quantiles
from time import monotonic

MAX_SECONDS = 30


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    detail: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self):
        return self.value >= self.at_least if self.at_most is None else self.value <= self.at_most

    def __str__(self):
        target = f"at least {self.at_least}" if self.at_most is None else f"at most {self.at_most}"
        verdict = "met" if self.met else "MISSED"
        return f"{self.name}: {self.value:.2f}{self.unit} ({target}: {verdict}); {self.detail}"


def rounds(most):
    """Like `range`, but a slow machine gets fewer samples instead of a longer run."""
    end = monotonic() + MAX_SECONDS
    for number in range(most):
        yield number
        if monotonic() > end:
            return


def percentile_95(name, seconds, at_most, remark=""):
    detail = f"median {median(seconds):.3f} s, {len(seconds)} samples"
    value = quantiles(seconds, n=20, method="inclusive")[-1]
    return Figure(name, value, " s", f"{detail}; {remark}" if remark else detail, at_most)


def ratio_of_medians(name, seconds, baseline, at_most):
    ours, theirs = median(seconds), median(baseline)
    detail = f"{1000 * ours:.1f} ms against {1000 * theirs:.1f} ms, {len(seconds)} samples"
    return Figure(name, ours / theirs, "x", detail, at_most)
