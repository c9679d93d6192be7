"""Tells equal names apart, at one table or in one group."""

from collections.abc import Iterable
from itertools import count

from accounts.models import User


def told_apart(names: Iterable[str]) -> list[str]:
    """
    >>> told_apart(["Anna", "Ben", "anna", "Anna (2)"])
    ['Anna', 'Ben', 'anna (3)', 'Anna (2)']
    """
    names = list(names)
    given = {name.casefold() for name in names}
    shown: dict[str, str] = {}
    for name in names:
        if name.casefold() in shown:
            numbered = (f"{name} ({number})" for number in count(2))
            name = next(  # noqa: PLW2901
                one for one in numbered if one.casefold() not in given | shown.keys()
            )
        shown[name.casefold()] = name
    return list(shown.values())


def names_by_id(users: Iterable[User]) -> dict[int, str]:
    """The older player keeps the plain name, so that every page numbers them alike."""
    by_age = sorted(set(users), key=lambda user: (user.date_joined, user.pk))
    names = told_apart(user.display_name for user in by_age)
    return {user.pk: name for user, name in zip(by_age, names, strict=True)}
