"""What the site holds about a player. Each feature declares its part in its `personal_data.py`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db.models import ForeignObjectRel, Model, QuerySet
from django.dispatch import Signal

from accounts.models import User

Record = Mapping[str, Any]
Exporter = Callable[[User], Iterable[Record]]

player_deleting = Signal()
"""Sent with `user` in the deletion's transaction, before any row is deleted."""


@dataclass(frozen=True)
class PersonalRows:
    """The rows that point at a player through one foreign key."""

    model: type[Model]
    key: str = "user"
    section: str = ""
    """Where the export lists them, if it does."""
    columns: tuple[str, ...] = ()
    """Named one by one, so that a secret added to the model later stays out."""
    kept: bool = False
    """They outlast the account, because other players' records rest on them."""
    other: str = ""
    """A key to another player, exported as the name that the site shows for them."""

    def of(self, user: User) -> QuerySet[Any]:
        return self.model._default_manager.filter(**{self.key: user})

    def export(self, user: User) -> Iterable[Record]:
        rows = self.of(user).order_by("pk")
        if not self.other:
            return rows.values(*self.columns).iterator()
        return (
            {f"{self.other}__username": getattr(row, self.other).display_name}
            | {column: getattr(row, column) for column in self.columns}
            for row in rows.select_related(self.other).iterator()
        )


@dataclass
class Registry:
    declared: list[PersonalRows] = field(default_factory=list)
    sections: dict[str, Exporter] = field(default_factory=dict)
    histories: list[Exporter] = field(default_factory=list)

    def declare(self, *declared: PersonalRows) -> None:
        self.declared += declared
        self.sections |= {one.section: one.export for one in declared if one.section}

    def on_export(self, section: str, exporter: Exporter) -> None:
        self.sections[section] = exporter

    def on_history(self, exporter: Exporter) -> None:
        """Its records have keys from `export.HISTORY_COLUMNS`, in order of ending."""
        self.histories.append(exporter)


registry = Registry()


def keys_to_user() -> list[tuple[type[Model], str]]:
    """Every foreign key to a player, declared or not."""
    return [
        (relation.field.model, relation.field.name)
        for relation in User._meta.get_fields(include_hidden=True)
        if isinstance(relation, ForeignObjectRel) and not relation.many_to_many
    ]
