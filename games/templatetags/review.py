"""What templates need to present a review."""

from typing import Any

from django import template

from games.reviews import jobs
from games.reviews.analysis import summary

register = template.Library()

register.filter(jobs.has_review)


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


@register.filter
def has_failed(answer: dict[str, Any]) -> bool:
    return summary.has_failed(answer)


@register.filter
def answer_by(reveal: dict[str, Any], seat: int) -> Any:
    return next((answer for answer in reveal["answers"] if answer["seat"] == seat), None)


@register.filter
def shortfall(finding: dict[str, int]) -> int:
    """Against the best word on show, as the chart and the accuracy count."""
    return finding["possible"] - finding["points"]


@register.filter
def absolute(number: int) -> int:
    return abs(number)
