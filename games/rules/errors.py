"""Why an action was refused. A code and its details, so that each reader gets their language."""

Details = dict[str, str | int]


class Refused(Exception):
    """The request changed nothing. The details hold only what the acting seat can see."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details: Details = details


class Malformed(Refused):
    """The data is not an action or an option at all."""


class Illegal(Refused):
    """A well-formed action that the rules do not allow now."""
