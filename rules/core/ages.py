"""Which age it is, and what a god has won in this saga."""

from rules.base.refusal import Refusal
from rules.ruleset.ages import Age
from rules.world import God, Renown, World


def ages_in_a_saga(world: World) -> int:
    return world.rules.ages.count


def age_key(world: World, age: int | None = None) -> str:
    known = list(world.rules.ages.names)
    return known[((age or world.campaign.age) - 1) % len(known)]


def present_age(world: World) -> Age | None:
    return world.rules.ages.names[age_key(world)] if world.rules.systems.on("ages") else None


def last_week_of_age(world: World) -> int:
    """An age that a GM has shortened ends at the next close, and the game's end ends one too."""
    campaign = world.campaign
    last = max(world.week, campaign.age_began + world.rules.ages.weeks - 1)
    return min(last, max(world.week, campaign.final_week or last))


def age_of_circle(world: World) -> int:
    """How far the world has come. With Turnings, it starts again when the ages' names do."""
    age, rules = world.campaign.age, world.rules.ages
    return (age - 1) % len(rules.names) + 1 if rules.turning else age


def has_come(world: World, age: int) -> bool:
    """With no ages, nothing waits for one."""
    return age <= age_of_circle(world) or not world.rules.systems.on("ages")


def renown_of(world: World, god: God) -> Renown:
    return world.renowns.get(god.id) or Renown(god.id)


def ages_of_saga(world: World) -> range:
    """A game that ended with a saga still shows that one."""
    campaign, length = world.campaign, ages_in_a_saga(world)
    has_just_turned = campaign.ended and campaign.age_began >= campaign.week
    age = max(1, campaign.age - has_just_turned)
    first = age - (age - 1) % length
    return range(first, first + length)


def laurels_held(world: World, god: God) -> int:
    won = renown_of(world, god).laurels
    return sum(won.get(age, 0) for age in ages_of_saga(world))


def laurels_of(world: World, god: God) -> int:
    """Had the last close ended the age. Its ambition is a secret, and so is left out."""
    return laurels_held(world, god) + sum(renown_of(world, god).prospects.values())


def is_closing(world: World) -> bool:
    """Whether the age is in its last weeks, when land and relics must be won and not dealt."""
    weeks_left = last_week_of_age(world) - world.week
    return world.rules.systems.on("ages") and weeks_left < world.rules.ages.weeks_without_deals


def check_not_closing(world: World) -> None:
    if is_closing(world):
        raise Refusal(
            "The age ends as Week {week} closes. Until then, no land or relic can be dealt "
            "or given.",
            week=last_week_of_age(world),
        )
