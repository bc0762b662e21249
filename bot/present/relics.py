"""The sheets of leaders, relics and ruins. Each takes the world as its reader may see it."""

from collections.abc import Iterator, Sequence

from bot.present.cards import Button, Card, lines, sections
from bot.present.text import bold, figure, key_name, name, names, percent, plain, signed, sum_of
from bot.present.wording import headline
from bot.store import Entry
from rules.refusal import counted
from rules.relics.abilities import (
    ability_terms,
    chance_to_pass,
    has_fallen,
    is_wounded,
    score,
    works_for,
)
from rules.relics.auction import holy_see, lot
from rules.relics.custody import RelicHarmed, RelicMoved
from rules.ruleset.relics import ABILITIES
from rules.world import Leader, Nation, Relic, Ruin, World


def leader_status(world: World, leader: Leader) -> str:
    if leader.dead:
        return "dead, and beatified" if leader.beatified else "dead"
    captor = world.nations.get(leader.captor)
    where = f"a captive of {name(captor)}" if captor else f"in {name(world.regions[leader.place])}"
    if has_fallen(world, leader):
        return f"{where}, fallen until a GM says otherwise"
    if is_wounded(world, leader):
        return f"{where}, wounded until Week {leader.wounded_until} closes"
    return where


def _leader_line(world: World, leader: Leader) -> str:
    return f"{bold(leader)} · {leader_status(world, leader)}"


def ransom_button(leader: Leader) -> Button:
    return Button(f"Pay {leader.ransom} Gold", "ransom", (leader.id, leader.ransom), primary=True)


def leader_sheet(world: World, leader: Leader) -> Card:
    leader = world.current(leader)
    ethos = world.ethoi.get(leader.ethos)
    text = lines(
        f"A leader of {bold(world.nations[leader.nation])}, {leader_status(world, leader)}",
        f"Ethos: {name(ethos) if ethos else 'None'} · Language: {plain(leader.language)}",
    )
    held = world.relics.where("holder", leader.id)
    parts = sections(
        ("Abilities", _abilities(world, leader)),
        ("Relics", held_relics(world, leader)),
    )
    if leader.ransom:
        buttons = [ransom_button(leader)]
    else:
        buttons = [Button(relic.name, "relic", (relic.id,)) for relic in held[:5]]
    return Card(name(leader), text, parts, buttons)


def _abilities(world: World, leader: Leader) -> Iterator[str]:
    for ability in ABILITIES:
        how = sum_of(ability_terms(world, leader, ability))
        chance = percent(chance_to_pass(world, leader, ability))
        yield figure(key_name(ability), score(world, leader, ability), f"{how} · passes {chance}")


def held_relics(world: World, holder: Leader) -> Iterator[str]:
    for relic in world.relics.where("holder", holder.id):
        dormant = "" if works_for(relic, holder) else " (no bonus now)"
        yield f"{bold(relic)}: {_gift(world, relic)}{dormant}"


def leader_list(world: World) -> Card:
    def roster(nation: Nation) -> tuple[str, list[str]]:
        leaders = world.leaders.where("nation", nation.id)
        return name(nation), [_leader_line(world, leader) for leader in leaders]

    return Card(
        counted(len(world.leaders), "leader"),
        "" if world.leaders else "There is none yet. A nation's first is free: `/leader recruit`.",
        sections(*map(roster, world.nations)),
    )


def _gift(world: World, relic: Relic) -> str:
    gift = f"{signed(relic.bonus)} {key_name(relic.power)}"
    if relic.power == "population":
        gift += " in its holder's home region"
    if ethos := world.ethoi.get(relic.ethos):
        gift += f", for followers of {name(ethos)}"
    if relic.language:
        gift += f", for speakers of {plain(relic.language)}"
    if relic.damaged:
        gift += ", damaged"
    return gift


def whereabouts(world: World, relic: Relic) -> str:
    if holder := world.leaders.get(relic.holder):
        return f"held by {name(holder)} of {name(world.nations[holder.nation])}"
    if nation := world.nations.get(relic.vault):
        return f"in the vault of {name(nation)}"
    if site := world.regions.get(relic.site):
        return f"lost, but you know that it lies in {name(site)}"
    unheld = {"auction": "on offer at the holy see", "unfound": "not yet found"}
    return unheld.get(relic.state, relic.state)


def relic_sheet(world: World, relic: Relic, entries: Sequence[Entry] = ()) -> Card:
    relic = world.current(relic)
    text = lines(_gift(world, relic), f"It is {whereabouts(world, relic)}.")
    return Card(name(relic), text, sections(("Its story", _story(entries))))


def _story(entries: Sequence[Entry]) -> Iterator[str]:
    for entry in entries:
        if isinstance(entry.event, RelicMoved | RelicHarmed):
            told = headline(entry.event).replace(bold(entry.event.relic), "it")
            yield f"**Week {entry.week}** · {told}".replace("· it", "· It", 1)


def relic_list(world: World) -> Card:
    rows = (
        f"{bold(relic)} · {_gift(world, relic)} · {whereabouts(world, relic)}"
        for relic in world.relics
    )
    return Card(
        counted(len(world.relics), "relic"),
        lines(*rows) or "None has come to light. `/rules relics` says how they do.",
        sections(("The holy see", _auction(world))),
    )


def _auction(world: World) -> Iterator[str]:
    if see := holy_see(world):
        yield f"It follows {name(see)}."
    if offered := lot(world):
        yield f"{bold(offered)} is on offer until the week closes: `/relic bid`."
    if week := world.campaign.next_auction:
        yield f"The next auction is in Week {week}."


def ruin_list(world: World) -> Card:
    def line(ruin: Ruin) -> str:
        group = world.groups.get(ruin.region)
        trade = f" · a Trade Center of {name(world.nations[group.nation])}" if group else ""
        return f"{bold(ruin)} · {name(world.regions[ruin.region])}{trade}"

    text = lines(*map(line, world.ruins))
    hint = "\n\n`/leader investigate` searches one." if text else "New ones appear as weeks close."
    return Card(counted(len(world.ruins), "ruin"), text + hint)


def nation_treasures(world: World, nation: Nation) -> Iterator[str]:
    for leader in world.leaders.where("nation", nation.id):
        if not leader.dead:
            yield _leader_line(world, leader)
    if vault := world.relics.where("vault", nation.id):
        yield f"In the vault: {names(vault)}"
    if captives := world.leaders.where("captor", nation.id):
        yield f"Captives: {names(captives)}"
