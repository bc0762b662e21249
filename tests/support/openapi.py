"""Holds requests to Discord's API description, where that is at hand."""

import json
import re
from functools import cache, lru_cache
from pathlib import Path

from jsonschema_rs import Draft202012Validator

DESCRIPTION = Path(__file__).parents[3] / "shared/discord/openapi.json"


@cache
def _api():
    api = json.loads(DESCRIPTION.read_text())
    api["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return api


@cache
def _routes():
    """Those with the fewest variables first, so that "@original" is not taken for an id."""
    routes = sorted(_api()["paths"], key=lambda route: route.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", route)), route) for route in routes]


def check_request(method, path, body):
    if DESCRIPTION.exists():
        _check(method.lower(), path, json.dumps(body))


@lru_cache(maxsize=1000)
def _check(method, path, text):
    """Every test registers the same commands, and most begin the same campaign."""
    route = next(route for pattern, route in _routes() if pattern.fullmatch(path))
    assert method in _api()["paths"][route]
    if (body := json.loads(text)) is not None:
        _validator(method, route).validate(body)


@cache
def _validator(method, route):
    schema = _api()["paths"][route][method]["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator(schema | {"components": _api()["components"]})
