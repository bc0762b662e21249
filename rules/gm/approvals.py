"""The edits and conditions that a GM attaches to an approval, typed one to a line."""

import re
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from typing import Any

from rules.dealings.conditions import lay_condition
from rules.dealings.free_acts import settle_act
from rules.draft import Draft
from rules.gm.ethoi import edit_ethos, ethos_fields
from rules.gm.gods import edit_god, god_fields
from rules.gm.nations import edit_nation, nation_fields
from rules.gm.regions import edit_region, region_fields
from rules.gm.relics import edit_leader, edit_relic, leader_fields, relic_fields
from rules.names import fold, quoted, unknown
from rules.refusal import Refusal
from rules.world import Ethos, FreeAct, God, Leader, Nation, Region, Relic

EDIT_FORM = "Ashford: faith +1"
CONDITION_FORM = "Plague: Ashford, production -2, 3 weeks"

_KINDS: Mapping[type[Any], tuple[Callable[..., Any], Callable[..., Any]]] = {
    Region: (region_fields, edit_region),
    Nation: (nation_fields, edit_nation),
    God: (god_fields, edit_god),
    Leader: (leader_fields, edit_leader),
    Relic: (relic_fields, edit_relic),
    Ethos: (ethos_fields, edit_ethos),
}
_CONDITION = re.compile(
    r"([^:]{1,90}):\s*(.{1,90}?)\s*[,;]\s*(?:([a-z]+)\s*([+-]?\d+)|([+-]?\d+)\s*([a-z]+))\s*(?:[,;]|for)\s*(\d+)(?:\s*weeks?)?",
    re.IGNORECASE,
)


def approve(draft: Draft, act_id: int, edits: str = "", conditions: str = "") -> FreeAct:
    act = settle_act(draft, act_id, True)
    # What a secret act does in the open must not bring its story along.
    with nullcontext() if act.secret else draft.because(act.id):
        for line in filter(None, map(str.strip, edits.replace("−", "-").splitlines())):
            _edit(draft, line)
        for line in filter(None, map(str.strip, conditions.replace("−", "-").splitlines())):
            if not (found := _CONDITION.fullmatch(line)):
                raise Refusal(
                    f"I cannot read {quoted(line)}. A condition goes like “{CONDITION_FORM}”."
                )
            lay_condition(
                draft,
                found[1],
                found[2],
                found[3] or found[6],
                int(found[4] or found[5]),
                int(found[7]),
            )
    return act


def _edit(draft: Draft, line: str) -> None:
    """A number with a sign is added. The field decides between things that share a name."""
    world, (name, _, change) = draft.world, line.partition(":")
    things = [world.table(kind).named(name) for kind in _KINDS if world.table(kind).has_name(name)]
    if change and not things:
        raise unknown(
            name, (known for kind in _KINDS for known in world.table(kind).by_name()), "thing"
        )
    words = re.sub(r"^([+-]\d+)\s+(.+)", r"\2 \1", change.strip()).split()
    for thing in things:
        fields, apply = _KINDS[type(thing)]
        for cut in (2, 1):
            key, value = fold(" ".join(words[:cut])).replace(" ", "_"), " ".join(words[cut:])
            if value and (field := fields(world).get(key)):
                if re.fullmatch(r"[+-]\d{1,6}", value) and isinstance(
                    present := field.show(world, thing), int
                ):
                    value = str(max(0, present + int(value)))
                apply(draft, thing, {key: value})
                return
    raise Refusal(
        f"I cannot read {quoted(line)}. An edit goes like “{EDIT_FORM}”, with a field of `/gm-edit`."
    )
