"""Perils, unrest, ideals and temperaments, as sheets and menus describe them."""

from collections.abc import Iterator

from bot.cards import Card, lines
from bot.cards.text import bold, figure, key_name, name, names, plain, price, sum_of
from bot.locales import listed, tr, tr_plural
from bot.present.domains.wording import answer_name
from bot.present.effects import changes_words, effects_words
from bot.present.sight import dated
from rules.base.names import mentioned
from rules.base.phrases import Text, content, phrase
from rules.base.refusal import Refusal
from rules.computers.odds import risk_of, with_own_orders
from rules.computers.unplayed.temperaments import temperament_key, temperament_of
from rules.core.terms import total_of
from rules.domains.prayers import cost_of
from rules.events.hosts import is_harmless, standoff
from rules.events.perils import card_of, perils_in_force
from rules.events.remedies import champion_of, chance_of_remedy
from rules.events.unrest import can_revolt, drift_under, unrest_terms
from rules.ruleset import Ruleset
from rules.ruleset.events import REVOLT, Remedy
from rules.view import View
from rules.war.battle import losses
from rules.war.conquest import can_fall
from rules.world import Group, Nation, Peril
from rules.world.orders import Cost

_ROADS: dict[str, Text] = {
    "never": "",
    "next door": phrase("It then moves next door."),
    "by trade": phrase("It then follows a trade route."),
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
        harm = tr("it is held off by “{shield}”", shield=plain(risk.shield))
    elif risk.is_calmed:
        return tr(
            "{peril} will come to nothing, since {region} is growing calm.",
            peril=bold(peril),
            region=name(region),
        )
    elif risk.battle and view.is_dark(region.id):
        harm = tr("{attack} against an unknown Defense", attack=risk.battle.attack)
    elif odds := risk.battle:
        stake = _stake(with_own_orders(view), peril)
        harm = tr(
            "{attack} against {defence} Defense, a {chance} risk ({stake})",
            attack=odds.attack,
            defence=odds.defence,
            chance=chance,
            stake=stake,
        )
        harm = dated(view, region.id, harm)
    elif card.host != "none":
        return tr(
            "{peril} has lost heart, and will not come to {region}.",
            peril=bold(peril),
            region=name(region),
        )
    elif risk.remedy:
        harm = tr(
            "a {chance} risk ({effects})",
            chance=chance,
            effects=effects_words(card.effects or card.finale),
        )
    else:
        harm = effects_words(card.effects or card.finale)
    week = max(peril.week, view.week)
    return tr(
        "⚠️ {peril} strikes {region} as Week {week} closes: {harm}.",
        peril=bold(peril),
        region=name(region),
        week=week,
        harm=harm,
    )


def _stake(view: View, peril: Peril) -> str:
    card, group = card_of(view, peril), view.groups[peril.region]
    if card.host != "conquers":
        return effects_words(card.effects)
    if not can_fall(view, group):
        return tr("it would lay siege")
    rules, odds = view.rules.war, standoff(view, peril)
    widest = odds.attack - odds.defence + rules.die - 1 if odds else 0
    if group.military > losses(rules, max(1, widest), to_host=peril.camp is None):
        return tr("it would thin the garrison")
    return tr("it could take the region")


def course_line(view: View, peril: Peril) -> str | None:
    card = card_of(view, peril)
    told: list[Text] = []
    if peril.blows > 1:
        told += [_blows_to_come(peril.blows, grows=bool(card.growth)), _ROADS[card.moves]]
    if card.finale and card.effects:
        told.append(tr("At its end: {finale}.", finale=effects_words(card.finale)))
    course = listed(told, "sentences")
    return f"-# {course}" if course else None


def _blows_to_come(blows: int, *, grows: bool) -> str:
    if grows:
        return tr_plural(
            "Left alone, it strikes {count} time, growing.",
            "Left alone, it strikes {count} times, growing.",
            blows,
        )
    return tr_plural(
        "Left alone, it strikes {count} time.", "Left alone, it strikes {count} times.", blows
    )


def defences_line(view: View, peril: Peril) -> str | None:
    """What can be done besides its remedies."""
    card = card_of(view, peril)
    if card.host == "none":
        return tr("-# Whatever lifts a curse ends it too.") if card.curse else None
    if peril.card == REVOLT:
        advice = tr(
            "To beat it, raise an army, march one there, or build walls. Unrest at 0 or less ends it with no battle."
        )
    else:
        advice = tr("To beat it, raise an army, march one there, or build walls.")
    return f"-# {advice}"


def ways_line(view: View, peril: Peril) -> str | None:
    card = card_of(view, peril)
    ways = [plain(mentioned(key)) for key in card.remedies]
    if card.host != "none":
        ways.append(tr("meet it with an army"))
    return tr("↳ You can {ways}", ways=listed(ways, "or")) if ways else None


def remedy_words(remedy: Remedy) -> str:
    terms = [tr("tests a leader's {skill}", skill=key_name(remedy.test))] if remedy.test else []
    if cost_of(remedy) != Cost() or not terms:
        terms.append(price(cost_of(remedy)))
    needs = listed(terms, "commas")
    return (
        tr("{needs}; also {effects}", needs=needs, effects=effects_words(remedy.effects))
        if remedy.effects
        else needs
    )


def remedy_lines(view: View, peril: Peril) -> Iterator[str]:
    risk = risk_of(view, peril)
    for key, remedy in card_of(view, peril).remedies.items():
        if key == risk.remedy:
            chance = f"{float(risk.cure):.0%}"
            yield tr(
                "-# ✓ **{remedy}** is sealed, and is {chance} to end it. The risk counts that.",
                remedy=answer_name(key),
                chance=chance,
            )
        else:
            yield f"-# **{answer_name(key)}**{_odds(view, peril, remedy)}: {remedy_words(remedy)}"


def _odds(view: View, peril: Peril, remedy: Remedy) -> str:
    if view.viewer is None or not remedy.test:
        return f" ({remedy.chance}%)" if remedy.chance < 100 else ""
    try:
        champion = champion_of(view, view.viewer, peril, remedy.test)
    except Refusal:
        note = tr("(no leader in reach)")
        return f" {note}"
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
        return Card(tr("Perils"), tr("Nothing is foretold just now."))
    text = "\n\n".join(peril_text(view, peril) for peril in perils)
    return Card(
        tr("Perils"),
        text,
        footer=tr("Any god may try a remedy, and one that works ends the peril."),
    )


def unrest_line(view: View, group: Group) -> str:
    if not view.sees(group.id):
        # Its trend depends on the garrison.
        return figure(tr("Alienation"), group.alienation, "")
    terms = unrest_terms(view, group)
    drift, most = drift_under(view, total_of(terms)), view.rules.unrest.revolt_at
    trend = tr("steady")
    if drift > 0:
        trend = (
            tr("rising, and it revolts at {most}", most=most)
            if can_revolt(view, group)
            else tr("rising")
        )
    elif drift < 0:
        trend = tr("falling") if group.alienation else tr("calm")
    unrest = str(total_of(terms)).replace("-", "−")
    return lines(
        figure(tr("Alienation"), group.alienation, trend),
        tr("↳ Unrest {unrest}: {terms}", unrest=unrest, terms=sum_of(terms)) if terms else None,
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
    gift, drawback = changes_words(ideal.gift), changes_words(ideal.drawback)
    return (
        tr("{gift}, but {drawback}", gift=gift, drawback=drawback)
        if gift and drawback
        else gift or drawback
    )


def temper_lines(view: View, nation: Nation) -> Iterator[str]:
    if nation.ruler or not view.rules.systems.on("events"):
        return
    yield f"**{key_name(temperament_key(view, nation))}** · {plain(content(temperament_of(view, nation).about))}"
    if foes := [view.nations[each] for each in nation.grudges if each in view.nations]:
        yield tr("Bears a grudge against {foes}", foes=names(foes))
