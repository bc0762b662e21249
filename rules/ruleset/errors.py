"""msgspec's complaints about house rules, as a GM would say them."""

import re

_KINDS = {
    "int": "a whole number",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a list in [ ]",
    "object": "a table of keys and values",
}
_SAYINGS = (
    (r"Expected int >= (\S+)", r"must be at least \1"),
    (r"Expected int <= (\S+)", r"must be at most \1"),
    (r"Expected str of length <= (\d+)", r"can have at most \1 letters"),
    (r"Expected \w+ of length >= (\d+)", r"needs \1 or more entries"),
    (r"Expected \w+ of length <= (\d+)", r"can have at most \1 entries"),
    (r"Expected \w+ of length (\d+).*", r"needs exactly \1 entries"),
    (r"Object contains unknown field (.+)", r"has no rule called “\1”"),
    (r"Object missing required field (.+)", r"needs a value for “\1”"),
    (r"Invalid (?:enum )?value '?(.*?)'?", r"cannot take “\1”"),
)


def in_plain_words(complaint: str) -> str:
    """Such as "Expected int >= 0 - at gods.weekly_ap"."""
    fault, _, key = complaint.partition(" - at ")
    key = key.removeprefix("key in ") or "the ruleset"
    for pattern, saying in _SAYINGS:
        if found := re.fullmatch(pattern, fault):
            return f"{key} {found.expand(saying)}"
    if (found := re.match(r"Expected (\w+)", fault)) and found[1] in _KINDS:
        return f"{key} must be {_KINDS[found[1]]}"
    return f"{key} is wrong ({fault})"
