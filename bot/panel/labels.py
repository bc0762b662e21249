"""What a menu calls each value, and what it says of it. All of it is bare text."""

from collections.abc import Callable, Mapping
from typing import Any

from bot.cards.text import capitalised, key_name, name, plain, price, signed, unmarked
from bot.locales import worded
from bot.panel.actions import PanelAction
from bot.present.ages.sheets import ambition_words, wonder_words
from bot.present.dealings.sheets import act_status
from bot.present.dealings.wording import goods_words, terms_of
from bot.present.domains.creations import creation_status
from bot.present.domains.sheets import domain_lines
from bot.present.domains.wording import answer_name
from bot.present.effects import effects_words, power_words
from bot.present.events.sheets import ideal_words, remedy_words
from bot.present.nations.regions import strength
from bot.present.wording import headline
from rules.actions.options import ALL, Key, Option, Pick, Waiting
from rules.actions.quotes import Quote
from rules.ages.ambitions import ambitions_of
from rules.base.names import title
from rules.base.phrases import content
from rules.base.refusal import counted
from rules.catalogue import intent_of
from rules.core.stats import stat
from rules.core.targets import require_target
from rules.dealings.offers import deal_of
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
    Leader,
    Named,
    Nation,
    Offer,
    Omen,
    Order,
    Peril,
    Petition,
    Region,
    Relic,
    Route,
    Ware,
)
from rules.world.characters import Item
from rules.world.dealings import Goods
from rules.world.orders import Cost

_PROMPTS = {
    "amount": "How much?",
    "count": "How many?",
    "gold": "How much Gold?",
    "other": "With which nation?",
    "region": "Where?",
    "source": "From which region?",
    "target": "Where?",
    "to": "To whom?",
    "units": "How many units?",
}
_NOUNS = {
    "ap": "AP",
    "give": "You give",
    "want": "You ask",
    "omen_id": "Omen",
    "other": "Nation",
    "private": "In private",
    "others": "With",
    "source": "From",
    "regional": "Regional trait",
    "social": "Social trait",
}
_WAITING: Mapping[type, Callable[[View, Any], str]] = {
    Offer: lambda view, offer: (
        f"{view.nations[offer.giver].name}: {terms_of(deal_of(view, offer))}"
    ),
    Route: lambda view, route: view.nations[route.proposer].name,
    Order: lambda _, order: headline(intent_of(order.intent)),
    FreeAct: lambda _, act: act_status(act),
    Petition: lambda _, petition: petition.name,
    Omen: lambda view, omen: (
        f"{key_name(omen.miracle)} on {name(require_target(view, omen.target))}"
    ),
    Peril: lambda view, peril: f"{name(peril)}, in {name(view.regions[peril.region])}",
    Blow: lambda view, blow: (
        f"{view.characters[blow.attacker].name} attacks {view.characters[blow.defender].name}"
    ),
}


def noun_of(name: str) -> str:
    return _NOUNS.get(name) or title(name.removesuffix("_id"))


def prompt_of(listing: PanelAction, name: str) -> str:
    if name in listing.prompts:
        return worded(listing.prompts[name])
    return _PROMPTS.get(name) or f"Which {noun_of(name).lower()}?"


def label_of(view: View, option: Option, value: Any) -> str:
    if isinstance(option, Waiting):
        thing: Any = view.known.table(option.kind).require(value)
        return (
            unmarked(_WAITING[option.kind](view, thing))
            if option.kind in _WAITING
            else str(thing.name)
        )
    if isinstance(option, Key) and option.noun in ("answer", "remedy"):
        return unmarked(answer_name(value))
    match value:
        case None:
            return (option.none if isinstance(option, Pick) else "") or "None"
        case bool():
            return "Yes" if value else "No"
        case int():
            return str(value).replace("-", "−")
        case Named() | Item():
            return value.name
        case str() if value == ALL:
            return "All that can"
        case Goods():
            return unmarked(goods_words(value)) or "Nothing"
        case Cost():
            return price(value)
        case tuple() | list():
            return ", ".join(label_of(view, option, part) for part in value)
        case dict():
            return ", ".join(f"{title(key)} {each}" for key, each in value.items())
    return title(str(value))


def unset_label(view: View, listing: PanelAction, name: str, chosen: Mapping[str, Any]) -> str:
    """What comes of leaving a detail alone."""
    if name in listing.unset:
        return worded(listing.unset[name])
    default = listing.default_of(name)
    if listing.action is create_people:
        # Natives keep whatever the god's description leaves out.
        natives = view.groups.get(chosen["region"].id)
        usual = view.rules.groups.default_lifestyle if name == "lifestyle" else None
        default = getattr(natives, name) if natives else usual
    return label_of(view, listing.action.options[name], default)


def amount_label(quote: Quote, amount: int) -> str | None:
    """Where an order would bring about less than was asked."""
    intent = intent_of(quote.order.intent) if quote.order else None
    if not isinstance(intent, Raise) or intent.units == amount:
        return None
    return f"{intent.units}, and part of another" if intent.units else "Part of one"


def about_lines(view: View, option: Option, value: Any) -> list[str]:
    """Markdown that explains a domain, a miracle, a power or an answer. The first line suits a menu."""
    rules, plea = view.rules, plea_to(view, view.viewer)
    match option.noun if isinstance(option, Key) else None:
        case "domain" if view.viewer and view.viewer.domains:
            miracle = rules.domains[value].lesser
            return [f"Adds {key_name(miracle)}. {plain(content(rules.miracles[miracle].about))}"]
        case "domain":
            return list(domain_lines(rules, value))
        case "miracle":
            return [plain(content(rules.miracles[value].about))]
        case "power":
            powers = (row.powers[value] for row in rules.creations.values() if value in row.powers)
            return [capitalised(power_words(next(powers)))]
        case "wonder":
            return [wonder_words(rules, value), plain(content(rules.wonders[value].about))]
        case "effort":
            return [f"Up to {rules.ages.efforts[value]}% of your Production"]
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


def note_of(view: View, value: Any, option: Option | None = None) -> str:
    if option and (about := about_lines(view, option, value)):
        return unmarked(about[0])
    match value:
        case Creation():
            return unmarked(f"{key_name(value.power)} · {creation_status(view, value)}")
        case Region():
            return region_note(view, value)
        case Leader():
            scores = (f"{title(each)} {score(view, value, each)}" for each in ABILITIES)
            return f"In {view.regions[value.place].name} · {', '.join(scores)}"
        case Nation():
            ruler = view.gods.get(value.ruler)
            return f"{ruler.name if ruler else 'Unplayed'} · {counted(len(view.groups_of(value)), 'region')}"
        case Relic():
            owner = owner_of(view, value)
            return f"{signed(value.bonus)} {title(value.power)}" + (
                f" · {owner.name}" if owner else ""
            )
        case Ware():
            return f"Costs {value.price:,}"
        case str():
            return _effect(view.rules, value)
    return ""


def region_note(view: View, region: Region) -> str:
    ruin = " · a ruin" if view.ruins.where("region", region.id) else ""
    if not (group := view.groups.get(region.id)):
        return f"Empty {title(region.terrain).lower()}{ruin}"
    nation = view.nations[group.nation]
    whose = f"Capital of {nation.name}" if nation.capital == region.id else f"In {nation.name}"
    first = f"{group.stock} Production" if nation == view.nation else whose
    people, faith = stat(view, group, "population"), stat(view, group, "faith")
    return f"{first} · Population {people} · Faith {faith} · Military {strength(view, group)}{ruin}"


def _effect(rules: Ruleset, key: str) -> str:
    """Of whichever entry of the rules has this key."""
    gains: Mapping[Any, int] = {}
    where = ""
    if improvement := rules.groups.improvements.get(key):
        gains = {improvement.stat: 1}
    elif advancement := rules.economy.advancements.get(key):
        gains, where = advancement.bonus, " everywhere"
    elif trait := rules.groups.traits.get(key):
        gains = {**trait.bonus, "free Military": trait.free_military}
        where = f" in {trait.terrain}" if trait.terrain else ""
    told = ", ".join(
        f"{signed(amount)} {title(which)}" for which, amount in gains.items() if amount
    )
    return told and told + where
