"""What a row of the table can say."""

from dataclasses import dataclass, field

from tests.guards.roles import ALL

LOG_IN = "sent to log in"
AWAY = "sent to another page"


@dataclass(frozen=True)
class Row:
    """`{gaps}` in the path and the data are filled from the scene.

    Those in `who` get `answer`. The rest get `others`, which may be a mapping by role.
    """

    method: str
    path: str
    who: tuple
    answer: object
    others: object
    data: dict = field(default_factory=dict)
    stores: bool = False
    """It changes the database for those who get in. A redirect alone would not tell them apart."""

    def __str__(self):
        return f"{self.method} {self.path}"

    def expected_by(self, role):
        if role in self.who:
            return self.answer
        return self.others[role] if isinstance(self.others, dict) else self.others


def get(path, who=ALL, others=None, *, answer=200, **query):
    return Row("GET", path, who, answer, others, query)


def form(path, who=ALL, others=AWAY, *, answer=AWAY, stores=True, **fields):
    return Row("FORM", path, who, answer, others, fields, stores)


def send(path, who=ALL, others=None, *, answer=200, stores=True, **body):
    return Row("JSON", path, who, answer, others, body, stores)
