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
from bot.locales import listed, tr, tr_plural, worded
from bot.present.sight import dated, perhaps_more
from bot.present.wording import headline
from bot.store import Entry
from rules.base.names import mentioned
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
    return _as_seen(view, leader, _status(view, leader))


def _as_seen(view: View, leader: Leader, told: str) -> str:
    """A nation always knows of its own leaders and captives."""
    is_own = view.nation and view.nation.id in (leader.nation, leader.captor)
    return told if is_own else dated(view, leader.place, told)


def _status(view: View, leader: Leader) -> str:
    if leader.dead:
        return tr("dead, and beatified") if leader.beatified else tr("dead")
    captor = view.nations.get(leader.captor)
    where = (
        tr("a captive of {captor}", captor=name(captor))
        if captor
        else tr("in {place}", place=name(view.regions[leader.place]))
    )
    if has_fallen(view, leader):
        return tr("{where}, fallen until a GM says otherwise", where=where)
    if is_wounded(view, leader):
        return tr(
            "{where}, wounded until Week {week} closes", where=where, week=leader.wounded_until
        )
    return where


def _leader_line(view: View, leader: Leader) -> str:
    return f"{bold(leader)} · {leader_status(view, leader)}"


def ransom_button(leader: Leader) -> Button:
    return Button(
        tr("Pay {ransom} Gold", ransom=leader.ransom),
        taps.PayRansom(leader.id, leader.ransom),
        primary=True,
    )


def leader_sheet(view: View, leader: Leader) -> Card:
    leader = view.current(leader)
    ethos = view.ethoi.get(leader.ethos)
    text = lines(
        tr(
            "A leader of {nation}, {leader_status}",
            nation=bold(view.nations[leader.nation]),
            leader_status=leader_status(view, leader),
        ),
        tr(
            "Ethos: {ethos} · Language: {language}",
            ethos=name(ethos) if ethos else tr("None"),
            language=plain(leader.language),
        ),
    )
    held = view.relics.where("holder", leader.id)
    parts = sections(
        (tr("Abilities"), _abilities(view, leader)),
        (tr("Relics"), held_relics(view, leader)),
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
        yield figure(
            key_name(ability),
            score(view, leader, ability),
            tr("{how} · passes {chance}", how=how, chance=chance),
        )


def held_relics(view: View, holder: Leader) -> Iterator[str]:
    for relic in view.relics.where("holder", holder.id):
        if works_for(relic, holder):
            yield f"{bold(relic)}: {_gift(view, relic)}"
        else:
            yield tr("{relic}: {gift} (no bonus now)", relic=bold(relic), gift=_gift(view, relic))


def leader_list(view: View) -> Card:
    def roster(nation: Nation) -> tuple[str, list[str]]:
        leaders = view.leaders.where("nation", nation.id)
        return name(nation), [_leader_line(view, leader) for leader in leaders]

    none = tr("There is none yet. A nation's first is free: `/leader recruit`.")
    return Card(
        tr_plural("{count} leader", "{count} leaders", len(view.leaders)),
        perhaps_more(view) or ("" if view.leaders else none),
        sections(*map(roster, view.nations)),
    )


def _gift(view: View, relic: Relic) -> str:
    bonus, power = signed(relic.bonus), key_name(relic.power)
    if relic.power == "population":
        parts = [tr("{bonus} {power} in its holder's home region", bonus=bonus, power=power)]
    else:
        parts = [f"{bonus} {power}"]
    if ethos := view.ethoi.get(relic.ethos):
        parts.append(tr("for followers of {ethos}", ethos=name(ethos)))
    if relic.language:
        parts.append(tr("for speakers of {language}", language=plain(relic.language)))
    if relic.damaged:
        parts.append(tr("damaged"))
    return listed(parts, "commas")


def whereabouts(view: View, relic: Relic) -> str:
    if holder := view.leaders.get(relic.holder):
        held = tr(
            "held by {holder} of {nation}",
            holder=name(holder),
            nation=name(view.nations[holder.nation]),
        )
        return _as_seen(view, holder, held)
    if nation := view.nations.get(relic.vault):
        kept = tr("in the vault of {nation}", nation=name(nation))
        return dated(view, nation.capital, kept) if nation.capital else kept
    if site := view.regions.get(relic.site):
        return tr("lost, but you know that it lies in {site}", site=name(site))
    unheld = {"auction": tr("on offer at the holy see"), "unfound": tr("not yet found")}
    return unheld.get(relic.state) or worded(mentioned(relic.state))


def relic_sheet(view: View, relic: Relic, entries: Sequence[Entry] = ()) -> Card:
    relic = view.current(relic)
    text = lines(
        _gift(view, relic), tr("It is {whereabouts}.", whereabouts=whereabouts(view, relic))
    )
    return Card(name(relic), text, sections((tr("Its story"), _story(entries))))


def _story(entries: Sequence[Entry]) -> Iterator[str]:
    for entry in entries:
        if isinstance(entry.event, RelicMoved | RelicHarmed):
            yield tr(
                "**Week {week}** · {headline}",
                week=entry.week,
                headline=unbolded(headline(entry.event)),
            )


def relic_list(view: View) -> Card:
    rows = (
        f"{bold(relic)} · {_gift(view, relic)} · {whereabouts(view, relic)}"
        for relic in view.relics
    )
    return Card(
        tr_plural("{count} relic", "{count} relics", len(view.relics)),
        lines(*rows, perhaps_more(view))
        or tr("None has come to light. `/rules relics` says how they do."),
        sections((tr("The holy see"), _auction(view))),
    )


def _auction(view: View) -> Iterator[str]:
    if see := holy_see(view):
        yield tr("It follows {see}.", see=name(see))
    if offered := lot(view):
        yield tr(
            "{offered} is on offer until the week closes: `/relic bid`.", offered=bold(offered)
        )
    if week := view.campaign.next_auction:
        yield tr("The next auction is in Week {week}.", week=week)


def ruin_list(view: View) -> Card:
    def line(ruin: Ruin) -> str:
        group = view.groups.get(ruin.region)
        parts = [bold(ruin), name(view.regions[ruin.region])]
        if group:
            parts.append(tr("a Trade Center of {nation}", nation=name(view.nations[group.nation])))
        return " · ".join(parts)

    text = lines(*map(line, view.ruins))
    hint = (
        tr("`/leader investigate` searches one.") if text else tr("New ones appear as weeks close.")
    )
    return Card(
        tr_plural("{count} ruin", "{count} ruins", len(view.ruins)),
        f"{text}\n\n{hint}" if text else hint,
    )


def nation_treasures(view: View, nation: Nation) -> Iterator[str]:
    for leader in view.leaders.where("nation", nation.id):
        if not leader.dead:
            yield _leader_line(view, leader)
    if vault := view.relics.where("vault", nation.id):
        yield tr("In the vault: {vault}", vault=names(vault))
    if captives := view.leaders.where("captor", nation.id):
        yield tr("Captives: {captives}", captives=names(captives))
