"""Names for lands that a god leaves to chance."""

from collections.abc import Mapping

from rules.base.dice import Dice
from rules.base.names import fold
from rules.geography.naming import coin_distinct_name

_WORDS: Mapping[str, tuple[str, str]] = {
    "plains": (
        "Lark Barley Amber Harrow Clover Thistle Long Hare Morrow Sorrel Gallop Kestrel",
        "mead lea field wold acre reach downs",
    ),
    "forest": (
        "Owl Elder Hush Rowan Antler Moss Yew Wren Lantern Bramble Dusk Hollin",
        "wood holt shaw weald grove shade glade",
    ),
    "jungle": (
        "Orchid Fever Jade Viper Rain Drum Liana Plume Panther Nectar Moth Ember",
        "tangle wild bower deep snarl veil thicket",
    ),
    "glacier": (
        "Rime Pale Winter Still Glass Hoar Star Sleet Widow Narwhal Blue Shiver",
        "floe fast shelf drift mantle sleep march",
    ),
    "cavern": (
        "Echo Under Candle Blind Glimmer Root Opal Drip Murmur Flint Night Ochre",
        "delve hollow vault deep warren gullet halls",
    ),
    "mountain": (
        "Thunder Anvil Eagle Cloud Iron Ram Storm Giant Raven Dawn Granite Cinder",
        "horn spire crag crown fell tooth stair",
    ),
    "desert": (
        "Salt Sun Bone Mirage Brass Thirst Saffron Jackal Ash Scarab Noon Copper",
        "waste sands reach dunes pan scour barrens",
    ),
    "marsh": (
        "Heron Eel Wisp Reed Mist Sedge Bittern Peat Willow Newt Sallow Rush",
        "fen mire mere moor slough carr water",
    ),
    "shallows": (
        "Pearl Coral Gull Tide Otter Kelp Cockle Foam Silver Turtle Ebb Brine",
        "shoal reef sound strand bank flats wash",
    ),
}
"""By terrain, how a name may begin and end."""


def land_name(dice: Dice, terrain: str, taken: set[str]) -> str:
    """No two begin alike. It is coined once a terrain's words have run out, or if it has none."""
    starts, ends = _WORDS.get(terrain, ("", ""))
    for start in dice.shuffled(starts.split()):
        if not any(name.startswith(fold(start)) for name in taken):
            end = dice.choose(ends.split())
            is_awkward = start[-1] == end[0] or len(start + end) > 10
            return f"{start} {end.title()}" if is_awkward else start + end
    return coin_distinct_name(dice, taken)
