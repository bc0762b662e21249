"""The sheet of anything that has one, and the button that opens it."""

from typing import TypeAlias

from bot.cards import Button, Card, taps
from bot.locales import tr
from bot.model.game import Game
from bot.present.characters.sheets import character_sheet
from bot.present.domains.creations import creation_sheet
from bot.present.ethos.sheets import ethos_sheet
from bot.present.gods.sheets import god_sheet
from bot.present.nations.regions import region_sheet
from bot.present.nations.sheets import nation_sheet
from bot.present.races.sheets import race_sheet
from bot.present.relics.sheets import leader_sheet, relic_sheet
from rules.view import View
from rules.world import Character, Creation, Ethos, God, Leader, Nation, Race, Region, Relic

Sheeted: TypeAlias = God | Nation | Region | Ethos | Leader | Relic | Creation | Character | Race

_TAPS = {
    God: taps.ShowGod,
    Nation: taps.ShowNation,
    Region: taps.ShowRegion,
    Ethos: taps.ShowEthos,
    Leader: taps.ShowLeader,
    Relic: taps.ShowRelic,
    Creation: taps.ShowCreation,
    Race: taps.ShowRace,
}


def sheet_of(game: Game | None, view: View, thing: Sheeted) -> Card:
    """With no game, it names no member."""
    match thing:
        case God():
            return god_sheet(game, view, thing)
        case Nation():
            return nation_sheet(view, thing)
        case Region():
            return region_sheet(view, thing)
        case Ethos():
            return ethos_sheet(view, thing)
        case Leader():
            return leader_sheet(view, thing)
        case Relic():
            return relic_sheet(view, thing)
        case Creation():
            return creation_sheet(view, thing)
        case Race():
            return race_sheet(view, thing)
        case Character():
            return character_sheet(game, view, thing)


def behind_a_button(thing: Sheeted) -> Card:
    """For a public reply, so that the channel stays quiet."""
    return Card(buttons=[Button(tr("See {name}", name=thing.name), _TAPS[type(thing)](thing.id))])
