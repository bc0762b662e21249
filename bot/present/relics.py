"""The sheets of leaders, relics and ruins. Each takes the world as its reader may see it."""

from collections.abc import Sequence

from bot.present.cards import Button, Card, lines, sections
from bot.present.text import bold, figure, key_name, name, names, percent, plain, signed, sum_of
from bot.present.wording import headline
from bot.store import Entry
from rules.refusal import counted
from rules.relics.abilities import ability_terms, chance_to_pass, is_wounded, score, works_for
from rules.relics.auction import holy_see, lot
from rules.relics.custody import RelicHarmed, RelicMoved
from rules.ruleset.relics import ABILITIES
from rules.world import Leader, Nation, Relic, Ruin, World


def leader_status(world: World, leader: Leader) -> str:
    if leader.dead:
        return "dead, and beatified" if leader.beatified else "dead"
    wounds = (
        f", wounded until Week {leader.wounded_until} closes" if is_wounded(world, leader) else ""
    )
    if captor := world.nations.get(leader.captor):
        return f"a captive of {name(captor)}{wounds}"
    return f"in {name(world.regions[leader.place])}{wounds}"


def ransom_button(leader: Leader) -> Button:
    return Button(f"Pay {leader.ransom} Gold", "ransom", (leader.id, leader.ransom), primary=True)


def leader_sheet(world: World, leader: Leader) -> Card:
    leader = world.current(leader)
    ethos, held = world.ethoi.get(leader.ethos), world.relics.where("holder", leader.id)
    abilities = (
        figure(
            key_name(ability),
            score(world, leader, ability),
            sum_of(ability_terms(world, leader, ability))
            + f" · passes {percent(chance_to_pass(world, leader, ability))}",
        )
        for ability in ABILITIES
    )
    relics = (
        f"{bold(r)}: {_gift(world, r)}{'' if works_for(r, leader) else ' (no bonus now)'}"
        for r in held
    )
    return Card(
        name(leader),
        lines(
            f"A leader of {bold(world.nations[leader.nation])}, {leader_status(world, leader)}",
            f"Ethos: {name(ethos) if ethos else 'None'} · Language: {plain(leader.language)}",
        ),
        sections(("Abilities", abilities), ("Relics", relics)),
        [ransom_button(leader)]
        if leader.ransom
        else [Button(r.name, "relic", (r.id,)) for r in held[:5]],
    )


def leader_list(world: World) -> Card:
    def roster(nation: Nation) -> tuple[str, list[str]]:
        return name(nation), [
            f"{bold(each)} · {leader_status(world, each)}"
            for each in world.leaders.where("nation", nation.id)
        ]

    empty = (
        "" if world.leaders else "There is none yet. A nation's first is free: `/leader recruit`."
    )
    return Card(counted(len(world.leaders), "leader"), empty, sections(*map(roster, world.nations)))


def _gift(world: World, relic: Relic) -> str:
    ethos = world.ethoi.get(relic.ethos)
    return (
        f"{signed(relic.bonus)} {key_name(relic.power)}"
        + (" in its holder's home region" if relic.power == "population" else "")
        + (f", for followers of {name(ethos)}" if ethos else "")
        + (f", for speakers of {plain(relic.language)}" if relic.language else "")
        + (", damaged" if relic.damaged else "")
    )


def whereabouts(world: World, relic: Relic) -> str:
    if holder := world.leaders.get(relic.holder):
        return f"held by {name(holder)} of {name(world.nations[holder.nation])}"
    if nation := world.nations.get(relic.vault):
        return f"in the vault of {name(nation)}"
    if site := world.regions.get(relic.site):
        return f"lost, but you know that it lies in {name(site)}"
    return {"auction": "on offer at the holy see", "unfound": "not yet found"}.get(
        relic.state, relic.state
    )


def relic_sheet(world: World, relic: Relic, entries: Sequence[Entry] = ()) -> Card:
    relic = world.current(relic)
    story = (
        f"**Week {entry.week}** · " + headline(entry.event).replace(bold(entry.event.relic), "it")
        for entry in entries
        if isinstance(entry.event, RelicMoved | RelicHarmed)
    )
    text = lines(_gift(world, relic), f"It is {whereabouts(world, relic)}.")
    return Card(
        name(relic),
        text,
        sections(("Its story", (line.replace("· it", "· It", 1) for line in story))),
    )


def relic_list(world: World) -> Card:
    see, offered, week = holy_see(world), lot(world), world.campaign.next_auction
    auction = [
        f"It follows {name(see)}." if see else None,
        f"{bold(offered)} is on offer until the week closes: `/relic bid`." if offered else None,
        f"The next auction is in Week {week}." if week else None,
    ]
    return Card(
        counted(len(world.relics), "relic"),
        lines(
            *(
                f"{bold(relic)} · {_gift(world, relic)} · {whereabouts(world, relic)}"
                for relic in world.relics
            )
        )
        or "None has come to light. `/rules relics` says how they do.",
        sections(("The holy see", auction)),
    )


def ruin_list(world: World) -> Card:
    def line(ruin: Ruin) -> str:
        group = world.groups.get(ruin.region)
        trade = f" · a Trade Center of {name(world.nations[group.nation])}" if group else ""
        return f"{bold(ruin)} · {name(world.regions[ruin.region])}{trade}"

    text = lines(*map(line, world.ruins))
    return Card(
        counted(len(world.ruins), "ruin"), text and f"{text}\n\n`/leader investigate` searches one."
    )


def nation_treasures(world: World, nation: Nation) -> list[str | None]:
    living = [each for each in world.leaders.where("nation", nation.id) if not each.dead]
    vault, captives = (
        world.relics.where("vault", nation.id),
        world.leaders.where("captor", nation.id),
    )
    return [
        *(f"{bold(leader)} · {leader_status(world, leader)}" for leader in living),
        f"In the vault: {names(vault)}" if vault else None,
        f"Captives: {names(captives)}" if captives else None,
    ]
