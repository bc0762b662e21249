"""Pronounceable names, in a few tongues, so that neighbouring places sound alike."""

from collections import Counter
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from rules.base.dice import Dice
from rules.base.names import fold
from rules.world import TABLES, Named, World, once_for_each_world


class Tongue(NamedTuple):
    """A start ends in a consonant, and a middle or an end begins with a vowel."""

    starts: str
    middles: str
    ends: str


TONGUES = (
    Tongue(
        "Al Bel Cal Dor El Fal Gal Hal Il Lor Mer Nor Or Sel Tal Val Ver Cor Lys Aur "
        "Ambr Arv Brev Cass Cel Clar Del Dun Emr Est Fen Flor Gwyn Hesp Ith Jess Lath Len Luc "
        "Mel Mir Myrr Nev Nim Oph Pel Per Quill Rhos Riv Ros Ser Sil Syl Thal Tir Ur Vesp Vir "
        "Wyn Yr Zel",
        "an er il or av em",
        "ia en ora is ane eth ion ara une essa",
    ),
    Tongue(
        "Brak Drum Grim Hald Karn Skar Thor Ulf Varn Orm Stav Fjor Eld Hrim Torv Brand Kald Vind "
        "Arn Ask Bjarn Borg Dag Dovr Egg Eng Frost Gard Gjall Gund Hedd Holm Hvit Ing Isl Jarn "
        "Jot Kjell Knut Kvern Lang Lod Mork Mund Nid Njal Odd Ragn Rind Rost Sigg Skog Snor "
        "Sund Svart Tjald Trond Ut Vegg Yng",
        "ar en ol is um",
        "ek und ard olt in orn ask eim ur ald",
    ),
    Tongue(
        "Az Bash Dar Ish Jal Khem Mar Nah Qad Sab Tam Zar Ham Sur Kesh Yaz Ab Ruh "
        "Adr Akhm Ashk Bahr Ban Bur Dij Dumm Eph Farr Fez Ghaz Gil Hez Idr Irb Jez Jub Kaf Kir "
        "Lakh Lev Mesh Mukh Naz Nin Omd Parn Qesh Qum Ram Resh Sham Shir Sid Teb Tus Ubar Wad "
        "Yem Zag Zub",
        "ar im ak ul ad",
        "ah ir un esh abad im ara at oum iya",
    ),
    Tongue(
        "Ak Hin Kam Man Nal Om Pal Rak Tan Wak Yum Kor Mah Tek Han Lum Sor Iw "
        "Ahur Aor Ekol Enam Hel Hok Huk Ikan Inuk Kail Kem Kip Kul Lan Lil Lok Mik Moan Mot Nap "
        "Nuk Ohan Okar Pik Pon Puk Rang Rem Rot Tah Tik Tol Tup Ulup Uman Waip Weh Wik Yap Yol "
        "Yun",
        "ak im on al et",
        "ani oa ura iki aro ea umi ato ele ai",
    ),
)

_NAMED = [kind for kind in TABLES if issubclass(kind, Named)]
_INITIALS = 3
_LETTERS_APART = 3
_CREEDS = ("The Way of {}", "The {} Rite", "Children of {}", "The {} Mysteries", "The Law of {}")


def names_in_use(world: World) -> set[str]:
    """Folded, and of every kind, so that a coined name is never taken for another thing's."""
    return _names_in_use(world).copy()


@once_for_each_world
def _names_in_use(world: World) -> set[str]:
    return set().union(*(world.table(kind).folded_names() for kind in _NAMED))


def coin_creed(dice: Dice, taken: set[str]) -> str:
    """The whole name must be free too, since `taken` may hold it without its coined word."""
    while True:
        name = dice.choose(_CREEDS).format(coin_name(dice, taken))
        if fold(name) not in taken:
            return name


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


def coin_distinct_name(dice: Dice, taken: set[str], tongue: Tongue | None = None) -> str:
    """Like `coin_name`, but it begins as few others do, and is no near miss of any."""
    tongue = tongue or dice.choose(TONGUES)
    begun = Counter(name[:_INITIALS] for name in taken)
    starts = dice.shuffled(tongue.starts.split())
    ends = dice.shuffled(tongue.ends.split())
    start = min(starts, key=lambda each: begun[(each + ends[0])[:_INITIALS].lower()])
    middle = dice.choose(tongue.middles.split())
    names = [start + part + end for part in ("", middle) for end in ends]
    for name in names:
        if not _is_near_any(fold(name), taken):
            taken.add(fold(name))
            return name
    return coin_name(dice, taken, tongue._replace(starts=start))


def _is_near_any(name: str, others: set[str]) -> bool:
    nearest = process.extractOne(
        name, list(others), scorer=Levenshtein.distance, score_cutoff=_LETTERS_APART - 1
    )
    return nearest is not None
