"""What a menu calls each value, and what it says of it. All of it is bare text."""

from collections.abc import Callable, Mapping
from typing import Any

from bot.cards.text import capitalised, key_name, name, plain, price, signed, unmarked
from bot.locales import listed, tr, tr_plural, worded
from bot.panel.actions import PanelAction
from bot.present.ages.sheets import ambition_words, wonder_words
from bot.present.dealings.promises import promise_line
from bot.present.dealings.sheets import act_status
from bot.present.dealings.wording import goods_words, terms_of
from bot.present.domains.creations import creation_status
from bot.present.domains.sheets import domain_lines
from bot.present.domains.wording import answer_name, miracle_name
from bot.present.effects import effects_words, power_words
from bot.present.events.sheets import ideal_words, remedy_words
from bot.present.nations.regions import strength
from bot.present.races.sheets import quirk_lines
from bot.present.turning.sheets import change_words
from bot.present.wording import headline
from rules.actions.options import ALL, Key, Option, Pick, Waiting
from rules.actions.quotes import Quote
from rules.ages.ambitions import ambitions_of
from rules.base.names import called, mentioned
from rules.base.phrases import content, phrase
from rules.catalogue import intent_of
from rules.core.races import race_of
from rules.core.stats import stat
from rules.core.targets import require_target
from rules.dealings.offers import deal_of
from rules.domains.omens import rite_of_omen
from rules.domains.prayers import plea_to
from rules.gods.peoples import create_people
from rules.relics.abilities import score
from rules.relics.custody import owner_of
from rules.ruleset import Ruleset
from rules.ruleset.relics import ABILITIES
from rules.view import View
from rules.war.army import Raise
from rules.world import (
    Blow,
    Creation,
    FreeAct,
    Group,
    Leader,
    Named,
    Nation,
    Offer,
    Omen,
    Order,
    Peril,
    Petition,
    Promise,
    Region,
    Relic,
    Route,
    Ware,
)
from rules.world.characters import Item
from rules.world.dealings import Goods
from rules.world.orders import Cost

_PROMPTS = {
    "amount": phrase("How much?"),
    "ap": phrase("How much AP?"),
    "count": phrase("How many?"),
    "gold": phrase("How much Gold?"),
    "other": phrase("With which nation?"),
    "region": phrase("Where?"),
    "regional": phrase("Which regional trait?"),
    "social": phrase("Which social trait?"),
    "source": phrase("From which region?"),
    "target": phrase("Where?"),
    "to": phrase("To whom?"),
    "units": phrase("How many units?"),
}
_NOUNS = {
    "ap": phrase("AP"),
    "draw": phrase("Draw on the realm"),
    "give": phrase("You give"),
    "want": phrase("You ask"),
    "other": phrase("Nation"),
    "private": phrase("In private"),
    "others": phrase("With"),
    "source": phrase("From"),
    "regional": phrase("Regional trait"),
    "social": phrase("Social trait"),
}
_WAITING: Mapping[type, Callable[[View, Any], str]] = {
    Offer: lambda view, offer: (
        f"{view.nations[offer.giver].name}: {terms_of(deal_of(view, offer))}"
    ),
    Promise: promise_line,
    Route: lambda view, route: view.nations[route.proposer].name,
    Order: lambda _, order: headline(intent_of(order.intent)),
    FreeAct: lambda _, act: act_status(act),
    Petition: lambda _, petition: petition.name,
    Omen: lambda view, omen: tr(
        "{miracle} on {target}",
        miracle=miracle_name(omen.miracle, rite_of_omen(view, omen)),
        target=name(require_target(view, omen.target)),
    ),
    Peril: lambda view, peril: tr(
        "{peril}, in {region}", peril=name(peril), region=name(view.regions[peril.region])
    ),
    Blow: lambda view, blow: tr(
        "{attacker} attacks {defender}",
        attacker=name(view.characters[blow.attacker]),
        defender=name(view.characters[blow.defender]),
    ),
}


def noun_of(name: str) -> str:
    return worded(_NOUNS.get(name) or called(name.removesuffix("_id")))


def prompt_of(listing: PanelAction, name: str) -> str:
    if name in listing.prompts:
        return worded(listing.prompts[name])
    if name in _PROMPTS:
        return worded(_PROMPTS[name])
    return tr("Which {thing}?", thing=mentioned(name.removesuffix("_id")))


_WORLD_VIEWS = {
    "ancestral": phrase("The dead watch over the living"),
    "monotheistic": phrase("There is one true god"),
    "polytheistic": phrase("There are many gods, and each has its due"),
    "animist": phrase("Every river, stone and beast has a spirit"),
    "dualist": phrase("Light and dark are for ever at war"),
    "celestial": phrase("All is written in the stars"),
    "unique": phrase("A way of seeing that is all its own"),
}


def _kind_of_key(option: Option) -> str | None:
    """In English, whoever is reading, since it is compared and never shown."""
    return str(option.noun) if isinstance(option, Key) else None


def label_of(view: View, option: Option, value: Any) -> str:
    if isinstance(option, Waiting):
        thing: Any = view.known.table(option.kind).require(value)
        return (
            unmarked(_WAITING[option.kind](view, thing))
            if option.kind in _WAITING
            else str(thing.name)
        )
    if _kind_of_key(option) in ("answer", "remedy"):
        return unmarked(answer_name(value))
    match value:
        case None:
            return worded(option.none if isinstance(option, Pick) else "") or tr("None")
        case bool():
            return tr("Yes") if value else tr("No")
        case int():
            return str(value).replace("-", "−")
        case Named() | Item():
            return value.name
        case str() if value == ALL:
            return tr("All that can")
        case Goods():
            return unmarked(goods_words(value)) or tr("Nothing")
        case Cost():
            return price(value)
        case tuple() | list():
            return listed((label_of(view, option, part) for part in value), "commas")
        case dict():
            return listed((_scored(key, each) for key, each in value.items()), "commas")
    return worded(option.called(view, value) if isinstance(option, Key) else called(str(value)))


def _scored(key: str, value: object) -> str:
    return f"{worded(called(key))} {value}"


def unset_label(view: View, listing: PanelAction, name: str, chosen: Mapping[str, Any]) -> str:
    """What comes of leaving a detail alone."""
    if name in listing.unset:
        return worded(listing.unset[name])
    default = listing.default_of(name)
    if listing.action is create_people:
        # Natives keep whatever the god's description and its race leave out.
        natives = view.groups.get(chosen["region"].id)
        race = race_of(view, view.viewer) if view.viewer else None
        usual = view.rules.groups.default_lifestyle if name == "lifestyle" else None
        default = (race and getattr(race, name)) or (getattr(natives, name) if natives else usual)
    return label_of(view, listing.action.options[name], default)


def amount_label(quote: Quote, amount: int) -> str | None:
    """Where an order would bring about less than was asked."""
    intent = intent_of(quote.order.intent) if quote.order else None
    if not isinstance(intent, Raise) or intent.units == amount:
        return None
    if intent.units:
        return tr("{units}, and part of another", units=intent.units)
    return tr("Part of one")


def about_lines(view: View, option: Option, value: Any) -> list[str]:
    """Markdown that explains a domain, a miracle, a power or an answer. The first line suits a menu."""
    rules, plea = view.rules, plea_to(view, view.viewer)
    match _kind_of_key(option):
        case "domain":
            return _about_domain(view, value)
        case "miracle":
            return [plain(content(rules.miracles[value].about))]
        case "power":
            powers = (row.powers[value] for row in rules.creations.values() if value in row.powers)
            return [capitalised(power_words(next(powers)))]
        case "gift" | "flaw" as kind:
            return quirk_lines((rules.gifts if kind == "gift" else rules.flaws)[value])
        case "wonder":
            return [wonder_words(rules, value), plain(content(rules.wonders[value].about))]
        case "great change":
            return [change_words(rules, value)]
        case "effort":
            return [tr("Up to {share} of your Production", share=f"{rules.ages.efforts[value]}%")]
        case "ambition" if value in ambitions_of(view, view.viewer):
            return [ambition_words(view, value)]
        case "ideal" if words := ideal_words(rules, value):
            return [words]
        case "remedy":
            cards = (rules.cards[peril.card] for peril in view.perils)
            remedies = [card.remedies[value] for card in cards if value in card.remedies]
            return [capitalised(remedy_words(remedy)) for remedy in remedies[:1]]
        case "answer" if plea and value in rules.prayers[plea.prayer].answers:
            return [capitalised(effects_words(rules.prayers[plea.prayer].answers[value].effects))]
    return []


def _about_domain(view: View, key: str) -> list[str]:
    if not (view.viewer and view.viewer.domains):
        return list(domain_lines(view.rules, key))
    miracle = view.rules.domains[key].lesser
    about = plain(content(view.rules.miracles[miracle].about))
    return [tr("Adds {miracle}. {about}", miracle=key_name(miracle), about=about)]


def note_of(view: View, value: Any, option: Option | None = None) -> str:
    if option and (about := about_lines(view, option, value)):
        return unmarked(about[0])
    match value:
        case Creation():
            return unmarked(f"{key_name(value.power)} · {creation_status(view, value)}")
        case Region():
            return region_note(view, value)
        case Leader():
            scores = (_scored(each, score(view, value, each)) for each in ABILITIES)
            place = tr("In {region}", region=view.regions[value.place].name)
            return f"{place} · {listed(scores, 'commas')}"
        case Nation():
            ruler = view.gods.get(value.ruler)
            whose = ruler.name if ruler else tr("Unplayed")
            size = tr_plural("{count} region", "{count} regions", len(view.groups_of(value)))
            return f"{whose} · {size}"
        case Relic():
            owner = owner_of(view, value)
            power = f"{signed(value.bonus)} {worded(called(value.power))}"
            return f"{power} · {owner.name}" if owner else power
        case Ware():
            return tr("Costs {price}", price=value.price)
        case str() if option and _kind_of_key(option) == "world view":
            return worded(_WORLD_VIEWS.get(value, ""))
        # A terrain may share its key with a trait, whose bonus it does not give.
        case str() if not (option and _kind_of_key(option) == "terrain"):
            return _effect(view.rules, value)
    return ""


def region_note(view: View, region: Region) -> str:
    group = view.groups.get(region.id)
    if group:
        parts = [_standing(view, group), _figures(view, group)]
    else:
        parts = [tr("Empty {terrain}", terrain=mentioned(region.terrain))]
    if view.ruins.where("region", region.id):
        parts.append(tr("a ruin"))
    return " · ".join(parts)


def _standing(view: View, group: Group) -> str:
    nation = view.nations[group.nation]
    if nation == view.nation:
        return tr("{amount} Production", amount=group.stock)
    if nation.capital == group.id:
        return tr("Capital of {nation}", nation=nation.name)
    return tr("In {nation}", nation=nation.name)


def _figures(view: View, group: Group) -> str:
    return tr(
        "Population {population} · Faith {faith} · Military {military}",
        population=stat(view, group, "population"),
        faith=stat(view, group, "faith"),
        military=strength(view, group),
    )


def _effect(rules: Ruleset, key: str) -> str:
    """Of whichever entry of the rules has this key."""
    if improvement := rules.groups.improvements.get(key):
        return _gains({improvement.stat: 1})
    if advancement := rules.economy.advancements.get(key):
        gains = _gains(advancement.bonus)
        return gains and tr("{gains} everywhere", gains=gains)
    if trait := rules.groups.traits.get(key):
        gains = _gains(trait.bonus, trait.free_military)
        if gains and trait.terrain:
            return tr("{gains} in {terrain}", gains=gains, terrain=mentioned(trait.terrain))
        return gains
    return ""


def _gains(bonus: Mapping[Any, int], free_military: int = 0) -> str:
    gains = [f"{signed(n)} {worded(called(which))}" for which, n in bonus.items() if n]
    if free_military:
        gains.append(tr("{amount} Free Military", amount=signed(free_military)))
    return listed(gains, "commas")
