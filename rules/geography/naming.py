"""Pronounceable names, in a few tongues, so that neighbouring places sound alike."""

from typing import NamedTuple

from rules.dice import Dice
from rules.names import fold


class Tongue(NamedTuple):
    """A start ends in a consonant, and a middle or an end begins with a vowel."""

    starts: str
    middles: str
    ends: str


TONGUES = (
    Tongue(
        "Al Bel Cal Dor El Fal Gal Hal Il Lor Mer Nor Or Sel Tal Val Ver Cor Lys Aur",
        "an er il or av em",
        "ia en ora is ane eth ion ara une essa",
    ),
    Tongue(
        "Brak Drum Grim Hald Karn Skar Thor Ulf Varn Orm Stav Fjor Eld Hrim Torv Brand Kald Vind",
        "ar en ol is um",
        "ek und ard olt in orn ask eim ur ald",
    ),
    Tongue(
        "Az Bash Dar Ish Jal Khem Mar Nah Qad Sab Tam Zar Ham Sur Kesh Yaz Ab Ruh",
        "ar im ak ul ad",
        "ah ir un esh abad im ara at oum iya",
    ),
    Tongue(
        "Ak Hin Kam Man Nal Om Pal Rak Tan Wak Yum Kor Mah Tek Han Lum Sor Iw",
        "ak im on al et",
        "ani oa ura iki aro ea umi ato ele ai",
    ),
)

_CREEDS = ("The Way of {}", "The {} Rite", "Children of {}", "The {} Mysteries", "The Law of {}")


def coin_creed(dice: Dice, taken: set[str]) -> str:
    return dice.choose(_CREEDS).format(coin_name(dice, taken))


def coin_name(dice: Dice, taken: set[str], tongue: Tongue | None = None) -> str:
    """A name that is not in `taken`, a set of folded names, to which it is added."""
    tongue = tongue or dice.choose(TONGUES)
    name, tries = "", 0
    while not name or fold(name) in taken:
        # Short names first. They grow only as the short ones run out.
        middles = [dice.choose(tongue.middles.split()) for _ in range((tries + dice.roll(4)) // 4)]
        name = "".join(
            [dice.choose(tongue.starts.split()), *middles, dice.choose(tongue.ends.split())]
        )
        tries += 1 if len(middles) < 1 or dice.roll(4) == 1 else 0
    taken.add(fold(name))
    return name
