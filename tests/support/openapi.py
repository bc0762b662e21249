"""Holds requests to Discord's API description, where that is at hand."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator, validators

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


def _type_of(branch):
    """The one value that a branch allows for a component's `type`, if it says."""
    schema = _api()["components"]["schemas"].get(branch.get("$ref", "").rpartition("/")[2], {})
    return schema.get("properties", {}).get("type", {}).get("enum")


def _one_of(validator, branches, instance, schema):
    """Branches of another `type` cannot match, and trying each makes a panel slow to check."""
    if isinstance(instance, dict) and "type" in instance:
        branches = [each for each in branches if _type_of(each) in (None, [instance["type"]])]
    yield from Draft202012Validator.VALIDATORS["oneOf"](validator, branches, instance, schema)


_Validator = validators.extend(Draft202012Validator, {"oneOf": _one_of})


def check_request(method, path, body):
    if DESCRIPTION.exists():
        route = next(route for pattern, route in _routes() if pattern.fullmatch(path))
        _check_body(method.lower(), route, json.dumps(body))


@cache
def _check_body(method, route, body):
    operation = _api()["paths"][route][method]
    if body != "null":
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        _Validator(schema | {"components": _api()["components"]}).validate(json.loads(body))
