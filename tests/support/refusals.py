"""Asserting on refusals."""

from contextlib import contextmanager

import pytest

from games.rules.errors import Illegal


@contextmanager
def refused(code, kind=Illegal, **details):
    """The block must be refused with this code and, if any are given, exactly these details."""
    with pytest.raises(kind) as caught:
        yield
    assert caught.value.code == code, caught.value.code
    assert not details or caught.value.details == details, caught.value.details
