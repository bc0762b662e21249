"""What carries over from Foundry VTT and Parasite, and what is named instead."""

import json
import zipfile
from io import BytesIO

import pytest

from bot.files.characters import bring_in, read_character
from bot.files.uploads import Upload
from rules.actions.askers import Asker
from rules.base.refusal import Refusal
from rules.characters.fighting import aim
from rules.characters.goods import list_ware
from rules.characters.sheet import armour_of, passive_defense, tracks_of
from rules.draft import rehearse
from rules.world import World

PARASITE = {
    "storageVersion": "v1",
    "name": "Örsolya",
    "cult": "judges",
    "rank": "vagrant",
    "attributes": [["intellect", 2], ["instinct", 4]],
}


def item(kind, name, **system):
    return {"name": name, "type": kind, "system": system}


def actor(*items, **system):
    system |= {
        "attributes": {"body": {"value": 3}},
        "skills": {"force": {"value": 2}},
        "details": {"cult": {"value": "judges"}, "rank": {"value": "City Judge"}},
    }
    return {"name": "Märla", "type": "character", "system": system, "items": items}


def brought(saved, world=None):
    data = saved if isinstance(saved, bytes) else json.dumps(saved).encode()
    build = read_character(Upload("file", data))
    trial = rehearse(world or World.blank(), bring_in, Asker(1, False), build, None, False)
    character, assumed, left_behind = trial.result
    return trial.world, character, " ".join([*assumed, *left_behind])


def test_only_what_is_equipped_protects():
    world, character, notes = brought(
        actor(
            item("armor", "Coat", AP=1, equipped=True),
            item("armor", "Plate", AP=5, equipped=False),
            item("shield", "Door", defense={"D": 2, "p_defense": 2}, equipped=True),
            item("shield", "Lid", defense={"p_defense": 1}, equipped=False),
        )
    )
    assert (armour_of(character), passive_defense(world.rules.characters, character)) == (1, 3)
    assert len(character.gear) == 4
    assert "no protection: Plate (armour 5) and Lid (Passive Defense 1)" in notes
    assert "Door (Active Defense dice)" in notes


@pytest.mark.parametrize(
    ("stats", "damage", "told"),
    [
        ({"damage": 4, "damageBonus": "F"}, 9, "Maul +5"),
        ({"damage": 4, "damageBonus": "F2"}, 7, "Maul +3"),
        ({"damage": "4 + F/3"}, 6, "Maul +2"),
        ({"damage": 4, "damageBonus": "T"}, 4, "Triggers or dice: Maul (+T)"),
    ],
)
def test_a_damage_bonus_is_added_or_named(stats, damage, told):
    _, character, notes = brought(actor(item("weapon", "Maul", **stats)))
    assert character.gear[0].stats.damage == damage
    assert told in notes


def test_modifiers_mods_and_cover_count():
    mod = {"system": {"changes": [{"key": "damage", "mode": "add", "value": 2}]}}
    world, character, notes = brought(
        actor(
            item("weapon", "Maul", damage=4) | {"flags": {"degenesis": {"mods": [mod]}}},
            item("armor", "Coat", AP=1),
            item("modifier", "Hide", action="armor", number=2),
            item("modifier", "Rage", action="damage", number=1),
            item("modifier", "Sidestep", action="p_defense", number=1),
            item("modifier", "Smoke", action="p_defense", number=4, disabled=True),
            state={"cover": {"value": 2}},
            biography="Born in Justitian.",
        )
    )
    assert (character.gear[0].stats.damage, armour_of(character)) == (7, 3)
    assert passive_defense(world.rules.characters, character) == 4
    assert "nor Potentials: Smoke." in notes
    assert "no place for: Biography." in notes


@pytest.mark.parametrize(
    ("group", "distance", "skill"),
    [
        ("armedMelee", {"short": 0, "far": 0, "melee": 5}, "melee"),
        ("armedMelee", {"short": 10, "far": 40, "melee": 1}, "melee"),
        ("", {"melee": 5}, "melee"),
        ("rifles", {"short": 30, "far": 120, "melee": 1}, "projectiles"),
        ("handguns", {}, "projectiles"),
    ],
)
def test_a_reach_is_not_a_range(group, distance, skill):
    world, target, _ = brought(PARASITE)
    world, marla, _ = brought(actor(item("weapon", "Arm", group=group, distance=distance)), world)
    assert rehearse(world, aim, marla, target, marla.gear[0]).result.skill == skill


def test_parasites_inventory_money_and_choices_carry_over():
    priced = rehearse(World.blank(), list_ware, "Iron Maul", 50, None, {"damage": 6}).world
    saved = PARASITE | {
        "inventory": [{"itemId": "iron-maul"}] * 2,
        "editorMode": "free",
        "manualLC": 900,
        "mentalPowerChoice": "primal",
        "mentalResistanceChoice": "willpower",
        "legacies": [["gifted", 1]],
        "giftedBonuses": {"artifactLore": 2},
        "age": "31",
        "cultRelationships": {"palers": 0},
        "other": {"notes": ["Owes a debt"], "artifacts": [{"name": "Sun Disk"}]},
    }
    world, character, notes = brought(saved, priced)
    maul, artifact = character.gear
    assert artifact.name == "Sun Disk"
    assert (maul.name, maul.count, maul.stats.damage) == ("Iron Maul", 2, 6)
    assert (list(character.purse.values()), character.scores["artifact_lore"]) == ([900], 2)
    assert character.leanings == ("primal", "willpower")
    assert tracks_of(world.rules.characters, character).ego.most == 8
    for words in (
        "what they add: Gifted",
        "no money was taken for: Iron Maul",
        "Age and Notes.",
    ):
        assert words in notes


def test_money_may_be_written_with_a_point():
    saved = actor()
    saved["system"]["details"]["dinars"] = {"value": 1250.0}
    assert list(brought(saved)[1].purse.values()) == [1250]


def test_a_sum_that_parasite_ignores_is_ignored():
    _, character, _ = brought(PARASITE | {"editorMode": "hardLimits", "manualLC": 900})
    assert list(character.purse.values()) == [50]


@pytest.mark.parametrize("saved", [PARASITE, actor(item("armor", "Coat", AP=1))])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_windows_saved_and_zipped_gives_the_same_character(saved, encoding):
    text = json.dumps(saved, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    with zipfile.ZipFile(zipped := BytesIO(), "w") as archive:
        archive.writestr("character.json", text.encode(encoding))
    assert brought(zipped.getvalue()) == brought(saved)


def test_a_damaged_file_is_refused_in_plain_words():
    with pytest.raises(Refusal, match="or it is damaged"):
        brought(PARASITE | {"attributes": 3})
