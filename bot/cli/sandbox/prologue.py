"""The first weeks of the sandbox's campaign, as commands: a war, a schism, a ruin and a relic."""

from collections.abc import Mapping, Sequence

Command = tuple[str, Mapping[str, object]]

_CLOSE: Command = ("gm advance", {"confirm": True})
_TIDE = "For three nights the sea stood still. On the fourth, Morwen's fleet came up the river with the tide."

PROLOGUE: Sequence[Command] = (
    ("gm-add ruin", {"region": "Stonecleft", "name": "The Sunless Stair"}),
    ("leader recruit", {"as": "Aurel", "name": "Ilsabet"}),
    ("leader recruit", {"as": "Morwen", "name": "Corvin", "region": "Saltmarsh"}),
    (
        "gm-add relic",
        {"name": "The First Sickle", "holder": "Ilsabet", "power": "Charisma", "bonus": 2},
    ),
    (
        "nation plan",
        {"as": "Aurel", "region": "Barleyholt", "works": "fortification, workshop, farm, research"},
    ),
    ("nation plan", {"as": "Thessaly", "works": "workshop, farm, temple, research"}),
    ("nation transfer", {"as": "Aurel", "to": "Barleyholt", "amount": 4}),
    ("nation raise", {"as": "Aurel", "region": "Barleyholt", "units": 2}),
    _CLOSE,
    ("god people", {"as": "Thessaly", "region": "Fernhollow", "name": "Fernkin", "species": "Elf"}),
    (
        "ethos schism",
        {"as": "Morwen", "name": "The Storm Oath", "adopt": "Trickery", "region": "Saltmarsh"},
    ),
    _CLOSE,
    ("gm announce", {"title": "The still sea", "text": _TIDE}),
    ("nation attack", {"as": "Morwen", "region": "Barleyholt", "confirm": True}),
    ("leader move", {"as": "Aurel", "region": "Stonecleft"}),
    _CLOSE,
)
