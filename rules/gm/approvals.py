"""The edits and conditions that a GM attaches to an approval, typed one to a line."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from rules.base.event import EVERYONE, GMS, Audience, Report
from rules.base.names import called, fold, key_shown_as, mentioned, quoted, split_list, unknown
from rules.base.refusal import Refusal
from rules.base.typed import Typed
from rules.dealings.conditions import lay_condition
from rules.dealings.free_acts import settle_act
from rules.draft import Draft
from rules.gm.domains import add_creation, creation_fields, edit_creation, grant_miracle
from rules.gm.ethoi import edit_ethos, ethos_fields
from rules.gm.fields import Edited, Shift, Wrought
from rules.gm.gods import edit_god, god_fields
from rules.gm.groups import group_fields
from rules.gm.nations import edit_nation, nation_fields
from rules.gm.regions import edit_region, region_fields
from rules.gm.relics import edit_leader, edit_relic, leader_fields, relic_fields
from rules.ruleset.domains import KINDS
from rules.world import Creation, Ethos, FreeAct, God, Leader, Named, Nation, Region, Relic, World

EDIT_FORM = "Ashford: faith +1"
GRANT_FORM = "Creature: Old Grim, dragon, Ashford"
CONDITION_FORM = "Plague: Ashford, production -2, 3 weeks"

EDITABLE: Mapping[type[Any], tuple[Callable[..., Any], Callable[..., Any]]] = {
    Region: (region_fields, edit_region),
    Nation: (nation_fields, edit_nation),
    God: (god_fields, edit_god),
    Leader: (leader_fields, edit_leader),
    Relic: (relic_fields, edit_relic),
    Ethos: (ethos_fields, edit_ethos),
    Creation: (creation_fields, edit_creation),
}
_PURSE = ("belief", "ap", "gold", "tech")
_SIGNED = re.compile(r"[+-]\d{1,6}")
_CONDITION = re.compile(
    r"""(?P<name>[^:]{1,90}) : \s* (?P<target>.{1,90}?) \s* [,;] \s*
    (?: (?P<stat>[^\W\d]+) \s* (?P<amount>[+-]?\d+)
      | (?P<amount_first>[+-]?\d+) \s* (?P<stat_last>[^\W\d]+) )
    \s* (?:[,;]|for) \s* (?P<weeks>\d+) (?:\s*(?P<unit>[^\W\d]+))?""",
    re.IGNORECASE | re.VERBOSE,
)


def approve(draft: Draft, act_id: int, edits: str = "", conditions: str = "") -> FreeAct:
    act = settle_act(draft, act_id, True)
    start = len(draft.reports)
    # What a secret act does in the open must not bring its story along.
    with draft.because(None if act.secret else act.id):
        for line in _lines(edits):
            if not _grant(draft, draft.world.gods[act.god], line):
                _edit(draft, line)
        for line in _lines(conditions):
            _lay(draft, line)
    audience = act.god if act.secret else EVERYONE
    reports = draft.reports[start:]
    draft.reports[start:] = [
        told for report in reports for told in _retold(draft.world, report, audience)
    ]
    return act


def _retold(world: World, report: Report, audience: Audience) -> Iterator[Report]:
    """An edit is for the GMs alone, but these are the act's result, for whoever knows of the act.

    An edit to a purse shows what was in it, so only its god is told of that.
    """
    if not isinstance(event := report.event, Edited):
        yield report
        return
    if shown := tuple(edit for edit in event.edits if edit.field not in _PURSE):
        yield Report(Wrought(event.thing, shown), audience, report.cause)
    if secret := tuple(edit for edit in event.edits if edit.field in _PURSE):
        nation = world.nations.get(event.thing.id)
        owner = nation.ruler if nation else event.thing.id
        yield Report(Wrought(event.thing, secret), owner or GMS)


def _check_peopled(world: World, thing: Named, key: str) -> None:
    """A GM's own edit would found a nation there, which a line of an approval never asks for."""
    if isinstance(thing, Region) and thing.id not in world.groups and key in group_fields(world):
        raise Refusal(
            "Nobody lives in {region}, so it has no {field}. "
            "To people it, put a line above that gives it to a nation: “{region}: nation” "
            "and the name.",
            region=thing.name,
            field=called(key),
        )


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.replace("−", "-").splitlines() if line.strip()]


def _lay(draft: Draft, line: str) -> None:
    found = _CONDITION.fullmatch(line)
    if not found or not Typed.WEEKS.has(found["unit"] or "weeks"):
        raise Refusal(
            "I cannot read {line}. A condition goes like “{form}”.",
            line=quoted(line),
            form=CONDITION_FORM,
        )
    stat, amount = found["stat"] or found["stat_last"], found["amount"] or found["amount_first"]
    lay_condition(draft, found["name"], found["target"], stat, int(amount), int(found["weeks"]))


def _grant(draft: Draft, god: God, line: str) -> bool:
    """Such as "Creature: Old Grim, dragon, Ashford" or "Miracle: Tempest, Ashford"."""
    heading, _, rest = line.partition(":")
    kind = _key_of(heading, (*KINDS, "miracle"))
    if not draft.rules.systems.on("domains") or kind is None:
        return False
    if kind == "miracle":
        grant_miracle(draft, god, rest)
        return True
    name, *details = split_list(rest) or [""]
    regions = draft.world.regions
    region = next((regions.named(each) for each in details if regions.has_name(each)), None)
    power = " ".join(each for each in details if not regions.has_name(each))
    add_creation(draft, god, kind, name, region, power or None)
    return True


def _key_of(text: str, keys: Collection[str]) -> str | None:
    key = fold(text).replace(" ", "_")
    return key if key in keys else key_shown_as(text, keys)


def _edit(draft: Draft, line: str) -> None:
    """A number with a sign is added. The field decides between things that share a name."""
    world, (name, _, change) = draft.world, line.partition(":")
    things = [
        world.table(kind).named(name) for kind in EDITABLE if world.table(kind).has_name(name)
    ]
    if change and not things:
        known = [thing.name for kind in EDITABLE for thing in world.table(kind)]
        raise unknown(name, known, mentioned("thing"))
    words = re.sub(r"^([+-]\d+)\s+(.+)", r"\2 \1", change.strip()).split()
    for thing in things:
        fields, apply = EDITABLE[type(thing)]
        for cut in range(len(words) - 1, 0, -1):
            value = " ".join(words[cut:])
            if key := _key_of(" ".join(words[:cut]), fields(world)):
                _check_peopled(world, thing, key)
                apply(draft, thing, {key: Shift(value) if _SIGNED.fullmatch(value) else value})
                return
    raise Refusal(
        "I cannot read {line}. An edit goes like “{form}”.",
        line=quoted(line),
        form=EDIT_FORM,
        way_out="gm_fields",
    )
