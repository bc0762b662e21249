"""Surprise me: the dice take a god's steps of Genesis for it."""

from collections import Counter
from collections.abc import Callable, Mapping

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Key
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.domains.domains import choose_domain, may_choose, suggested_domains
from rules.draft import Draft
from rules.ethos.founding import found, random_creed
from rules.genesis.lands import MOST_LANDS, check_founder, lands_of, raise_land
from rules.genesis.names import land_name
from rules.geography.naming import coin_creed, names_in_use
from rules.races.making import surprise_race
from rules.world import God, World

STEPS = ("land", "race", "ethos", "domain")


def steps_left(world: World, god: God) -> list[str]:
    """What the god can still do in Genesis, in order."""
    is_open = {
        "land": len(lands_of(world, god)) < MOST_LANDS,
        "race": not world.races.where("maker", god.id),
        "ethos": world.rules.systems.on("ethos") and god.ethos is None,
        "domain": may_choose(world, god),
    }
    return [step for step in STEPS if is_open[step]]


@action(
    listings=[
        Listing(
            phrase("Surprise me"),
            "divine",
            used="often",
            unset={"step": phrase("all that is left")},
        )
    ],
    options={"step": Key(phrase("step of Genesis"), lambda _: STEPS, detail=True)},
    turns=("genesis",),
)
def surprise(draft: Draft, god: God, step: str | None = None) -> None:
    """One step, or all that are left, after which the god is Ready. The step "land" raises one."""
    check_founder(draft.world, god)
    left = steps_left(draft.world, god)
    if not left:
        raise Refusal("{god} has made all that a god makes in Genesis.", god=god.name)
    if step and step not in left:
        raise Refusal("{god} has already taken that step.", god=god.name)
    if step:
        _TAKE[step](draft, god)
        return
    while left:
        draft.run(_TAKE[left[0]], god)
        left = steps_left(draft.world, draft.world.current(god))
    draft.update(god, ready=True)


def surprise_the_idle(draft: Draft, god: God) -> None:
    """A god who raised fewer lands than it might is taken to want no more."""
    if not lands_of(draft.world, god):
        surprise(draft, god)
    for step in steps_left(draft.world, draft.world.current(god)):
        if step != "land":
            surprise(draft, god, step)


def _land(draft: Draft, god: God) -> None:
    """Of a terrain that the world has least of, and the god none."""
    world, dice = draft.world, draft.dice
    seen = Counter(region.terrain for region in world.regions)
    own = {land.terrain for land in lands_of(world, god)}
    terrains = dice.shuffled(world.rules.groups.terrains)
    terrain = min(terrains, key=lambda each: (each in own, seen[each] // 2))
    raise_land(draft, god, land_name(dice, terrain, names_in_use(world)), terrain)


def _ethos(draft: Draft, god: God) -> None:
    name = coin_creed(draft.dice, names_in_use(draft.world))
    creed = random_creed(draft.rules.ethos, draft.dice, name)
    found(draft, god, name, creed.world_view, creed.ideals[0], next(iter(creed.ideals[1:]), None))


def _domain(draft: Draft, god: God) -> None:
    """The one that the god's own words call to mind, or else one that fewest gods have."""
    world, warned = draft.world, len(draft.warnings)
    held = Counter(domain for each in world.gods for domain in each.domains)
    others = (key for key in draft.dice.shuffled(world.rules.domains) if key not in god.domains)
    domains = suggested_domains(world, god) or sorted(others, key=held.__getitem__)
    choose_domain(draft, god, domains[0])
    # Whoever asks for a surprise is not asked whether they are sure of it.
    del draft.warnings[warned:]


_TAKE: Mapping[str, Callable[[Draft, God], object]] = {
    "land": _land,
    "race": surprise_race,
    "ethos": _ethos,
    "domain": _domain,
}
