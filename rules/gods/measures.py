"""What a god has, by each contest of the `ages` system, and in relics and creations."""

from collections.abc import Mapping

from rules.core.creations import glory_of, held_by, works_of
from rules.core.stats import stat
from rules.ruleset.ages import Contest
from rules.world import Creation, God, Group, World
from rules.world.campaign import Treasure

Measures = Mapping[Contest, int]


def measures_of(world: World, god: God) -> Measures:
    """A Swell is left out, so that the last weeks are no auction of AP."""
    god = world.current(god)
    nation = world.nation_of(god)
    faithful = world.groups.where("ethos", god.ethos) if god.ethos else ()
    followers = (each for each in world.followers_of(god) if scorer_of(world, each) == god)
    treasure = treasure_of(world, god)
    return {
        "worship": sum(worship_of(world, group) for group in followers),
        "land": len(world.groups_of(nation)),
        "ethos": sum(stat(world, group, "population") - group.swell for group in faithful),
        "relics": treasure.relics,
        "works": treasure.works,
    }


def worship_of(world: World, group: Group) -> int:
    return (stat(world, group, "population") - group.swell) * stat(world, group, "faith")


def scorer_of(world: World, group: Group) -> God | None:
    """A pantheon's followers score for the member who rules them, so none can be lent to a friend."""
    if patron := world.gods.get(group.patron):
        return patron
    ruler = world.gods.get(world.nations[group.nation].ruler)
    return ruler if ruler and group.patron and ruler.pantheon == group.patron else None


def treasure_of(world: World, god: God) -> Treasure:
    """A view that fog has veiled cannot count a rival's, and so takes what was published."""
    campaign, rules = world.campaign, world.rules
    if campaign.veiled_for not in (None, god.id) and campaign.published:
        return campaign.published.treasures.get(god.id, Treasure())
    kept = world.relics_of(world.nation_of(god))
    held = held_by(world, god) if world.creations else []
    plain = [relic for relic in kept if not world.creations.where("body", relic.id)]
    glorious = plain if rules.systems.on("domains") else kept
    stored = sum(relic.state == "vault" for relic in glorious)
    in_vault = rules.glory.relic * stored * rules.glory.vault_percent // 100
    return Treasure(
        relics=len(plain),
        works=sum(works_of(world, each) for each in held if _is_own_work(world, god, each)),
        relic_glory=rules.glory.relic * (len(glorious) - stored) + in_vault,
        creation_glory=sum(glory_of(world, each) for each in held),
    )


def own_works(world: World, god: God) -> list[Creation]:
    """Those that it made and still holds."""
    return [each for each in held_by(world, god) if _is_own_work(world, god, each)]


def _is_own_work(world: World, god: God, creation: Creation) -> bool:
    """What outlasted a Turning belongs to an earlier game."""
    since = world.campaign.age_began if world.rules.ages.turning else 0
    return creation.god == god.id and creation.born >= since
