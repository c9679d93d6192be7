"""The API's own page, drawn from its OpenAPI description. Swagger UI would break the site's CSP."""

import json
from dataclasses import fields
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from ninja import NinjaAPI
from ninja.openapi.docs import DocsBase

from games.rules import codec
from games.rules.mode import AnyMode
from games.rules.registry import MODES

Json = dict[str, Any]


class Reference(DocsBase):
    def render_page(self, request: HttpRequest, api: NinjaAPI, **kwargs: Any) -> HttpResponse:
        schema = api.get_openapi_schema()
        context = {
            "description": schema["info"]["description"],
            "calls": [
                _call(method, path, operation)
                for path, operations in schema["paths"].items()
                for method, operation in operations.items()
            ],
            "shapes": {
                name: [
                    {**field, "name": key, "type": _type_of(field)}
                    for key, field in shape["properties"].items()
                ]
                for name, shape in schema["components"]["schemas"].items()
            },
            "modes": [_mode(mode) for mode in MODES.values()],
        }
        return render(request, "api/reference.html", context)


def _call(method: str, path: str, operation: Json) -> Json:
    def shape(part: Json) -> str:
        return _type_of(part["content"]["application/json"]["schema"])

    body = operation.get("requestBody")
    return {
        "method": method,
        "path": path,
        "description": operation["description"],
        "body": body and shape(body),
        "answer": shape(operation["responses"][min(operation["responses"])]),
    }


def _type_of(schema: Json) -> str:
    if "anyOf" in schema:
        return " or ".join(map(_type_of, schema["anyOf"]))
    if "items" in schema:
        return f"list of {_type_of(schema['items'])}"
    return str(schema.get("type") or schema["$ref"].rpartition("/")[2])


def _mode(mode: AnyMode) -> Json:
    defaults = codec.dump(mode.parse_options({}, mode.seat_counts[0]))
    return {
        "key": mode.key,
        "options": json.dumps({name: defaults[name] for name in mode.option_names}),
        "actions": [
            {"type": one.type, "answers": one.answers, "fields": [f.name for f in fields(one)]}
            for one in mode.actions
        ],
    }
