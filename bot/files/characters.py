"""Characters exported from Foundry VTT and from Parasite. Every maximum is worked out afresh."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.files.builds import WANTED, Build, naming, read_as, spaced
from bot.files.foundry import read_foundry
from bot.files.parasite import read_parasite
from bot.files.uploads import Upload, json_text, unpacked
from bot.locales import tr
from bot.parsing.characters import changes_typed, currency_named, key_for
from rules.actions.askers import Asker
from rules.base import limits
from rules.base.names import fold, quoted
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.characters.goods import take_up
from rules.characters.making import create_character
from rules.draft import Draft
from rules.ruleset import read_data
from rules.ruleset.characters import CharacterRules
from rules.view import seen_by
from rules.world import Character

_ONE_SUM = re.compile(
    r"(?i)[^\d-]*(\d{1,3}(?:[., ]?\d{3}){0,2})\s*(cd|dinars?|(?:chronicler )?drafts?)?\s*"
)


class _Marks(Struct, rename="camel"):
    type: str = ""
    storage_version: str = ""


class Arrival(NamedTuple):
    character: Character
    assumed: Sequence[str]
    left_behind: Sequence[str]


def read_character(upload: Upload) -> Build:
    file, *others = unpacked(upload)
    if others:
        raise Refusal("That zip holds 2 files. Put in only the one to import.")
    text = json_text(file)
    marks = read_as(text, _Marks)
    if marks.storage_version == "v1":
        return read_parasite(text)
    if marks.type == "character":
        return read_foundry(text)
    found = marks.type or marks.storage_version
    if found:
        raise Refusal(
            "That file is not {wanted}. Its kind is {kind}. Export a player character as "
            "JSON, or use `/character create`.",
            wanted=WANTED,
            kind=quoted(found),
        )
    raise Refusal(
        "That file is not {wanted}. Export a player character as JSON, or use `/character create`.",
        wanted=WANTED,
    )


def _rank_level(cult: str, rank: str) -> int | None:
    """From a builder's id, a rank's name, or a number."""
    typed = fold(rank.rpartition("-")[2] if cult == "clanners" else rank).replace(" ", "")
    for level, ranks in enumerate(read_data("ranks").get(cult, ()), 1):
        if typed in ranks.lower().split():
            return level
    digit = re.search(r"\b\d\b", rank)
    return max(1, int(digit[0])) if digit else None


def bring_in(draft: Draft, asker: Asker, imported: Build, name: str | None, npc: bool) -> Arrival:
    rules = draft.rules.characters
    details = dict(imported.details)
    notes = list(imported.assumed)
    if not (name or imported.name.strip()):
        raise Refusal("That file gives its character no name. Add one with the “name” option.")
    if not details.get("cult", "").strip():
        raise Refusal(
            "That file names no Cult. Choose one in the tool that made it, and export again."
        )
    cult = key_for(details.pop("cult"), rules.cults, phrase("Cult"))
    rank = details.pop("rank", "")
    if not (level := _rank_level(cult, rank)):
        notes.append(tr("I do not know the rank {rank}, so I assumed level 1.", rank=quoted(rank)))
    scores, unknown = _known_scores(rules, imported.scores)
    typed = {
        **scores,
        "cult": cult,
        "rank": level or 1,
        "culture": details.pop("culture", ""),
        "concept": details.pop("concept", ""),
        "leanings": details.pop("leanings", "") or None,
        "cover": details.pop("cover", "") or None,
    }
    changes = changes_typed(seen_by(draft.world, None), typed)
    character = create_character(draft, asker, name or imported.name, changes, npc)
    potentials = tuple(imported.potentials[: limits.POSSESSIONS])
    character = replace(character, potentials=potentials, **imported.tracks)
    money = details.pop("dinars", "")
    if found := _ONE_SUM.fullmatch(money):
        amount = int(re.sub(r"\D", "", found[1]))
        currency = currency_named(rules, found[2]) if found[2] else rules.cults[cult].currency
        purse = {currency: amount}
        character = replace(character, purse=purse, untouched=False)
    elif money:
        notes.append(
            tr(
                "I could not read {typed} as one sum, so I gave the starting fortune.",
                typed=quoted(money),
            )
        )
    draft.put(character)
    told = len(draft.reports)
    for item in imported.gear:
        character = take_up(draft, character, item.name, item.count, item.stats)
    del draft.reports[told:]
    dropped = [*unknown, *(key for key, value in details.items() if value)]
    surplus = imported.potentials[limits.POSSESSIONS :]
    left_behind = [
        *imported.left_behind,
        *naming(
            phrase("Potentials past {most}: {names}.").filled(most=limits.POSSESSIONS),
            (each.name for each in surplus),
        ),
        *naming(phrase("The sheet has no place for: {names}."), map(spaced, dropped)),
    ]
    return Arrival(character, notes, left_behind)


def _known_scores(
    rules: CharacterRules, scores: Mapping[str, int | str | None]
) -> tuple[dict[str, int | str | None], list[str]]:
    keys = {key.replace("_", ""): key for key in rules.scores} | {"artifact": "artifact_lore"}
    known, unknown = {}, []
    for name, score in scores.items():
        if key := keys.get(name.lower()):
            known[key] = score or None
        elif score:
            unknown.append(name)
    return known, unknown
