"""Why house rules do not fit their types, as a GM would say it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import msgspec

from rules.base.phrases import Phrase, phrase

if TYPE_CHECKING:
    from jsonschema import ValidationError


def misfit_in(data: Mapping[str, Any], kind: type) -> Phrase | None:
    """The first value that does not fit. msgspec's own error has only prose, so this asks a validator."""
    # Imported here, because only rules that are already refused need it.
    from jsonschema import Draft202012Validator

    error = next(Draft202012Validator(msgspec.json.schema(kind)).iter_errors(data), None)
    return _in_words(_cause_of(error)) if error else None


def _cause_of(error: "ValidationError") -> "ValidationError":
    """Of the forms that a value may take, the one that it was meant to have."""
    forms: dict[object, list[ValidationError]] = {}
    for each in error.context or ():
        forms.setdefault(each.relative_schema_path[0], []).append(each)
    for faults in forms.values():
        if not any(map(_is_another_form, faults)):
            return _cause_of(faults[0])
    tags = [each for each in error.context or () if _is_another_form(each) and each.relative_path]
    return next(iter(tags or error.context or ()), error)


def _is_another_form(error: "ValidationError") -> bool:
    """It is of another type altogether, or has another kind's tag."""
    if error.validator == "enum":
        return len(error.relative_path) == 1 and len(_limit_of(error)) == 1
    return error.validator == "type" and not error.relative_path


def _limit_of(error: "ValidationError") -> Any:
    return error.validator_value


def _in_words(error: "ValidationError") -> Phrase:
    path = [str(part + 1) if isinstance(part, int) else part for part in error.absolute_path]
    key = ".".join(path) or phrase("the ruleset")
    limit = _limit_of(error)
    value: Any = error.instance
    schema: Any = error.schema
    match error.validator:
        case "minimum":
            return phrase("{key} must be at least {limit}.", key=key, limit=limit)
        case "maximum":
            return phrase("{key} must be at most {limit}.", key=key, limit=limit)
        case "maxLength":
            return phrase("{key} can have at most {limit} letters.", key=key, limit=limit)
        case "minItems" | "minProperties":
            return phrase("{key} needs {limit} or more entries.", key=key, limit=limit)
        case "maxItems" | "maxProperties":
            return phrase("{key} can have at most {limit} entries.", key=key, limit=limit)
        case "additionalProperties":
            name = next(name for name in value if name not in schema["properties"])
            return phrase("{key} has no rule called “{name}”.", key=key, name=name)
        case "required":
            name = next(name for name in limit if name not in value)
            return phrase("{key} needs a value for “{name}”.", key=key, name=name)
        case "type":
            return _wrong_type(key, limit)
        case _:
            return phrase("{key} cannot take “{value}”.", key=key, value=str(value)[:80])


def _wrong_type(key: str | Phrase, wanted: str) -> Phrase:
    match wanted:
        case "integer":
            return phrase("{key} must be a whole number.", key=key)
        case "boolean":
            return phrase("{key} must be true or false.", key=key)
        case "array":
            return phrase("{key} must be a list in [ ].", key=key)
        case "object":
            return phrase("{key} must be a table of keys and values.", key=key)
        case _:
            return phrase("{key} must be text in quotes.", key=key)
