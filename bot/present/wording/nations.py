"""The life of nations."""

from bot.present.text import bold, name
from bot.present.wording.registry import Topic, Weight, tells
from rules.core.production import MilitaryCut, NationIncome
from rules.core.territory import CapitalMoved, NationFell
from rules.nations.colours import ColourChosen


@tells(Topic.NATIONS, Weight.NOTABLE)
def military_cut(event: MilitaryCut) -> str:
    return (
        f"{bold(event.region)} gathered {event.gathered} Production, too little for its army: "
        f"{event.units} Military went home."
    )


@tells(Topic.NATIONS, Weight.DETAIL)
def nation_income(event: NationIncome) -> str:
    return (
        f"{bold(event.nation)} gained {event.gold} Gold, "
        f"and has {event.production} Production for the new week."
    )


@tells(Topic.NATIONS, Weight.NOTABLE)
def capital_moved(event: CapitalMoved) -> str:
    return f"{bold(event.nation)} made {name(event.capital)} its capital."


@tells(Topic.NATIONS, Weight.EPOCH)
def nation_fell(event: NationFell) -> str:
    return f"{bold(event.nation)} lost the last of its land."


@tells(Topic.NATIONS, Weight.DETAIL)
def colour_chosen(event: ColourChosen) -> str:
    return f"{bold(event.nation)} now flies {event.colour} banners."
