"""The sheets of leaders, relics and ruins."""

from collections.abc import Iterator, Sequence

from bot.cards import Button, Card, lines, sections, taps
from bot.cards.text import (
    bold,
    figure,
    key_name,
    name,
    names,
    percent,
    plain,
    signed,
    sum_of,
    unbolded,
)
from bot.present.wording import headline
from bot.store import Entry
from rules.base.refusal import counted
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
from rules.view import View
from rules.world import Leader, Nation, Relic, Ruin


def leader_status(view: View, leader: Leader) -> str:
    if leader.dead:
        return "dead, and beatified" if leader.beatified else "dead"
    captor = view.nations.get(leader.captor)
    where = f"a captive of {name(captor)}" if captor else f"in {name(view.regions[leader.place])}"
    if has_fallen(view, leader):
        return f"{where}, fallen until a GM says otherwise"
    if is_wounded(view, leader):
        return f"{where}, wounded until Week {leader.wounded_until} closes"
    return where


def _leader_line(view: View, leader: Leader) -> str:
    return f"{bold(leader)} · {leader_status(view, leader)}"


def ransom_button(leader: Leader) -> Button:
    return Button(
        f"Pay {leader.ransom} Gold", taps.PayRansom(leader.id, leader.ransom), primary=True
    )


def leader_sheet(view: View, leader: Leader) -> Card:
    leader = view.current(leader)
    ethos = view.ethoi.get(leader.ethos)
    text = lines(
        f"A leader of {bold(view.nations[leader.nation])}, {leader_status(view, leader)}",
        f"Ethos: {name(ethos) if ethos else 'None'} · Language: {plain(leader.language)}",
    )
    held = view.relics.where("holder", leader.id)
    parts = sections(
        ("Abilities", _abilities(view, leader)),
        ("Relics", held_relics(view, leader)),
    )
    if leader.ransom:
        buttons = [ransom_button(leader)]
    else:
        buttons = [Button(relic.name, taps.ShowRelic(relic.id)) for relic in held[:5]]
    return Card(name(leader), text, parts, buttons)


def _abilities(view: View, leader: Leader) -> Iterator[str]:
    for ability in ABILITIES:
        how = sum_of(ability_terms(view, leader, ability))
        chance = percent(chance_to_pass(view, leader, ability))
        yield figure(key_name(ability), score(view, leader, ability), f"{how} · passes {chance}")


def held_relics(view: View, holder: Leader) -> Iterator[str]:
    for relic in view.relics.where("holder", holder.id):
        dormant = "" if works_for(relic, holder) else " (no bonus now)"
        yield f"{bold(relic)}: {_gift(view, relic)}{dormant}"


def leader_list(view: View) -> Card:
    def roster(nation: Nation) -> tuple[str, list[str]]:
        leaders = view.leaders.where("nation", nation.id)
        return name(nation), [_leader_line(view, leader) for leader in leaders]

    return Card(
        counted(len(view.leaders), "leader"),
        "" if view.leaders else "There is none yet. A nation's first is free: `/leader recruit`.",
        sections(*map(roster, view.nations)),
    )


def _gift(view: View, relic: Relic) -> str:
    gift = f"{signed(relic.bonus)} {key_name(relic.power)}"
    if relic.power == "population":
        gift += " in its holder's home region"
    if ethos := view.ethoi.get(relic.ethos):
        gift += f", for followers of {name(ethos)}"
    if relic.language:
        gift += f", for speakers of {plain(relic.language)}"
    if relic.damaged:
        gift += ", damaged"
    return gift


def whereabouts(view: View, relic: Relic) -> str:
    if holder := view.leaders.get(relic.holder):
        return f"held by {name(holder)} of {name(view.nations[holder.nation])}"
    if nation := view.nations.get(relic.vault):
        return f"in the vault of {name(nation)}"
    if site := view.regions.get(relic.site):
        return f"lost, but you know that it lies in {name(site)}"
    unheld = {"auction": "on offer at the holy see", "unfound": "not yet found"}
    return unheld.get(relic.state, relic.state)


def relic_sheet(view: View, relic: Relic, entries: Sequence[Entry] = ()) -> Card:
    relic = view.current(relic)
    text = lines(_gift(view, relic), f"It is {whereabouts(view, relic)}.")
    return Card(name(relic), text, sections(("Its story", _story(entries))))


def _story(entries: Sequence[Entry]) -> Iterator[str]:
    for entry in entries:
        if isinstance(entry.event, RelicMoved | RelicHarmed):
            yield f"**Week {entry.week}** · {unbolded(headline(entry.event))}"


def relic_list(view: View) -> Card:
    rows = (
        f"{bold(relic)} · {_gift(view, relic)} · {whereabouts(view, relic)}"
        for relic in view.relics
    )
    return Card(
        counted(len(view.relics), "relic"),
        lines(*rows) or "None has come to light. `/rules relics` says how they do.",
        sections(("The holy see", _auction(view))),
    )


def _auction(view: View) -> Iterator[str]:
    if see := holy_see(view):
        yield f"It follows {name(see)}."
    if offered := lot(view):
        yield f"{bold(offered)} is on offer until the week closes: `/relic bid`."
    if week := view.campaign.next_auction:
        yield f"The next auction is in Week {week}."


def ruin_list(view: View) -> Card:
    def line(ruin: Ruin) -> str:
        group = view.groups.get(ruin.region)
        trade = f" · a Trade Center of {name(view.nations[group.nation])}" if group else ""
        return f"{bold(ruin)} · {name(view.regions[ruin.region])}{trade}"

    text = lines(*map(line, view.ruins))
    hint = "\n\n`/leader investigate` searches one." if text else "New ones appear as weeks close."
    return Card(counted(len(view.ruins), "ruin"), text + hint)


def nation_treasures(view: View, nation: Nation) -> Iterator[str]:
    for leader in view.leaders.where("nation", nation.id):
        if not leader.dead:
            yield _leader_line(view, leader)
    if vault := view.relics.where("vault", nation.id):
        yield f"In the vault: {names(vault)}"
    if captives := view.leaders.where("captor", nation.id):
        yield f"Captives: {names(captives)}"
