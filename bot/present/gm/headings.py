"""What each kind of change is called. Stored purposes seed the dice, so they are worded only here."""

from collections.abc import Mapping

from bot.panel.actions import DEEDS
from rules.base.names import fold

_PURPOSES: Mapping[str, str] = {
    # Gods.
    "Creating a god": "/god create, god-form button, god form",
    "Creating a people": "/god people, people-form button, people form",
    "A free act": "/god act, act form",
    "Paying for a free act, or withdrawing it": "act-price button",
    "A beatification": "/god beatify",
    "A blessing": "/god bless",
    "Guiding a people": "/god guide",
    "Raising a Monolith": "/god monolith, monolith button",
    "A pantheon's affairs": "/god pantheon, petition button",
    "Shaping the land": "/god shape",
    "Smiting": "/god smite",
    "A Swell": "/god swell",
    "Choosing a domain": "/god domain",
    "A creation": "/god make",
    "A miracle": "/god miracle",
    "Sending a creature": "/god send",
    "Taking a side on an omen": "/god omen",
    "Answering a prayer": "/god prayer",
    "Choosing an ambition": "/god ambition",
    "Turning Belief into AP": "/god commune",
    "A free island": "/god refuge",
    "An exile's revolt": "/god incite",
    "A wonder": "/nation wonder",
    "Taking up a preset": "/gm rules preset",
    "A hunt": "/leader hunt",
    "Persecuting an order": "/nation persecute",
    "Tolerating an order": "/nation tolerate",
    # Nations.
    "An advancement": "/nation advance",
    "An attack": "/nation attack",
    "A march": "/nation march",
    "Meeting a peril": "/nation peril",
    "Building": "/nation build",
    "Disbanding units": "/nation disband",
    "Choosing a dogma": "/nation dogma",
    "A ruler's edit of a nation": "/nation edit",
    "Influencing a nation": "/nation influence",
    "A region's plan": "/nation plan, grow button",
    "Choosing a policy": "/nation policy",
    "Choosing a steward": "/nation steward",
    "Raising units": "/nation raise",
    "Research": "/nation research",
    "Settling": "/nation settle, settle button",
    "Trade": "/nation trade, trade button",
    "Training": "/nation train",
    "Sending Production": "/nation transfer",
    "Making an offer": "/deal offer",
    "Offering a treaty": "/deal treaty",
    "Answering or withdrawing an offer": "/deal answer, offer button",
    "Giving notice on a treaty": "/deal end",
    "Supporting an ally": "/deal support",
    "Founding an ethos": "/ethos found",
    "A schism": "/ethos schism",
    # Leaders and relics.
    "Recruiting a leader": "/leader recruit, recruit button",
    "Dismissing a leader": "/leader dismiss",
    "An investigation": "/leader investigate",
    "Moving a leader": "/leader move",
    "Persuading": "/leader persuade",
    "Preaching": "/leader preach",
    "A captive's release": "/leader release, ransom button",
    "Sabotage": "/leader sabotage",
    "A theft": "/leader steal",
    "A bid for a relic": "/relic bid",
    "Giving a relic": "/relic give",
    "Repairing a relic": "/relic repair",
    "Researching a relic": "/relic research",
    # Characters.
    "Making a character": (
        "/character create, /character new, /character import, character-form button, "
        "character form"
    ),
    "Editing a character": "/character edit",
    "Choosing a character": "/character use",
    "Retiring a character": "/character retire",
    "Swearing a character in": "/character serve, serve button",
    "A character's attack": "/character attack",
    "A character's defense": "defend button",
    "Calling off an attack": "call-off button",
    "Damage": "/character damage",
    "Healing": "/character heal",
    "A character's Ego": "/character ego",
    "A character's spores": "/character spore",
    "A character's gear": "/character gear",
    "A character's money": "/character money",
    "A roll": "/roll, /character roll, roll-form button, roll form",
    # The week, and writing.
    "Saying Ready": "/turn ready, ready button",
    "Going away": "/turn away",
    "The computer's turn": "computer",
    "Following the suggestions": "follow button",
    "Cancelling an order": "cancel-order button, turn orders cancel",
    "Looking at sealed orders": "/turn orders, orders button",
    "Looking at a report": "/turn report, report button",
    "A description": "/god describe, /chronicle describe, description form",
    "Writing lore": "/chronicle write, lore form, Add to chronicle",
    "Telling a story": "story button, story form",
    "Revising a piece of writing": "prose-edit button, prose-remove button, prose form",
    "Speaking in character": "/say, say form",
    "A scene": "/scene open, /scene close, scene form, scene",
    "Forgetting a member": "/privacy forget",
    # The GMs.
    "Setting up the campaign": "/gm setup, /gm campaign restart",
    "Setting the game's goal": "/gm campaign goal",
    "Ending the game": "/gm campaign end",
    "Setting the schedule": "/gm schedule, schedule button, schedule form",
    "Moving the deadline": "/gm deadline",
    "Pausing the clock": "/gm pause",
    "Starting the clock": "/gm resume",
    "Closing the week": "/gm advance, release button, close button",
    "The end of the week": "schedule",
    "Cancelling orders that stopped a close": "way-on button",
    "Noting a failure": "failure, retry-turns button",
    "Reopening a week": "/gm rollback",
    "Taking back a change": "/gm undo",
    "Previewing the week": "/gm preview",
    "Sending a post": "/gm repost, post",
    "An import": (
        "/gm import, import, import-show button, import-list button, import-ask button, "
        "import-answer button"
    ),
    "An export": "/gm export",
    "Restoring a backup": "restore",
    "Narration": "/gm announce, narration form",
    "Ruling on a conflict": "/gm conflict",
    "Playing or calling off an event": "/gm event",
    "Ruling on Leader Fate": "/gm fate",
    "Reading the queue": "/gm queue, queue button",
    "Approving a free act": "act-approve button, act-edits button, approval form",
    "Declining a free act": "act-decline button",
    "Repricing a free act": "act-reprice button, price form",
    "Ruling on a new player": "admit button",
    "Changing the house rules": "/gm rules set, /gm rules upload, /gm rules reset",
    "Switching systems": "/gm rules system",
    "Changing who plays": "/gm seat add, /gm seat hand, /gm seat remove, /gm seat computer",
    "Changing who may join": "/gm seat joining",
    "Retiring a god": "/gm seat retire",
    "Laying a condition": "/gm-add condition",
    "Adding a creation": "/gm-add creation",
    "Editing a creation": "/gm-edit creation",
    "Adding an ethos": "/gm-add ethos",
    "Adding a god": "/gm-add god",
    "Adding a leader": "/gm-add leader",
    "Adding a nation": "/gm-add nation",
    "Adding a pantheon": "/gm-add pantheon",
    "Adding a region": "/gm-add region",
    "Adding a relic": "/gm-add relic",
    "Adding a ruin": "/gm-add ruin",
    "Adding to the price list": "/gm-add ware",
    "Editing a border": "/gm-edit border",
    "Editing an ethos": "/gm-edit ethos",
    "Editing a god": "/gm-edit god",
    "Editing a leader": "/gm-edit leader",
    "Editing a nation": "/gm-edit nation",
    "Editing a pantheon": "/gm-edit pantheon",
    "Editing a region": "/gm-edit region",
    "Editing a relic": "/gm-edit relic",
    "Editing a trade route": "/gm-edit route",
    "Editing a ruin": "/gm-edit ruin",
    "Editing a treaty": "/gm-edit treaty",
    "Removing something": "/gm-edit remove",
    # These leave no change of their own.
    "Answering a question": "confirm button, cancel button, form button, do button, do form, undo button, clock button",
    "Looking something up": (
        "/play, play button, choose button, suggest button, "
        "detail button, number button, number form, /me, direct-messages button, failures button, "
        "/character list, /character sheet, /chronicle mine, /chronicle search, /chronicle site, "
        "/deal list, /ethos forecast, /ethos list, /ethos odds, /ethos rolls, /ethos show, "
        "/gm log, /gm rules download, /gm seat list, /gm status, /god list, /god sheet, /help, "
        "/leader list, /leader sheet, /map, /nation list, /nation region, /nation sheet, "
        "/privacy show, /relic list, /relic ruins, /relic show, /rules, /scene list, "
        "/turn standings, /turn status, Who wrote this?, blow button, ethos button, god button, "
        "help button, homes button, map button, nation button, page button, region button, "
        "leader button, relic button, scenes button, /god creations, creation button, "
        "describe button"
    ),
    "Switching speech in character on or off": "/gm say",
    "Bringing in a campaign": "wake the watchers",
}
"""A slash marks a command. It is no part of the stored purpose."""

_SPELT = {spelt: heading for heading, all_ in _PURPOSES.items() for spelt in all_.split(", ")}
HEADINGS: Mapping[str, str] = {spelt.removeprefix("/"): each for spelt, each in _SPELT.items()} | {
    f"play {deed.key}": deed.label for deed in DEEDS.values()
}


def heading_of(purpose: str) -> str:
    """An imported campaign may hold a purpose that this version does not know."""
    return HEADINGS.get(purpose, "A change to the game")


def command_of(purpose: str) -> str | None:
    return f"/{purpose}" if f"/{purpose}" in _SPELT else None


def purposes_named(text: str) -> list[str]:
    """Those of a heading, or of a command with the buttons and forms that do its work."""
    wanted = fold(text.strip().removeprefix("/"))
    named = [purpose for purpose in HEADINGS if fold(purpose) == wanted and command_of(purpose)]
    if not named:
        return [purpose for purpose, heading in HEADINGS.items() if fold(heading) == wanted]
    kin = (purpose for purpose, heading in HEADINGS.items() if heading == HEADINGS[named[0]])
    return [*named, *(purpose for purpose in kin if not command_of(purpose))]
