"""The log speaks the game's words, for every kind of change and every stored column."""

import re
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from bot.campaign.logbook import differences
from bot.model.game import Member
from rules.base.event import Sealed
from rules.draft import rehearse
from rules.gods.smite import Smite
from rules.start import begin
from rules.world import TABLES, Table, World
from rules.world.characters import Item, Potential, Stats
from rules.world.columns import BOOKKEEPING, columns_of
from rules.world.nations import Parcel
from rules.world.orders import Cost


async def test_the_log_and_the_question_give_the_sheets_figures(sample):
    await sample.gm("gm-edit region", region="Barleyholt", faith=5)
    await sample.gm("gm-edit region", region="Barleyholt", faith=9)
    assert "Barleyholt: Faith 5 → 9" in await sample.gm("gm undo")
    await sample.gm(
        "gm-add condition", name="Doubt", target="Barleyholt", stat="faith", amount=-2, weeks=2
    )
    await sample.one("god act", text="Rain.", ap=1)
    await (await sample.gm("gm queue")).press("Approve")
    log = await sample.gm("gm log")
    assert "Barleyholt: Faith 5 → 9" in log
    assert "Added the condition Doubt on Barleyholt" in log
    assert "Approve a free act" in log
    assert not re.search("djustments|button", log.text)
    await sample.gm("gm undo", confirm=True)
    assert "took back a change: Approve a free act." in sample.posts()[-1].embeds[0].description


async def test_a_rule_and_an_order_are_still_named_once_undone(sample):
    await sample.gm("gm rules set", key="gods.weekly_ap", value="6")
    assert r"gods.weekly\_ap 4 → 6" in await sample.gm("gm undo", confirm=True)
    await sample.one("god smite", region="Saltmarsh", confirm=True)
    await sample.gm("gm undo", confirm=True)
    log = await sample.gm("gm log")
    assert r"gods.weekly\_ap 6 → 4" in log
    assert "Removed a sealed order of Aurel: Smite Saltmarsh" in log


async def test_the_log_says_a_thing_once_under_a_number_that_undo_takes(sample):
    await sample.gm("gm-add ruin", region="Ashford", name="Pit")
    await sample.gm("gm-edit god", god="Aurel", belief=7)
    await sample.gm("gm-add relic", name="Orb", holder="Solenne")
    relic, god, *_ = (await sample.gm("gm log")).text.split("\n\n")
    assert relic.count("Added the relic Orb") == 1
    assert "Edited" not in god
    await sample.gm("gm undo", change=re.search(r"#\d+", god)[0], confirm=True)
    assert (await sample.world()).gods.named("Aurel").belief == 50


def furnished():
    """The sample, with a row in every table, and another value for every column."""
    world = rehearse(World.blank(), begin, "sample").world
    god, rival, *_ = world.gods
    one, other, *_ = world.nations
    here, there, *_ = (world.regions[group.id] for group in world.groups)
    ethos, heresy, *_ = world.ethoi
    pairs = {
        "god monolith_god ruler patron strayed_from": (god.id, rival.id),
        "nation proposer partner giver taker low high target captor vault": (one.id, other.id),
        "region place site capital": (here.id, there.id),
        "ethos dogma parent holy_see": (ethos.id, heresy.id),
        "attacker defender character": (9_000, 9_001),
        "race": [race.id for race in world.races][:2],
        "holder": (9_002, None),
        "pantheon": (9_003, None),
        "invited agreed": ((god.id,), ()),
        "charted known_to": ((one.id,), ()),
        "intent": [Sealed.of(Smite(each.ref, "household", 1, 7)) for each in (here, there)],
        "cost asked": (Cost(ap=1), Cost(belief=2)),
        "preset": ("book", "balanced"),
        "terrain": world.rules.groups.terrains[:2],
        "lifestyle regional social": ("nomadic", "shamanistic"),
        "features adjustments": ({"culture": 1}, {"culture": 2}),
        "improvements progress": ({}, {next(iter(world.rules.groups.improvements)): 7}),
        "advancements": ((), tuple(world.rules.economy.advancements)[:1]),
        "policy": tuple(world.rules.ethos.policies)[:2],
        "plan ideals": (("research",), ()),
        "received": ((), (Parcel(here.id, 2),)),
        "unbelief": ((1, 1), (2, 2)),
        "spirit": ("d4", "d20"),
        "blessing next_blessing stat": ("faith", "culture"),
        "cult": tuple(world.rules.characters.cults)[:2],
        "scores": ({}, {"melee": 3}),
        "purse": ({}, {"drafts": 5}),
        "gear": ((), (Item("Rope"),)),
        "potentials": ((), (Potential("Luck"),)),
        "stats": (Stats(), Stats(damage=3)),
        "outlines": ((), ((1, 2),)),
    }
    values = {column: pair for columns, pair in pairs.items() for column in columns.split()}

    def two_values(field):
        if field.name in values:
            return values[field.name]
        kind = str(get_args(field.type)[0])
        return (False, True) if "bool" in kind else (1, 2) if "int" in kind else ("one", "two")

    def made(kind, number):
        needed = [field for field in msgspec.structs.fields(kind)[1:] if field.required]
        return kind(number, **{field.name: two_values(field)[0] for field in needed})

    kinds = {table: kind for kind, table in TABLES.items()}
    linked = enumerate(("characters", "characters", "leaders", "pantheons"), 9_000)
    world = world.put(*(made(kinds[table], number) for number, table in linked))
    world = world.put(replace(world.characters[9_001], name="two"))
    empty = [kind for kind in TABLES if not world.table(kind)]
    return world.put(*(made(kind, number) for number, kind in enumerate(empty, 9_100))), two_values


@pytest.mark.parametrize("kind", TABLES, ids=TABLES.values())
def test_every_stored_column_is_worded_or_declared_bookkeeping(kind):
    (world, two_values), table = furnished(), TABLES[kind]
    row = next(iter(world.table(kind)))
    where = [(table, row.id)]
    members = Table(Member).changed([Member(row.id, 7, "ann")])
    people = [world.groups[row.id]] if table == "regions" else []
    told = [*differences(world.without(row, *people), world, where, members)]
    assert told[0].startswith("Added ")
    for field in msgspec.structs.fields(kind)[1:]:
        if BOOKKEEPING in columns_of(kind)[field.name].flags:
            continue
        start = replace(row, ethos=None) if field.name == "unbelief" else row
        worlds = (world.put(replace(start, **{field.name: each})) for each in two_values(field))
        lines = list(differences(*worlds, where, members))
        assert lines, field.name
        told += lines
    assert not [line for line in told if re.search(r"[_{}\[\]=]|\b9\d\d\d\b|None|True", line)]
