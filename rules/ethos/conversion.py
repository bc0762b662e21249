"""What a change of ethos does to a region, and to its Faith."""

from msgspec.structs import replace

from rules.base.event import EVERYONE, Public, Ref
from rules.core.stats import shifted, stat
from rules.core.territory import roll_unbelief
from rules.draft import Draft
from rules.ethos.status import patrons_ethoi
from rules.world import Group, World


class Converted(Public, frozen=True):
    region: Ref
    ethos: Ref | None
    former: Ref | None
    capital: bool
    played: bool
    faith_lost: int


class EthosDiedOut(Public, frozen=True):
    ethos: Ref


class FaithDrifted(Public, frozen=True):
    region: Ref
    roll: int
    change: int


def convert(draft: Draft, group: Group, ethos_id: int | None) -> Group:
    """The group under its new ethos, at base strengths. The caller stores it."""
    world, nation = draft.world, draft.world.nations[group.nation]
    unbelief = None if ethos_id else roll_unbelief(draft)
    after, lost = replace(group, ethos=ethos_id, proselytize=0, conviction=0, unbelief=unbelief), 0
    if ethos_id in (holy := patrons_ethoi(world, group) if group.patron else ()):
        after = replace(after, strayed_from=None)
    elif group.ethos in holy:
        after = replace(after, strayed_from=group.patron)
        after = shifted(world, after, "faith", -world.rules.spread.faith.conversion_loss)
        lost = stat(world, group, "faith") - stat(world, after, "faith")
    new, old = (world.ethoi[each].ref if each else None for each in (ethos_id, group.ethos))
    region = world.regions[group.id].ref
    draft.tell(
        EVERYONE, Converted(region, new, old, nation.capital == group.id, bool(nation.ruler), lost)
    )
    return after


def mourn_ethoi(draft: Draft, before: World) -> None:
    held, left = ({group.ethos for group in world.groups} for world in (before, draft.world))
    for ethos in before.ethoi:
        if ethos.id in held - left:
            draft.tell(EVERYONE, EthosDiedOut(ethos.ref))


def drift_faith(draft: Draft) -> None:
    """Faith ebbs where a people was converted away from its patron's ethos, and grows where it is kept."""
    world, rules, moved = draft.world, draft.rules.spread.faith, []
    for group in world.groups:
        if not group.patron:
            continue
        if group.ethos in patrons_ethoi(world, group):
            step = int(group.adjustments.get("faith", 0) < rules.most_gained)
        else:
            step = -(group.strayed_from == group.patron)
        if step and (roll := draft.dice.roll(rules.die)) <= rules.at_most:
            after = shifted(world, group, "faith", step)
            if after is not group:
                moved.append(after)
                draft.tell(EVERYONE, FaithDrifted(world.regions[group.id].ref, roll, step))
    draft.put(*moved)
