"""What the creation myth says of a land whose maker wrote nothing, by terrain."""

from collections.abc import Mapping, Sequence

from rules.base.phrases import Phrase, phrase

MARKS: Mapping[str, str] = {
    "plains": "🌾",
    "forest": "🌲",
    "jungle": "🌴",
    "glacier": "❄️",
    "cavern": "🦇",
    "mountain": "⛰️",
    "desert": "🏜️",
    "marsh": "🐸",
    "shallows": "🐚",
}

STOCK_LINES: Mapping[str, Sequence[Phrase]] = {
    "plains": (
        phrase("{god} smoothed it with one hand, to have somewhere to put the wind."),
        phrase("{god} lay down here to rest, and the grass has never quite stood up again."),
        phrase("{god} left it empty, so as to see who was coming."),
    ),
    "forest": (
        phrase("{god} had a secret, and planted trees until it was hidden."),
        phrase("{god} leaned on a staff here for too long, and it took root."),
        phrase("{god} kept a little of the first dark, under the leaves."),
    ),
    "jungle": (
        phrase("{god} tripped here, while carrying all the seeds."),
        phrase("{god} told it to grow, and forgot to say when to stop."),
        phrase("{god} tried out every colour here, before using any."),
    ),
    "glacier": (
        phrase("{god} told a river to wait, and has not yet come back."),
        phrase("{god} drew a first breath here, and is holding it still."),
        phrase("{god} put something under the ice, to keep for later."),
    ),
    "cavern": (
        phrase("{god} dug here for the bottom of the dark, and found none."),
        phrase("{god} hollowed it out, to be answered by something."),
        phrase("{god} spoke one word into the rock, and it is still going down."),
    ),
    "mountain": (
        phrase("{god} heaped it up, to see whether the dark had a lid."),
        phrase("{god} drove it in like a nail, so that the world would not slip."),
        phrase("{god} stood up too quickly, under the ground."),
    ),
    "desert": (
        phrase("{god} counted out the days to come, a grain for each."),
        phrase("{god} set the sun down here for a moment, before hanging it."),
        phrase("{god} made a first world, and ground it small. This is that world."),
    ),
    "marsh": (
        phrase("{god} asked it to be land or water, and it is still thinking."),
        phrase("{god} wrung out the first cloud here."),
        phrase("{god} dropped a lamp in it, which wanders there at night."),
    ),
    "shallows": (
        phrase("{god} waded out to meet the sea, and the sea knelt."),
        phrase("{god} lent it to the tide, which brings it back twice a day."),
        phrase("{god} washed here when the work was done, and the clay settled."),
    ),
}
