"""What gifts and flaws are worth to a god: as it makes a race, and as it plays one."""

from collections import Counter
from collections.abc import Mapping
from math import fsum, prod

from rules.computers.effects import of_effects, of_modifiers
from rules.computers.mind import QUIRKS, VALUES
from rules.computers.outlook import Outlook
from rules.core.quirks import quirks_of
from rules.effects.effect import Effect
from rules.effects.kinds.figures import Gain, Modify
from rules.effects.marks import mark_of
from rules.geography.coasts import is_coast
from rules.ruleset.quirks import Occasion, Quirk, Quirks, Setting
from rules.world import Group, Region


def choose_quirks(outlook: Outlook) -> tuple[str, str]:
    """A gift and a flaw that suit its land and its style, of those that the fewest races have."""
    races, rules = outlook.view.races, outlook.rules
    gift = _best(outlook, rules.gifts, Counter(race.gift for race in races))
    return gift, _best(outlook, rules.flaws, Counter(race.flaw for race in races))


def _best(outlook: Outlook, quirks: Quirks, used: Mapping[str | None, int]) -> str:
    fewest = min(used[key] for key in quirks)
    rarest = [key for key in quirks if used[key] == fewest]
    # It weighs only a few, so that one style does not make the same race in every world.
    weighed = outlook.dice.shuffled(rarest)[: QUIRKS.weighed]
    return max(weighed, key=lambda key: of_quirk(outlook, quirks[key]))


def of_quirk(outlook: Outlook, quirk: Quirk) -> float:
    """To a realm that is still to be made."""
    taste = outlook.mind.taste
    share = _share_of_terrains(outlook, quirk) * prod(QUIRKS.settings[each] for each in quirk.when)
    weekly = fsum(
        amount * VALUES.modifiers[which] * taste(QUIRKS.aims[which])
        for which, amount in quirk.modifiers.items()
    )
    total = weekly * share * QUIRKS.regions * outlook.weeks
    total += fsum(VALUES.perks.get(perk, 1) * points for perk, points in quirk.perks.items())
    for occasion, effects in quirk.upon.items():
        times = QUIRKS.occasions[occasion] * taste("growth" if occasion == "settling" else "war")
        total += times * fsum(map(_of_effect_anywhere, effects))
    return total


def _of_effect_anywhere(effect: Effect) -> float:
    """A god makes its race before it has a region on which to judge an effect closely."""
    match effect:
        case Modify():
            return effect.amount * VALUES.modifiers[effect.stat] * effect.weeks
        case Gain():
            return effect.amount * QUIRKS.gains[effect.what]
    return 0


def _share_of_terrains(outlook: Outlook, quirk: Quirk) -> float:
    """Of the land that it holds or can reach. A god with none supposes each terrain as likely."""
    if not quirk.terrains:
        return 1
    regions = [*(group.id for group in outlook.groups), *outlook.reach] if outlook.groups else []
    near = [outlook.view.regions[region].terrain for region in regions]
    terrains = near or outlook.rules.groups.terrains
    return sum(terrain in quirk.terrains for terrain in terrains) / len(terrains)


def of_ground(outlook: Outlook, settlers: Group, region: Region) -> float:
    """What the terrain and the coast of an empty region would do for settlers of that race."""
    total = 0.0
    for _, quirk in quirks_of(outlook.view, settlers):
        if quirk.terrains and region.terrain not in quirk.terrains:
            continue
        if "coast" in quirk.when and not is_coast(outlook.view, region.id):
            continue
        if (quirk.terrains or "coast" in quirk.when) and "capital" not in quirk.when:
            total += fsum(VALUES.modifiers[which] * n for which, n in quirk.modifiers.items())
    return total * outlook.weeks


def of_setting(outlook: Outlook, group: Group, setting: Setting) -> float:
    """What its race would gain or lose, if this came to be true of one of the god's regions."""
    return fsum(
        of_modifiers(outlook, group, quirk.modifiers, outlook.weeks)
        for _, quirk in quirks_of(outlook.view, group)
        if setting in quirk.when
    )


def of_occasion(outlook: Outlook, group: Group, occasion: Occasion) -> float:
    effects = [
        effect
        for _, quirk in quirks_of(outlook.view, group)
        for effect in quirk.upon.get(occasion, ())
    ]
    if not effects:
        return 0
    return of_effects(outlook, mark_of(outlook.view, outlook.god, outlook.region(group)), effects)
