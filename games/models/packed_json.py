"""A JSON column that stores its value compressed."""

import json
import zlib
from base64 import b64decode, b64encode
from typing import Any

from django.db import models

# zlib's preset dictionary, without which a value as small as one sight hardly shrinks.
# Stored values cannot be read without it, so it must never change.
_COMMON_TEXT = (
    b'{"view":{"tray":[{"letter":null,"colour":null,"height":0},{"letter":"E","colour":"red",'
    b'"height":1},{"letter":"A","colour":"blue","height":2},{"letter":"T","colour":"yellow",'
    b'"height":3},{"letter":"R","colour":"green","height":4},{"letter":"S","colour":"white",'
    b'"height":5}],"bonuses":{"length":null,"letter":null,"colour":null},"bonuses_left":{"length":'
    b'0,"letter":0,"colour":0},"tray_number":1,"trays":2,"turn":0,"waiting_on":{"id":"0-1","seat":'
    b'0,"kind":"respond","kind":"move","deadline":"2027-01-01T00:00:00.000000Z","duty":"turn"},'
    b'"pending_word":{"word":"","spelling":"","path":[0,1,2],"tiles":[{"letter":"N","colour":"red"}'
    b'],"points":3},"pending_word":null,"turns":[],"dropped":null},"prompt":null,"scores":[0,0],'
    b'"departures":[],"result":null,"cut":{"turns":'
)


class PackedJSONField(models.JSONField):
    """For objects and lists that no query looks into. Values stored unpacked are read as well.

    A packed value is a JSON string, so the column keeps its type, and backups their format.
    """

    def get_db_prep_save(self, value: Any, connection: Any) -> Any:
        if value and isinstance(value, dict | list):
            packer = zlib.compressobj(zdict=_COMMON_TEXT)
            text = json.dumps(value, separators=(",", ":"))
            value = b64encode(packer.compress(text.encode()) + packer.flush()).decode()
        return super().get_db_prep_save(value, connection)

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        value = super().from_db_value(value, expression, connection)
        if isinstance(value, str):
            return json.loads(zlib.decompressobj(zdict=_COMMON_TEXT).decompress(b64decode(value)))
        return value
