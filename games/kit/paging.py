"""Pages of a list that is never counted, so that a long list costs no more than a short one."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.db.models import QuerySet
from django.http import HttpRequest

Row = TypeVar("Row")

PER_PAGE = 20
MAX_DIGITS = 7


@dataclass(frozen=True)
class Page(Generic[Row]):
    rows: list[Row]
    number: int
    has_next: bool
    previous_url: str
    next_url: str

    @property
    def has_previous(self) -> bool:
        return self.number > 1


def page_of(
    rows: QuerySet[Any, Row] | list[Row],
    request: HttpRequest,
    parameter: str = "page",
    size: int = PER_PAGE,
) -> Page[Row]:
    """The page that the address asks for: the first if it is no number, the last if too high."""
    asked = request.GET.get(parameter, "")
    number = max(1, int(asked[:MAX_DIGITS])) if asked.isdecimal() else 1
    found = list(rows[(number - 1) * size : number * size + 1])
    if not found and number > 1:
        count = len(rows) if isinstance(rows, list) else rows.count()
        number = max(count - 1, 0) // size + 1
        found = list(rows[(number - 1) * size : number * size])

    def url(to: int) -> str:
        query = request.GET.copy()
        query[parameter] = str(to)
        return f"?{query.urlencode()}"

    return Page(found[:size], number, len(found) > size, url(number - 1), url(number + 1))
