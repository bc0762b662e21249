"""Perils, unrest, ideals and temperaments, as sheets and menus describe them."""

from collections.abc import Iterator

from bot.cards import Card, lines
from bot.cards.text import bold, figure, key_name, name, names, plain, price, sum_of
from bot.locales import tr
from bot.present.domains.wording import answer_name
from bot.present.effects import changes_words, effects_words
from rules.base.phrases import content
from rules.base.refusal import Refusal, counted, listed
from rules.computers.odds import risk_of, with_own_orders
from rules.computers.unplayed.works import temperament_key, temperament_of
from rules.core.terms import total_of
from rules.domains.prayers import cost_of
from rules.events.hosts import standoff
from rules.events.perils import card_of, perils_in_force
from rules.events.remedies import champion_of, chance_of_remedy
from rules.events.unrest import can_revolt, drift_under, unrest_terms
from rules.ruleset import Ruleset
from rules.ruleset.events import REVOLT, Remedy
from rules.view import View
from rules.war.conquest import last_week_of_siege
from rules.world import Group, Nation, Peril
from rules.world.orders import Cost

_ROADS = {
    "never": "",
    "next door": " It then moves next door.",
    "by trade": " It then follows a trade route.",
}


def own_perils(view: View) -> list[Peril]:
    """The likeliest to do harm come first."""
    own = {group.id for group in view.own_groups}
    perils = [
        peril
        for peril in perils_in_force(view)
        if peril.region in own and not is_harmless(view, peril)
    ]
    return sorted(perils, key=lambda peril: -risk_of(view, peril).chance)


def peril_line(view: View, peril: Peril) -> str:
    """What it will do, and to whom."""
    card, region = card_of(view, peril), view.regions[peril.region]
    risk = risk_of(view, peril)
    chance = f"{float(risk.chance):.0%}"
    if risk.shield:
        harm = f"it is held off by “{plain(risk.shield)}”"
    elif risk.is_calmed:
        return f"{bold(peril)} will come to nothing, since {name(region)} is growing calm."
    elif odds := risk.battle:
        stake = _stake(with_own_orders(view), peril)
        harm = f"{odds.attack} against {odds.defence} Defense, a {chance} risk ({stake})"
    elif card.host != "none":
        return f"{bold(peril)} has lost heart, and will not come to {name(region)}."
    elif risk.remedy:
        harm = f"a {chance} risk ({effects_words(card.effects or card.finale)})"
    else:
        harm = effects_words(card.effects or card.finale)
    week = max(peril.week, view.week)
    return f"⚠️ {bold(peril)} strikes {name(region)} as Week {week} closes: {harm}."


def _stake(view: View, peril: Peril) -> str:
    card, group = card_of(view, peril), view.groups[peril.region]
    if card.host != "conquers":
        return effects_words(card.effects)
    nation = view.nations[group.nation]
    is_last = nation.ruler and len(view.groups_of(nation)) == 1
    if is_last and not last_week_of_siege(view, nation):
        return "it would lay siege"
    if group.military > view.rules.war.rout_loss:
        return "it would thin the garrison"
    return "it could take the region"


def is_harmless(view: View, peril: Peril) -> bool:
    """A raid whose army or quarrel has gone."""
    return card_of(view, peril).host != "none" and standoff(view, peril) is None


def course_line(view: View, peril: Peril) -> str | None:
    card, told = card_of(view, peril), ""
    if peril.blows > 1:
        told += f"Left alone, it strikes {counted(peril.blows, 'time')}"
        told += ", growing." if card.growth else "."
        told += _ROADS[card.moves]
    if card.finale and card.effects:
        told += f" At its end: {effects_words(card.finale)}."
    return f"-# {told.strip()}" if told else None


def defences_line(view: View, peril: Peril) -> str | None:
    """What can be done besides its remedies."""
    card = card_of(view, peril)
    if card.host == "none":
        return "-# Whatever lifts a curse ends it too." if card.curse else None
    if peril.card == REVOLT:
        advice = tr(
            "Raise, march or fortify to beat it. Unrest at 0 or less ends it with no battle."
        )
    else:
        advice = tr("Raise, march or fortify to beat it.")
    return f"-# {advice}"


def ways_line(view: View, peril: Peril) -> str | None:
    card = card_of(view, peril)
    ways = [answer_name(key).lower() for key in card.remedies]
    if card.host != "none":
        ways.append("meet it with an army")
    return f"↳ You can {listed(ways, 'or')}" if ways else None


def remedy_words(remedy: Remedy) -> str:
    terms = [f"tests a leader's {key_name(remedy.test)}"] if remedy.test else []
    if cost_of(remedy) != Cost() or not terms:
        terms.append(price(cost_of(remedy)))
    also = f"; also {effects_words(remedy.effects)}" if remedy.effects else ""
    return f"{', '.join(terms)}{also}"


def remedy_lines(view: View, peril: Peril) -> Iterator[str]:
    risk = risk_of(view, peril)
    for key, remedy in card_of(view, peril).remedies.items():
        if key == risk.remedy:
            yield (
                f"-# ✓ **{answer_name(key)}** is sealed, and is {float(risk.cure):.0%} to end it. "
                "The risk counts that."
            )
        else:
            yield f"-# **{answer_name(key)}**{_odds(view, peril, remedy)}: {remedy_words(remedy)}"


def _odds(view: View, peril: Peril, remedy: Remedy) -> str:
    if view.viewer is None or not remedy.test:
        return f" ({remedy.chance}%)" if remedy.chance < 100 else ""
    try:
        champion = champion_of(view, view.viewer, peril, remedy.test)
    except Refusal:
        return " (no leader in reach)"
    chance = float(chance_of_remedy(view, view.viewer, peril, remedy))
    return f" ({name(champion)}, {chance:.0%})"


def peril_text(view: View, peril: Peril) -> str:
    if is_harmless(view, peril):
        return peril_line(view, peril)
    return lines(
        peril_line(view, peril),
        course_line(view, peril),
        *remedy_lines(view, peril),
        defences_line(view, peril),
    )


def peril_list(view: View) -> Card:
    """The viewer's own first."""
    perils = dict.fromkeys([*own_perils(view), *perils_in_force(view)])
    if not perils:
        return Card("Perils", "Nothing is foretold just now.")
    text = "\n\n".join(peril_text(view, peril) for peril in perils)
    return Card(
        "Perils", text, footer="Any god may try a remedy, and one that works ends the peril."
    )


def unrest_line(view: View, group: Group) -> str:
    terms = unrest_terms(view, group)
    drift, most = drift_under(view, total_of(terms)), view.rules.unrest.revolt_at
    trend = "steady"
    if drift > 0:
        trend = f"rising, and it revolts at {most}" if can_revolt(view, group) else "rising"
    elif drift < 0:
        trend = "falling" if group.alienation else "calm"
    unrest = str(total_of(terms)).replace("-", "−")
    return lines(
        figure("Alienation", group.alienation, trend),
        f"↳ Unrest {unrest}: {sum_of(terms)}" if terms else None,
    )


def is_restless(view: View, group: Group) -> bool:
    if not view.rules.systems.on("events"):
        return False
    return drift_under(view, total_of(unrest_terms(view, group))) > 0 or group.alienation > 0


def ideal_words(rules: Ruleset, key: str) -> str:
    """Nothing, where ideals have no effects."""
    ideal = rules.events.ideals.get(key) if rules.systems.on("events") else None
    if ideal is None:
        return ""
    return ", but ".join(filter(None, map(changes_words, (ideal.gift, ideal.drawback))))


def temper_lines(view: View, nation: Nation) -> Iterator[str]:
    if nation.ruler or not view.rules.systems.on("events"):
        return
    yield f"**{key_name(temperament_key(view, nation))}** · {plain(content(temperament_of(view, nation).about))}"
    if foes := [view.nations[each] for each in nation.grudges if each in view.nations]:
        yield f"Bears a grudge against {names(foes)}"
