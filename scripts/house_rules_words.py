"""What each word of the house rules means, where the game itself has no sentence for it."""

from collections.abc import Mapping

from rules.ages.ambitions import DRILLED, THRESHOLDS
from rules.ruleset.ages import Tally
from rules.ruleset.economy import Perk
from rules.ruleset.effects import Extent, Quality
from rules.ruleset.quirks import Occasion

PERKS: Mapping[Perk, str] = {
    "battle": "It is added to the nation's side of each battle.",
    "investigate": "It is added to a leader's chance in Investigate Location.",
    "leader_steps": "Leaders travel so many steps further.",
    "route_gold": "Each trade route pays so much more Gold.",
    "sailing": "War and settling can cross sea links.",
    "statehood": "The nation's peoples give up their lifestyle.",
    "transfer_discount": "It is taken off the fee for sending Production.",
    "build_discount": "It is taken off the price of each improvement.",
    "creature_might": "It is taken off the Combat of whoever hunts the god's creatures.",
    "kinship": "No difference of species and no ruler's policy hinders the god's ethos.",
    "learning": "The nation gains so much Tech a week from each trade partner.",
    "reaping": "The god gains so much Belief for each unit or leader that dies within its reach.",
    "sea_trade": "The nation can trade with any coast.",
    "settler_population": "Settlers arrive with this Population.",
    "treaty_pay": "The god's oldest treaty pays both sides so much Gold and Belief a week.",
    "unsigned": "The god's miracles go unsigned at no extra price, where they can be unsigned.",
    "vigilance": "Spies and thieves always fail against the nation.",
    "victor_training": "An army gains so much Training when it wins.",
    "wrath_reach": "The god's Smites and miracles reach so many steps further.",
}

QUALITIES: Mapping[Quality, str] = {
    "proselytize": "It changes how strongly the region preaches.",
    "conviction": "It changes how well the region resists preaching.",
    "ward": "It is added to the region's resistance to Smites and hostile miracles.",
    "free_upkeep": "So many of the region's units need no upkeep.",
    "grounded": "Above 0, no army leaves the region.",
    "sheltered": "Above 0, no army enters the region.",
    "unrest": "It is added to the region's unrest.",
}

EFFECTS: Mapping[str, str] = {
    "modify": "It lays a condition that lasts for some weeks. A repeat renews it, and does not double it.",
    "gain": "It changes a figure for good. Gold and Tech are the nation's, and Belief and AP the god's.",
    "cleanse": "It ends harmful conditions in the god's own lands, and helpful ones in another's.",
    "terrain": "It changes the terrain.",
    "landmark": "It raises a landmark with that power, in a region that the god rules and that has none.",
    "build": "It finishes an improvement of that stat, or else whichever is under way or cheapest.",
    "truce": "It makes peace between the target's nation and the god's.",
    "work": "It does one of the [deeds](#deeds).",
}

EXTENTS: Mapping[Extent, str] = {
    "target": "The effect falls on the target alone. This is the default.",
    "around": "It falls on the target and its neighbours.",
    "nation": "It falls on every region of the target's nation.",
    "home": "It falls on the god's own capital instead.",
}

OCCASIONS: Mapping[Occasion, str] = {
    "settling": "The region has just been settled.",
    "victory": "The region has just won a battle.",
    "defeat": "The region has just lost a battle, and is still its nation's.",
}


def _reaching(tally: Tally) -> str:
    stat, least = THRESHOLDS[tally]
    return f"with {stat.title()} {least} or more"


TALLIES: Mapping[Tally, str] = {
    "rival_monoliths": "The god's regions that have a Monolith which it did not raise.",
    "foreign_altars": "Regions that revere the god, and that it neither rules nor gave away.",
    "nations_converted": "Nations in which a region follows the god's ethos.",
    "routes": "Its nation's trade routes.",
    "coasts": "Its regions that lie on a coast.",
    "advancements": "Its nation's advancements.",
    "cultured_regions": f"Its regions {_reaching('cultured_regions')}.",
    "devout_regions": f"Regions that revere it, {_reaching('devout_regions')}.",
    "great_cities": f"Its regions {_reaching('great_cities')}.",
    "kinds_made": "The different kinds of creation that it has made and still holds.",
    "wonders": "The wonders in its regions.",
    "ruins": "The ruins in its regions.",
    "terrains": "The different terrains of its regions.",
    "drilled_regions": f"Its regions with Training {DRILLED} or more.",
}
