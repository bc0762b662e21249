"""The order to work a miracle."""

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Compound, Flag, Key, Words
from rules.base.event import Hostile, Ref
from rules.base.names import called, clean_name, mentioned, pick_key
from rules.base.phrases import joined, phrase
from rules.base.refusal import Refusal
from rules.core.domains import rank_key, rank_of, rite_of
from rules.core.hostility import (
    open_hostilities,
    warn_of_hostility,
)
from rules.core.orders import file_order, filed, resolve_orders
from rules.core.targets import Target, is_on_the_map, require_target, target_with
from rules.core.territory import warn_of_rival_faith
from rules.domains.finale import is_due, is_finale, last_week
from rules.domains.miracles import (
    aim,
    can_be_unsigned,
    chance_of_miracle,
    effects_of,
    fall,
    is_hostile,
    is_unsigned,
    marks_for,
    miracles_of,
    price_of,
    regions_harmed,
    victims_of,
)
from rules.domains.omens import foretell, mark_of_omen, omens_in_force
from rules.domains.rites import own_names
from rules.draft import Draft
from rules.effects.applying import after_effects
from rules.effects.kinds.figures import Gain, Modify
from rules.effects.marks import Mark, mark_of
from rules.gods.conflict import most_lost
from rules.ruleset.effects import Effects
from rules.view import View, seen_by
from rules.view.sight import check_found
from rules.world import God, Named, World
from rules.world.orders import Cost
from rules.world.table import ref_of


class WorkMiracle(Hostile, frozen=True):
    miracle: str
    target: Ref
    belief: int
    great: bool
    scale: str | None
    """Of its conflict, if it is hostile."""
    name: str | None = None
    effects: Effects = ()
    stake: int = 0
    """The most Belief that its failure would cost."""
    unsigned: bool | None = None
    falls: int | None = None
    """The last week, for the finale's."""
    rite: Ref | None = None


def _known(view: View, unsigned: bool | None = None) -> list[str]:
    known = miracles_of(view, view.viewer) if view.viewer else []
    return [key for key in known if not unsigned or can_be_unsigned(view, key)]


def _ways_to_sign(view: View, miracle: str | None) -> list[bool]:
    """The one that is not its default."""
    if not (miracle and view.viewer and can_be_unsigned(view, miracle)):
        return []
    return [not is_unsigned(view, view.viewer, miracle)]


def _targets(view: View, miracle: str | None, unsigned: bool | None) -> list[Target]:
    if view.viewer is None:
        return []
    marks: list[Mark] = []
    for key in [miracle] if miracle else _known(view):
        is_hidden = is_unsigned(view, view.viewer, key, unsigned)
        marks += marks_for(view, view.viewer, view.rules.miracles[key], unsigned=is_hidden)
    return list({mark.target.id: mark.target for mark in marks}.values())


@action(
    "domains",
    listings=[
        Listing(
            phrase("Work a miracle"),
            "divine",
            used="often",
            note=phrase("In your own name"),
            fixed={"unsigned": False},
            prompts={"target": phrase("On what?"), "name": phrase("What it is called")},
            priced_by="miracle",
            careful=True,
        ),
        Listing(
            phrase("Work a miracle unsigned"),
            "divine",
            key="work_unsigned",
            used="often",
            note=phrase("Nobody is told whose it is, unless it fails"),
            fixed={"unsigned": True},
            omit=("name",),
            prompts={"target": phrase("On what?")},
            priced_by="miracle",
            careful=True,
        ),
    ],
    options={
        "miracle": Key(
            mentioned("miracle"), lambda rules: rules.miracles, among=_known, own_names=own_names
        ),
        "target": Compound(Named, among=_targets),
        "name": Words(detail=True),
        "unsigned": Flag(among=_ways_to_sign, detail=True),
    },
    costs=("belief",),
    sealed="always",
    warns=True,
)
def work_miracle(
    draft: Draft,
    god: God,
    miracle: str,
    target: Target | None = None,
    name: str | None = None,
    unsigned: bool | None = None,
) -> None:
    """`name` is for the conditions that it leaves."""
    world, row = draft.world, draft.rules.miracles[miracle]
    unsigned = is_unsigned(world, god, miracle, unsigned)
    check_may_work(world, god, miracle, unsigned=unsigned)
    mark = aim(world, god, miracle, target, unsigned=unsigned)
    scale = row.scale if is_hostile(row, mark) else None
    for effect in effects_of(row, mark):
        if isinstance(effect, Gain) and effect.what == "faith" and effect.amount > 0:
            warn_of_rival_faith(draft, god, mark.region)
    if mark.is_own and mark.nation and not (mark.is_ruled or scale):
        draft.warn(
            phrase(
                "{target} reveres you, but {nation} rules it.",
                target=mark.target.name,
                nation=mark.nation.name,
            )
        )
    price = price_of(world, god, row, unsigned=unsigned)
    own_name = clean_name(name) if name else None
    worst = world.rules.divinity.contested_scale if row.is_great else scale
    effects, stake = tuple(effects_of(row, mark)), most_lost(world, worst) if worst else 0
    victims, upon = victims_of(world, row, mark), regions_harmed(world, row, mark)
    betrays = warn_of_hostility(draft, god, victims, *upon, covert=unsigned)
    intent = WorkMiracle(
        miracle,
        mark.target.ref,
        price,
        row.is_great,
        scale,
        own_name,
        effects,
        stake,
        unsigned,
        last_week(world) if row.is_great and is_finale(world) else None,
        None if unsigned else ref_of(rite_of(world, god, miracle)),
        betrays=betrays,
    )
    chance = chance_of_miracle(world, row, mark) if scale or row.least_roll > 1 else None
    file_order(draft, god, intent, Cost(belief=price), called(miracle), chance)


def check_may_work(world: World, god: God, key: str, *, unsigned: bool = False) -> None:
    great = world.rules.miracles[key].is_great
    world.rules.systems.require(*world.rules.miracles[key].needs)
    if key not in (known := miracles_of(world, god)):
        raise Refusal(
            "{miracle} is not a miracle of {god}. Choose {known}.",
            miracle=called(key),
            god=god.name,
            known=joined(map(called, known), "or"),
            way_out=None if god.domains else "choose_domain",
        )
    if great and world.week == last_week(world):
        raise Refusal("This is the last week, so it is too late to foretell a great miracle.")
    if great and not (is_finale(world) or rank_of(world, god).great_floor):
        raise Refusal(
            "{miracle} is a great miracle, which needs a higher Divine Rank than {rank}.",
            miracle=called(key),
            rank=called(rank_key(world, god)),
        )
    if unsigned and not can_be_unsigned(world, key):
        raise Refusal(
            "{miracle} cannot be unsigned. Only a hostile miracle that every god knows can.",
            miracle=called(key),
        )
    # An unsigned one is counted apart, or the one god with no signed miracle would stand out.
    alike = [
        order for _, order in filed(world, WorkMiracle, god) if bool(order.unsigned) == unsigned
    ]
    if unsigned and alike:
        raise Refusal("A god works one unsigned miracle a week, and you have sealed yours.")
    if any(order.great == great for order in alike):
        raise Refusal(
            phrase("A god works one great miracle a week, and you have sealed yours.")
            if great
            else phrase("A god works one lesser miracle a week, and you have sealed yours."),
            way_out="orders",
        )


def with_miracles(world: World, god: God) -> World:
    """With the conditions that the god's own miracles lay before any battle, if none is opposed."""
    for omen in omens_in_force(world):
        if omen.god == god.id and omen.ruled and is_due(world, omen):
            mark = mark_of_omen(world, omen)
            effects = effects_of(world.rules.miracles[omen.miracle], mark)
            laid = [effect for effect in effects if isinstance(effect, Modify)]
            world = after_effects(world, mark, laid, omen.miracle)
    for _, order in filed(world, WorkMiracle, god):
        row = world.rules.miracles.get(order.miracle)
        if row and row.least_roll == 1 and not (order.scale or order.great):
            laid = [effect for effect in order.effects if isinstance(effect, Modify)]
            if is_on_the_map(world, order.target.id):
                mark = mark_of(world, god, target_with(world, order.target.id))
                world = after_effects(world, mark, laid, order.miracle)
    return world


def resolve_friendly_miracles(draft: Draft) -> None:
    """First, so that a ward is up before anything strikes."""
    resolve_orders(draft, WorkMiracle, _work, only=lambda order: not (order.scale or order.great))


def resolve_other_miracles(draft: Draft) -> None:
    resolve_orders(draft, WorkMiracle, _work)


def _work(draft: Draft, god: God, order: WorkMiracle) -> None:
    world = draft.world
    key = pick_key(order.miracle, miracles_of(world, god), phrase("miracle of yours"))
    if order.falls and not is_finale(world):
        raise Refusal("The end has been moved, and the finale with it.")
    unsigned = is_unsigned(world, god, key, order.unsigned)
    if world.rules.miracles[key].target == "leader":
        real = world.leaders.get(order.target.id)
        believed = seen_by(world, god).leaders.get(order.target.id)
        place, last = real.place if real else None, believed.place if believed else None
        check_found(world, god, order.target, place, last)
    mark = aim(world, god, key, require_target(world, order.target), unsigned=unsigned)
    if is_hostile(world.rules.miracles[key], mark) != bool(order.scale):
        raise Refusal("{target} had changed sides.", target=order.target.name)
    victims = victims_of(world, world.rules.miracles[key], mark)
    upon = regions_harmed(world, world.rules.miracles[key], mark)
    open_hostilities(draft, god, victims, order, *upon, covert=unsigned)
    mark = mark_of(draft.world, god, mark.target)
    if order.great:
        falls = last_week(world) if order.falls else None
        foretell(draft, key, mark, order.belief, order.name, falls)
    else:
        fall(draft, key, mark, order.name, unsigned=unsigned)
