"""Named modifiers with a term, which a GM lays on a region, a nation or a leader."""

from typing import Any

from rules.base.event import EVERYONE, Local, Ref
from rules.base.names import clean_name, mentioned, pick_key, quoted, unknown, whole_number
from rules.base.phrases import joined, phrase
from rules.base.refusal import Refusal
from rules.core.targets import target_with
from rules.draft import Draft
from rules.ruleset.effects import QUALITIES
from rules.ruleset.relics import ABILITIES
from rules.ruleset.section import STATS
from rules.world import Condition, Named, Table, World

AFFECTED: tuple[str, ...] = (*STATS, *ABILITIES, *QUALITIES)
_AMBIGUOUS = {
    "region": phrase("{typed} is both a region and a nation. Put that word before the name."),
    "leader": phrase("{typed} is both a leader and a nation. Put that word before the name."),
}


class ConditionLaid(Local, frozen=True):
    SEEN_AT = ("target",)

    name: str
    target: Ref
    stat: str
    amount: int
    until: int


class ConditionEnded(Local, frozen=True):
    SEEN_AT = ("target",)

    name: str
    target: Ref


def _target(world: World, text: str, stat: str) -> Named:
    """Where it shares its name with a nation, "nation X" or "region X" says which."""
    bearers: Table[Any] = world.leaders if stat in ABILITIES else world.regions
    tables = {bearers.noun: bearers, "nation": world.nations}
    found: list[Named] = [table.named(text) for table in tables.values() if table.has_name(text)]
    if not found:
        kind, _, name = text.strip().partition(" ")
        if kind.lower() not in tables:
            known = [*bearers.by_name(), *world.nations.by_name()]
            raise unknown(text, known, joined(map(mentioned, tables), "or"))
        found = [tables[kind.lower()].named(name)]
    if len(found) > 1 and not _is_all_of(world, *found):
        raise Refusal(_AMBIGUOUS[bearers.noun].filled(typed=quoted(text)))
    return found[0]


def _is_all_of(world: World, region: Named, nation: Named) -> bool:
    return [group.id for group in world.groups.where("nation", nation.id)] == [region.id]


def lay_condition(draft: Draft, name: str, target: str, stat: str, amount: int, weeks: int) -> None:
    """This week is its first. On a nation it reaches every region, or every leader."""
    key = pick_key(stat, AFFECTED, mentioned("stat"))
    bearer = _target(draft.world, target, key)
    until = (
        draft.world.week
        + whole_number(weeks, phrase("The number of weeks"), least=1, most=1_000)
        - 1
    )
    if not whole_number(amount, phrase("The amount"), -100, 100):
        raise Refusal("An amount of 0 changes nothing.")
    condition = draft.create(
        Condition, name=clean_name(name), target=bearer.id, stat=key, amount=amount, until=until
    )
    draft.tell(EVERYONE, ConditionLaid(condition.name, bearer.ref, key, amount, until))


def end_conditions(draft: Draft) -> None:
    """After the rollover, so that a condition of 3 weeks touches 3 harvests."""
    world = draft.world
    ended = [condition for condition in world.conditions if condition.until <= world.week]
    draft.remove(*ended)
    for condition in ended:
        if condition.source is None:
            draft.tell(
                EVERYONE, ConditionEnded(condition.name, target_with(world, condition.target).ref)
            )
