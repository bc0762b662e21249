"""Works that are paid for over weeks: improvements and training."""

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION, own_gold, stock_in
from rules.actions.listings import Listing
from rules.actions.options import DRAWS, Amount, Key
from rules.base.event import EVERYONE, Local, Private, Ref
from rules.base.names import called, mentioned, whole_number
from rules.base.phrases import Phrase, joined, phrase
from rules.base.refusal import Refusal, Shortfall
from rules.core.purse import pay
from rules.core.shipping import production_for
from rules.core.stats import RANKED, improvements, perk, stat, with_count
from rules.core.territory import is_nomadic, own_group, warn_of_rival_faith
from rules.draft import Draft
from rules.ruleset import Ruleset
from rules.view import View
from rules.world import God, Group, Region, World
from rules.world.orders import Cost
from rules.world.table import id_of

TRAINING = "training"


class WorkBegun(Private, frozen=True):
    region: Ref
    work: str
    paid: int
    price: int


class WorkFinished(Local, frozen=True):
    SEEN_AT = ("region",)

    region: Ref
    work: str
    count: int
    """How many of them the region now has."""


def buildable(world: World, group: Group) -> list[str]:
    nomadic = is_nomadic(world, group)
    return [key for key, kind in world.rules.groups.improvements.items() if kind.nomadic == nomadic]


def improvements_and_stats(rules: Ruleset) -> list[str]:
    """A work is asked for by its own key, or by the stat that it raises."""
    kinds = rules.groups.improvements
    return list(dict.fromkeys([*kinds, *(kind.stat for kind in kinds.values())]))


def improvement_for(world: World, group: Group, wish: str) -> str:
    """A stat means the first of the group's own ways to raise it."""
    kinds = world.rules.groups.improvements
    for key in (*buildable(world, group), *kinds):
        if kinds[key].stat == wish:
            return key
    return wish


def raises_faith(world: World, work: str) -> bool:
    kind = world.rules.groups.improvements.get(work)
    return kind is not None and kind.stat == "faith"


def own_improvements(view: View, region: Region | None = None) -> list[str]:
    groups = [group for group in view.own_groups if id_of(region) in (None, group.id)]
    return list(dict.fromkeys(kind for group in groups for kind in buildable(view, group)))


IMPROVEMENT = Key(mentioned("improvement"), improvements_and_stats, among=own_improvements)
_PAYMENT = {
    "production": Amount(among=stock_in, detail=True),
    "gold": Amount(among=own_gold, detail=True),
    **DRAWS,
}


def price_of(world: World, group: Group, work: str) -> int:
    rules = world.rules.economy
    if work == TRAINING:
        return rules.training_price * (group.training + 1)
    built = improvements(world, group, world.rules.groups.improvements[work].stat)
    price = rules.build_price + rules.build_price_step * built
    discount = perk(world, world.nations[group.nation], "build_discount")
    return max(min(price, 1), price - discount)


def is_built_out(world: World, group: Group, work: str) -> bool:
    """One that was begun before there was a limit can still be finished."""
    which = world.rules.groups.improvements[work].stat
    most = world.rules.groups.most_built.get(which)
    if most is None or work in group.progress:
        return False
    return improvements(world, group, which) >= most


def hindrance(world: World, group: Group, work: str) -> Phrase | None:
    """Why the region cannot do this work, if it cannot."""
    place, rules = world.regions[group.id].name, world.rules.groups
    if work == TRAINING:
        fully = group.training >= world.rules.economy.most_training
        return phrase("The soldiers of {place} are fully trained.", place=place) if fully else None
    which = rules.improvements[work].stat
    if rules.improvements[work].nomadic != is_nomadic(world, group):
        kinds = joined(map(called, buildable(world, group)), "or")
        return phrase(
            "The lifestyle of {place} does not allow that. It can build: {kinds}.",
            place=place,
            kinds=kinds,
        )
    swell = group.swell if which == "population" else 0
    if which in RANKED and stat(world, group, which) - swell >= rules.max_rank:
        return phrase(
            "{place} already has the most {stat} that building can give.",
            place=place,
            stat=called(which),
        )
    if is_built_out(world, group, work):
        return phrase(
            "Building gives a region at most {most} {stat}, and {place} has built that much.",
            most=rules.most_built[which],
            stat=called(which),
            place=place,
        )
    return None


def owed(world: World, group: Group, work: str) -> int:
    return max(0, price_of(world, group, work) - group.progress.get(work, 0))


def worked(world: World, group: Group, work: str, amount: int) -> Group:
    """The group with this much more put into a work, which that may finish."""
    if amount < owed(world, group, work):
        paid = group.progress.get(work, 0) + amount
        return replace(group, progress=with_count(group.progress, work, paid))
    group = replace(group, progress=with_count(group.progress, work, 0))
    if work == TRAINING:
        return replace(group, training=group.training + 1)
    return replace(
        group, improvements=with_count(group.improvements, work, count_of(group, work) + 1)
    )


def count_of(group: Group, work: str) -> int:
    return group.training if work == TRAINING else group.improvements.get(work, 0)


def works_under_way(world: World, group: Group) -> list[str]:
    return [
        key for key in group.progress if key == TRAINING or key in world.rules.groups.improvements
    ]


@action(
    "nations",
    listings=[
        Listing(
            phrase("Build"),
            "regions",
            used="often",
            note=phrase("Farms, workshops, temples and walls"),
            prompts={"improvement": phrase("Build what?")},
            unset={"production": phrase("as much as it needs and has"), "gold": phrase("none")},
        )
    ],
    options={"region": OWN_REGION, "improvement": IMPROVEMENT, **_PAYMENT},
    costs=("production", "gold"),
    warns=True,
)
def build(
    draft: Draft,
    god: God,
    improvement: str,
    region: Region | None = None,
    production: int | None = None,
    gold: int = 0,
    draw: bool | None = None,
) -> Region:
    group = own_group(draft.world, god, region)
    work = improvement_for(draft.world, group, improvement)
    if raises_faith(draft.world, work):
        warn_of_rival_faith(draft, god, draft.world.regions[group.id])
    return _pay_into(draft, god, group, work, production, gold, draw)


@action(
    "nations",
    listings=[
        Listing(
            phrase("Train soldiers"),
            "regions",
            unset={"production": phrase("as much as it needs and has"), "gold": phrase("none")},
        )
    ],
    options={"region": OWN_REGION, **_PAYMENT},
    costs=("production", "gold"),
)
def train(
    draft: Draft,
    god: God,
    region: Region | None = None,
    production: int | None = None,
    gold: int = 0,
    draw: bool | None = None,
) -> Region:
    group = own_group(draft.world, god, region)
    return _pay_into(draft, god, group, TRAINING, production, gold, draw)


def _pay_into(
    draft: Draft,
    god: God,
    group: Group,
    work: str,
    production: int | None,
    gold: int,
    draw: bool | None,
) -> Region:
    """With no amount given, as much Production goes in as the work needs and the region has."""
    world, rate = draft.world, draft.rules.economy.gold_for_production
    region, due = world.regions[group.id], owed(world, group, work)
    if reason := hindrance(world, group, work):
        raise Refusal(reason)
    if whole_number(gold, phrase("Gold")) % rate:
        raise Refusal(
            "{rate} Gold stands in for 1 Production, so pay a multiple of {rate}.", rate=rate
        )
    wanted = max(0, due - gold // rate) if production is None else production
    free = production_for(draft, god, group, wanted, draw=draw)
    if production is None:
        production = min(wanted, free)
    amount = whole_number(production, phrase("Production")) + gold // rate
    if amount > due:
        raise Refusal(
            "That work needs only {due} more Production, and you offered {amount}.",
            due=due,
            amount=amount,
        )
    if due and not amount:
        raise Shortfall(
            "That puts nothing into the work: {region} has {free} Production, so pay in Gold or set a plan.",
            region=region.name,
            free=free,
            way_out="set_plan",
        )
    pay(draft, god, Cost(production=production, gold=gold, region=group.id), phrase("That work"))
    group = worked(draft.world, draft.world.current(group), work, amount)
    draft.put(group)
    if amount == due:
        draft.tell(EVERYONE, WorkFinished(region.ref, work, count_of(group, work)))
    else:
        price = price_of(world, group, work)
        draft.tell(god.id, WorkBegun(region.ref, work, group.progress[work], price))
    return region
