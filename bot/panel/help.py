"""What is worth doing next, for this member in this game, with a button wherever one can do it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from bot.cards import Button, Card, lines, sections, taps
from bot.cards.text import bold, name
from bot.model.game import Game
from bot.panel.actions import DEEDS
from bot.panel.homes import choose_home, empty_neighbours
from bot.panel.user import FROM_HOME
from bot.present.events.sheets import own_perils, peril_line
from bot.present.manual import TOPICS, page_card
from bot.present.turn.status import PLAY, deadline_line, ready_button
from bot.present.war.threats import threat_lines
from rules.actions.askers import Asker, own_characters
from rules.actions.candidates import own_leaders
from rules.ages.ambitions import ambitions_of
from rules.base.refusal import counted
from rules.core.ages import renown_of
from rules.core.domains import next_rank
from rules.core.orders import filed
from rules.domains.domains import may_choose
from rules.domains.prayers import AnswerPrayer, plea_to
from rules.nations.research import open_advancements
from rules.relics.auction import lot
from rules.relics.leaders import leaders_of
from rules.view import View
from rules.world import God, Nation

_THREATS = 2
_MORE = ("More", [f"`/help topic:` has {', '.join(TOPICS['help'])}. `/rules` has the rules."])


class Step(NamedTuple):
    text: str
    button: Button | None = None


def first_advice(asker: Asker) -> Card:
    """For a server with no campaign."""
    about = "Players are gods who rule nations. I keep the books and close each week on time."
    start = "Start it with `/gm setup`." if asker.is_gm else "Ask a GM to run `/gm setup`."
    text = lines(about, f"This server has no campaign yet. {start}")
    return Card("Divine Week", text, sections(_MORE))


def advice(game: Game, view: View, asker: Asker) -> Card:
    in_a_fight = list(_fight_steps(view, asker))
    if not view.rules.systems.has_map:
        return _table_advice(view, asker, in_a_fight)
    as_gm = list(_gm_steps(game)) if asker.is_gm else []
    as_player = [*in_a_fight, *_player_steps(game, view)]
    parts = sections(("As a GM", _bullets(as_gm)), ("As a player", _bullets(as_player)), _MORE)
    alarms = [peril_line(view, peril) for peril in own_perils(view)[:_THREATS]]
    alarms += [f"⚔️ {line}" for line in threat_lines(view, _THREATS)]
    text = lines(*(() if view.campaign.ended else alarms), deadline_line(game))
    return Card("What to do next", text, parts, [PLAY, *_buttons(as_gm + as_player)])


def _bullets(steps: Iterable[Step]) -> list[str]:
    return [f"- {step.text}" for step in steps]


def _buttons(steps: Iterable[Step]) -> list[Button]:
    return [step.button for step in steps if step.button]


def _table_advice(view: View, asker: Asker, steps: list[Step]) -> Card:
    """For a table that plays characters alone."""
    if asker.is_gm and not view.wares:
        steps.append(Step("The price list is empty. Fill it with `/gm-add ware`."))
    page = page_card("help", "characters", view.rules)
    parts = [*page.sections, *sections(("What to do next", _bullets(steps)))]
    create = Button("Create a character", taps.CharacterStep(0, 0))
    return replace(page, sections=parts, buttons=[*_buttons(steps), create])


def unanswered_attacks(view: View) -> Card | None:
    """Those on non-player characters, which only a GM can answer."""
    steps = list(_fight_steps(view, Asker(None, is_gm=True)))
    return Card("Attacks", lines(*_bullets(steps)), buttons=_buttons(steps)) if steps else None


def _fight_steps(view: View, asker: Asker) -> Iterator[Step]:
    """A GM is told of attacks on the non-player characters."""
    own = {character.id for character in own_characters(view, asker)}
    for blow in [blow for blow in view.blows if blow.defender in own]:
        attacker, defender = view.characters[blow.attacker], view.characters[blow.defender]
        yield Step(
            f"{name(attacker)} attacks {bold(defender)}, who must choose a defense.",
            Button(f"Defend {defender.name}", taps.ShowBlow(blow.id), primary=True),
        )


def _gm_steps(game: Game) -> Iterator[Step]:
    view, timetable = game.public, game.timetable
    if any(post.problem for post in game.posts):
        yield Step("A post cannot be sent. `/gm status` says why.")
    if not view.regions:
        yield Step(
            "The map is empty. Add land with `/gm-add region`, or bring yours with `/gm import`."
        )
    if not timetable.schedule:
        yield Step(
            "Say when weeks close, here or with `/gm schedule`.",
            Button("Set the schedule", taps.SetSchedule()),
        )
    if timetable.paused:
        yield Step("The clock is paused. `/gm resume` starts it.")
    if game.awaits_a_ruling:
        yield Step("`/gm queue` has something for you.", Button("The queue", taps.ShowQueue()))
    yield Step("`/gm status` shows who is ready. `/gm undo` takes back any mistake.")


def _player_steps(game: Game, view: View) -> Iterator[Step]:
    god, nation = view.viewer, view.nation
    if view.campaign.ended or game.timetable.held_since:
        yield Step("Read what has happened with `/turn report` or `/chronicle search`.")
    elif god is None:
        yield Step(
            "Join the game, here or with `/god create`.",
            Button("Create my god", taps.NewGod(), primary=True),
        )
    elif not (nation and nation.capital):
        yield Step(
            f"{bold(god)} has no people. Give them a home, here or with `/god people`.",
            homes_button(),
        )
    else:
        yield from _week_steps(view, god, nation)
        if view.sealed:
            yield Step(
                "`/turn orders` shows what you have sealed.", Button("My orders", taps.ShowOrders())
            )
        if god.ready:
            yield Step("You are ready. You can still act until the week closes.")
        else:
            yield Step(
                "When you are done for the week, say so with `/turn ready`.", ready_button(game)
            )


def _week_steps(view: View, god: God, nation: Nation) -> Iterator[Step]:
    systems = view.rules.systems
    if own_perils(view):
        yield Step("`/nation peril` shows what can be done about a peril.")
    if ambitions_of(view, god) and not renown_of(view, god).ambition:
        yield Step("Choose this age's secret ambition, with `/god ambition`.")
    yield from _dealing_steps(view, nation)
    if systems.on("domains"):
        yield from _domain_steps(view, god)
    if systems.gods:
        yield from _god_steps(view, god, nation)
    if systems.ethos:
        yield from _ethos_steps(view, god)
    if systems.nations:
        yield from _nation_steps(view, nation)
    if systems.relics:
        yield from _relic_steps(view, nation)


def _dealing_steps(view: View, nation: Nation) -> Iterator[Step]:
    if offers := view.offers.where("taker", nation.id):
        yield Step(f"`/deal list` has {counted(len(offers), 'offer')} for you.")
    if any(act.asked for act in view.acts):
        yield Step("A GM has repriced your free act. Answer in `/turn orders`.")


def _domain_steps(view: View, god: God) -> Iterator[Step]:
    if may_choose(view, god):
        yield Step("Choose what you are the god of, with `/god domain`.")
    if plea_to(view, god) and not filed(view.known, AnswerPrayer, god):
        yield Step("Your people are praying. `/god prayer` hears them.")
    if not god.made and next_rank(view, god):
        yield Step("You rise in Divine Rank only after a new creation: see `/god make`.")


def _god_steps(view: View, god: God, nation: Nation) -> Iterator[Step]:
    ap = god.ap
    regions = (view.regions[group.id] for group in view.groups_of(nation))
    bare = next((region for region in regions if not region.monolith), None)
    if bare and ap >= view.rules.gods.monolith_ap:
        yield Step(
            f"You have {ap} AP. A Monolith would make {name(bare)} thrive.",
            Button("Raise a Monolith", taps.RaiseMonolith(bare.id)),
        )
    elif ap >= view.rules.gods.weekly_ap:
        yield Step(f"You have {ap} AP: try `/god shape`, or another `/god people` on your border.")


def _ethos_steps(view: View, god: God) -> Iterator[Step]:
    if god.ethos is None:
        yield Step(
            "Give your people something to believe. Your first `/ethos found` is free.",
            Button("Found my ethos", taps.Choose(DEEDS["found"].code, FROM_HOME, 0, ())),
        )
    elif strayed := [group for group in view.followers_of(god) if group.strayed_from == god.id]:
        yield Step(
            f"{name(view.regions[strayed[0].id])} has left your ethos, and is losing Faith. "
            f"Try {_ways_back(view, god)}."
        )


def _ways_back(view: View, god: God) -> str:
    """A leader preaches its own ethos, which is that of the region where it was recruited."""
    if not view.rules.systems.relics:
        return "`/god bless`"
    if preachers := [leader for leader in own_leaders(view) if leader.ethos == god.ethos]:
        return f"`/leader preach` with {name(preachers[0])}, or `/god bless`"
    if faithful := [group for group in view.own_groups if group.ethos == god.ethos]:
        home = name(view.regions[faithful[0].id])
        return f"`/god bless`, or `/leader recruit` in {home} for a preacher of your ethos"
    return "`/god bless`"


def _nation_steps(view: View, nation: Nation) -> Iterator[Step]:
    groups = sorted(view.groups_of(nation), key=lambda group: -group.stock)
    if idle := [group for group in groups if not group.plan]:
        yield Step(
            "Production expires each week. `/nation build` spends it, "
            f"and a plan keeps {name(view.regions[idle[0].id])} growing.",
            Button("Plan for growth", taps.PlanGrowth(idle[0].id)),
        )
    richest = groups[0]
    empty = empty_neighbours(view, richest.id)
    if empty and richest.stock and not view.sealed:
        target = view.regions[empty[0]]
        yield Step(
            f"{name(target)} is empty. Settling it is a sealed order.",
            Button(f"Settle {target.name}", taps.Settle(target.id)),
        )
    else:
        yield Step(
            "Look at the `/map`. To reach further: `/nation settle`, `influence` or `attack`.",
            Button("The map", taps.ShowMap()),
        )
    prices = view.rules.economy.advancements
    if any(prices[key].tech <= nation.tech for key in open_advancements(view, nation)):
        yield Step(f"You have {nation.tech} Tech, enough for `/nation advance`.")


def _relic_steps(view: View, nation: Nation) -> Iterator[Step]:
    if not leaders_of(view, nation):
        yield Step(
            "Your first leader is free, and can search ruins.",
            Button("Recruit a leader", taps.Recruit()),
        )
    if relic := lot(view):
        yield Step(f"{bold(relic)} is on offer this week: `/relic bid`.")


def homes_button() -> Button:
    return Button("Create my people", choose_home(), primary=True)
