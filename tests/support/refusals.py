"""Asserting on refusals."""

from contextlib import contextmanager

import pytest

from games.rules.errors import Refused


@contextmanager
def refused(code, kind=Refused, **details):
    """The block must be refused with this code and, if any are given, exactly these details."""
    with pytest.raises(kind) as caught:
        yield
    assert caught.value.code == code, caught.value.code
    assert not details or caught.value.details == details, caught.value.details
