"""Nations race to build each wonder, out of their harvests."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION
from rules.actions.listings import Listing
from rules.actions.options import Key
from rules.base.event import EVERYONE, Event, Local, Private, Ref
from rules.base.names import called, clean_name, mentioned
from rules.base.phrases import phrase
from rules.base.refusal import Refusal, Shortfall
from rules.core.ages import age_key, age_of_circle, has_come
from rules.core.lines import Line, line_of
from rules.core.purse import check_funds, spent
from rules.core.territory import own_group, ruled_nation
from rules.draft import Draft
from rules.effects.applying import apply_effects
from rules.effects.effect import Source
from rules.effects.marks import EffectResult, felt_from_afar, mark_of
from rules.view import View
from rules.world import Creation, God, Nation, Region, Undertaking, World
from rules.world.orders import Cost


class WonderBegun(Local, frozen=True):
    SEEN_AT = ("region",)

    nation: Ref
    wonder: str
    region: Ref
    effort: str
    weeks: int | None
    """That it would take, on harvests like the last."""
    is_new: bool = True


class WonderRose(Private, frozen=True):
    nation: Ref
    wonder: str
    taken: int
    paid: int
    price: int


class WonderBuilt(Local, frozen=True):
    SEEN_AT = ("region",)

    nation: Ref
    wonder: Ref
    region: Ref
    about: Line
    felt: tuple[EffectResult, ...]

    def from_afar(self) -> Event | None:
        return replace(self, felt=felt_from_afar(self.felt))


class WonderGivenUp(Local, frozen=True):
    SEEN_AT = ("nation",)

    nation: Ref
    wonder: str
    gold: int
    tech: int
    beaten: bool


def is_built(world: World, key: str) -> bool:
    """One that a Turning has ruined can be built again once the ages have come full circle."""
    since = world.campaign.age - age_of_circle(world)
    standing = [each.power for each in world.creations.where("kind", "wonder")]
    ruined = [each.power for each in world.legends.where("kind", "wonder") if each.age > since]
    return key in standing or key in ruined


def open_wonders(world: World) -> list[str]:
    if not world.rules.systems.all_on("ages", "domains", "nations"):
        return []
    known = world.rules.wonders.items()
    return [key for key, each in known if has_come(world, each.age) and not is_built(world, key)]


def undertaking_of(world: World, nation: Nation | None) -> Undertaking | None:
    return next(iter(world.undertakings.where("nation", nation.id)), None) if nation else None


def weekly_share(world: World, nation: Nation, wonder: str, effort: str) -> int:
    """The Production that it takes of the nation's harvest."""
    rules, price = world.rules.ages, world.rules.wonders[wonder].production
    harvest = sum(max(0, group.gathered - group.upkeep) for group in world.groups_of(nation))
    return min(-(-harvest * rules.efforts[effort] // 100), -(-price // rules.wonder_weeks))


def weeks_to_go(world: World, work: Undertaking) -> int | None:
    share = weekly_share(world, world.nations[work.nation], work.wonder, work.effort)
    owed = world.rules.wonders[work.wonder].production - work.paid
    return max(1, -(-owed // share)) if share else None


def _wonders(view: View) -> Sequence[str]:
    work = undertaking_of(view, view.nation)
    return [work.wonder] if work else open_wonders(view)


@action(
    "ages",
    "domains",
    "nations",
    listings=[
        Listing(
            phrase("Build a wonder"),
            "regions",
            note=phrase("The first to finish it has it"),
            prompts={"effort": phrase("How much of each harvest?"), "region": phrase("Where?")},
            unset={"region": phrase("your capital, unless it is begun")},
            priced_by="wonder",
        )
    ],
    options={
        "wonder": Key(mentioned("wonder"), lambda rules: rules.wonders, among=_wonders),
        "effort": Key(mentioned("effort"), lambda rules: rules.ages.efforts),
        "region": OWN_REGION.as_detail(),
    },
    costs=("gold", "tech"),
)
def build_wonder(
    draft: Draft, god: God, wonder: str, effort: str | None = None, region: Region | None = None
) -> None:
    """Begin one, by default in the capital, or change the effort on the one that is begun."""
    world, nation = draft.world, ruled_nation(draft.world, god)
    effort, work = effort or next(iter(world.rules.ages.efforts)), undertaking_of(world, nation)
    if is_new := work is None:
        site = own_group(world, god, region) if region else world.capital_of(nation)
        _lay_foundation(draft, god, nation, wonder)
        work = draft.create(
            Undertaking, nation=nation.id, wonder=wonder, region=site.id, effort=effort
        )
    elif work.wonder != wonder or work.effort == effort or (region and region.id != work.region):
        raise Refusal(
            "{nation} is building the {wonder} in {region}. You can change its effort, or give it up.",
            nation=nation.name,
            wonder=called(work.wonder),
            region=world.regions[work.region].name,
        )
    work = draft.update(work, effort=effort)
    place, weeks = world.regions[work.region].ref, weeks_to_go(world, work)
    draft.tell(EVERYONE, WonderBegun(nation.ref, wonder, place, effort, weeks, is_new))


def _lay_foundation(draft: Draft, god: God, nation: Nation, key: str) -> None:
    world, wonder = draft.world, draft.rules.wonders[key]
    if is_built(world, key):
        raise Refusal("The {wonder} has been built, and there is only one.", wonder=called(key))
    if not has_come(world, wonder.age):
        raise Refusal(
            "The {wonder} belongs to the Age of {age}.",
            wonder=called(key),
            age=called(age_key(world, wonder.age)),
        )
    check_funds(world, god, Cost(gold=wonder.gold), phrase("The {wonder}", wonder=called(key)))
    if nation.tech < wonder.tech:
        raise Shortfall(
            "The {wonder} costs {price} Tech, and {nation} has {tech}.",
            wonder=called(key),
            price=wonder.tech,
            nation=nation.name,
            tech=nation.tech,
        )
    draft.add(nation, gold=-wonder.gold, tech=-wonder.tech)


@action(
    "ages",
    "domains",
    "nations",
    listings=[Listing(phrase("Give up the wonder"), "regions", used="seldom", careful=True)],
)
def abandon_wonder(draft: Draft, god: God) -> None:
    nation = ruled_nation(draft.world, god)
    if not (work := undertaking_of(draft.world, nation)):
        raise Refusal("{nation} is building no wonder.", nation=nation.name)
    _give_up(draft, work, beaten=False)


def _give_up(draft: Draft, work: Undertaking, *, beaten: bool) -> None:
    """Its Gold and Tech come back, and half its Production as Tech."""
    wonder, nation = draft.rules.wonders[work.wonder], draft.world.nations[work.nation]
    tech = wonder.tech + work.paid // 2 // draft.rules.economy.tech_price
    draft.remove(work)
    draft.add(nation, gold=wonder.gold, tech=tech)
    draft.tell(EVERYONE, WonderGivenUp(nation.ref, work.wonder, wonder.gold, tech, beaten))


def raise_wonders(draft: Draft) -> None:
    """Out of the new harvest. Dice decide between two that would finish together."""
    for work in draft.dice.shuffled(draft.world.undertakings):
        if _can_go_on(draft.world, work):
            _labour(draft, draft.world.nations[work.nation], work)
    for work in draft.world.undertakings:
        if not _can_go_on(draft.world, work):
            _give_up(draft, work, beaten=is_built(draft.world, work.wonder))


def _can_go_on(world: World, work: Undertaking) -> bool:
    site = world.groups.get(work.region)
    is_held = site is not None and site.nation == work.nation
    return bool(is_held and world.nations[work.nation].ruler) and work.wonder in open_wonders(world)


def _labour(draft: Draft, nation: Nation, work: Undertaking) -> None:
    world, price = draft.world, draft.rules.wonders[work.wonder].production
    share = min(weekly_share(world, nation, work.wonder, work.effort), max(0, price - work.paid))
    owed = share
    for group in sorted(world.groups_of(nation), key=lambda group: -group.production):
        if amount := min(owed, group.production):
            draft.put(spent(group, amount))
            owed -= amount
    work = draft.add(work, paid=share - owed)
    draft.tell(nation.ruler, WonderRose(nation.ref, work.wonder, share - owed, work.paid, price))
    if work.paid >= price:
        with suppress(Refusal), draft.attempt():
            _finish(draft, nation, work)


def _finish(draft: Draft, nation: Nation, work: Undertaking) -> None:
    world, start = draft.world, len(draft.reports)
    god, region = world.gods[nation.ruler or 0], world.regions[work.region]
    draft.remove(work)
    name = world.creations.spare_name(clean_name(world.rules.wonders[work.wonder].called))
    built = draft.create(
        Creation,
        name=name,
        god=god.id,
        kind="wonder",
        power=work.wonder,
        born=world.week,
        region=region.id,
    )
    effects = world.rules.wonders[work.wonder].effects
    felt = apply_effects(draft, mark_of(draft.world, god, region), effects, Source(work.wonder))
    about = line_of(world.rules, "wonders", work.wonder, "about")
    draft.tell(EVERYONE, WonderBuilt(nation.ref, built.ref, region.ref, about, felt), at=start)
