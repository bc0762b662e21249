"""Most weeks a god's followers ask for one thing, which arises from their plight."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Key
from rules.base.event import EVERYONE, Event, Intent, Local, Private, Ref
from rules.base.names import mentioned, pick_key
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.battles import BattleFought
from rules.core.lines import Line, line_of
from rules.core.orders import file_order, filed, resolve_orders, withdraw_order
from rules.core.stats import stat
from rules.draft import Draft
from rules.effects.applying import apply_effects
from rules.effects.effect import Source
from rules.effects.marks import Cast, EffectResult, Mark, cast_of, felt_from_afar, mark_of
from rules.effects.plights import draw_a_fit, fits, would_reveal
from rules.gods.favours import roll_for_faith
from rules.ruleset import Ruleset
from rules.ruleset.domains import Answer
from rules.ruleset.effects import Effects
from rules.view import View
from rules.world import God, Plea, World
from rules.world.orders import Cost
from rules.world.table import id_of

_MOST_VOICES = 24
"""Of a god's regions, so many are listened to in a week. It keeps a close quick."""


class Prayed(Private, frozen=True):
    cast: Cast
    plea: Line


class AnswerPrayer(Intent, frozen=True):
    prayer: str
    answer: str
    place: Ref
    effects: Effects = ()


class PrayerAnswered(Local, frozen=True):
    SEEN_AT = ("cast.place",)

    cast: Cast
    answer: str
    told: Line
    came: bool
    felt: tuple[EffectResult, ...] = ()
    revealing: bool = False
    """That it happened at all tells of an army, a work, a purse or a relic."""

    def from_afar(self) -> Event | None:
        if self.revealing or self.cast.leader:
            return None
        return replace(self, felt=felt_from_afar(self.felt))


class PrayerJudged(Private, frozen=True):
    god: Ref
    place: Ref
    faith: int
    roll: int | None
    """None where the people were beaten in battle all the same."""
    gained: int = 0


def plea_to(world: World, god: God | None) -> Plea | None:
    if god is None or not world.rules.systems.on("domains"):
        return None
    return next(iter(world.pleas.where("god", god.id)), None)


def mark_of_plea(world: World, plea: Plea) -> Mark:
    target = world.leaders[plea.leader] if plea.leader else world.regions[plea.region]
    return mark_of(world, world.gods[plea.god], target)._replace(region=world.regions[plea.region])


def cost_of(answer: Answer) -> Cost:
    return Cost(ap=answer.ap, belief=answer.belief, gold=answer.gold)


def _every_answer(rules: Ruleset) -> list[str]:
    return [key for prayer in rules.prayers.values() for key in prayer.answers]


def _open_answers(view: View) -> list[str]:
    plea = plea_to(view, view.viewer)
    return list(view.rules.prayers[plea.prayer].answers) if plea else []


@action(
    "domains",
    listings=[
        Listing(
            phrase("Answer the prayer"), "divine", used="often", prompts={"answer": phrase("How?")}
        )
    ],
    options={"answer": Key(mentioned("answer"), _every_answer, among=_open_answers)},
    costs=("belief", "ap", "gold"),
    sealed="always",
)
def answer_prayer(draft: Draft, god: God, answer: str) -> None:
    """It replaces an earlier answer."""
    world, plea = draft.world, plea_to(draft.world, god)
    if plea is None:
        raise Refusal("Nobody has prayed to {god} this week.", god=god.name)
    answers = world.rules.prayers[plea.prayer].answers
    row = answers[pick_key(answer, answers, phrase("answer to this prayer"))]
    for order, sealed in filed(world, AnswerPrayer, god):
        if sealed.answer == answer:
            raise Refusal("That is your answer already.", way_out="orders")
        withdraw_order(draft, order)
    intent = AnswerPrayer(plea.prayer, answer, world.regions[plea.region].ref, row.effects)
    chance = Fraction(row.chance, 100) if row.chance < 100 else None
    file_order(draft, god, intent, cost_of(row), phrase("That answer"), chance)


def resolve_answers(draft: Draft) -> None:
    resolve_orders(draft, AnswerPrayer, _answer)


def _answer(draft: Draft, god: God, order: AnswerPrayer) -> None:
    world, plea, start = draft.world, plea_to(draft.world, god), len(draft.reports)
    if plea is None or plea.prayer != order.prayer or plea.region != order.place.id:
        raise Refusal("They had stopped praying for that.")
    if world.groups.get(plea.region) not in world.followers_of(god):
        raise Refusal("{region} no longer reveres you.", region=order.place.name)
    answers, mark = world.rules.prayers[plea.prayer].answers, mark_of_plea(world, plea)
    answer = answers[pick_key(order.answer, answers, phrase("answer to this prayer"))]
    came = answer.chance == 100 or draft.dice.roll(100) <= answer.chance
    felt = apply_effects(draft, mark, answer.effects if came else (), Source(order.answer))
    told = line_of(world.rules, "prayers", plea.prayer, "answers", order.answer, "told")
    draft.update(plea, heard=came)
    revealing = would_reveal(world, world.rules.prayers[plea.prayer].when)
    answered = PrayerAnswered(cast_of(mark), order.answer, told, came, felt, revealing)
    draft.tell(EVERYONE, answered, at=start)


def judge_prayers(draft: Draft) -> None:
    """After the battles, since a people that is beaten does not think itself answered."""
    battles = (report.event for report in draft.reports if isinstance(report.event, BattleFought))
    beaten = {battle.defender.region.id for battle in battles if battle.won}
    pleas = draft.world.pleas
    draft.remove(*pleas)
    for plea in pleas.where("heard", True):
        world = draft.world
        god, group = world.gods[plea.god], world.groups.get(plea.region)
        if group and group in world.followers_of(god):
            roll, gained = (None, 0) if group.id in beaten else roll_for_faith(draft, group)
            faith, place = stat(world, group, "faith"), world.regions[group.id].ref
            draft.tell(god.id, PrayerJudged(god.ref, place, faith, roll, gained))


def hear_prayers(draft: Draft) -> None:
    rules = draft.rules.divinity
    for god in draft.world.gods.where("retired", False):
        if draft.dice.roll(100) > rules.prayer_percent:
            continue
        if chosen := _choose(draft, god):
            key, mark = chosen
            raise_plea(draft, key, mark)
            draft.update(god, prayed=(key, *god.prayed)[: rules.prayers_remembered])


def raise_plea(draft: Draft, key: str, mark: Mark) -> None:
    god = mark.god
    draft.create(Plea, god=god.id, prayer=key, region=mark.region.id, leader=id_of(mark.leader))
    draft.tell(god.id, Prayed(cast_of(mark), line_of(draft.rules, "prayers", key, "plea")))


def _choose(draft: Draft, god: God) -> tuple[str, Mark] | None:
    world, marks = draft.world, list(_voices(draft, god))
    prayers = world.rules.prayers
    weights = {
        key: prayer.urgency
        for key, prayer in prayers.items()
        if key not in god.prayed and world.rules.systems.all_on(*prayer.needs)
    }

    def arises(key: str, mark: Mark) -> bool:
        return fits(world, mark, prayers[key].when, prayers[key].terrains)

    return draw_a_fit(draft.dice, weights, marks, arises)


def _voices(draft: Draft, god: God) -> Iterator[Mark]:
    """Followers under another's rule are heard only by a god who rules none."""
    world, nation = draft.world, draft.world.nation_of(god)
    followers = world.followers_of(god)
    ruled = [group for group in followers if nation and group.nation == nation.id]
    for group in draft.dice.shuffled(ruled or followers)[:_MOST_VOICES]:
        yield mark_of(world, god, world.regions[group.id])
    if nation and any(group.id == nation.capital for group in ruled):
        capital = world.regions[world.capital_of(nation).id]
        for leader in world.leaders.where("nation", nation.id):
            yield mark_of(world, god, leader)._replace(region=capital)
