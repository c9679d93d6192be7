from typing import Any

from django.http import HttpRequest
from ninja.parser import Parser

from games.services.json_bodies import read_json


class LimitedParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        return read_json(request.body)
