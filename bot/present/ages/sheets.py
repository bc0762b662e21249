"""The age, its contests and its reckoning, ambitions and wonders."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import floor

from bot.cards import Card, Section, lines, sections
from bot.cards.text import bold, capitalised, key_name, name, names, plain, signed
from bot.locales import ordinal
from bot.present.effects import changes_words, effects_words
from bot.present.turn.status import PLAY
from rules.ages.ambitions import ambitions_of, progress_in
from rules.ages.contests import Entry, Result, challengers, places_in, results_so_far
from rules.ages.reckoning import AgeBegan, AgeEnded, SagaEnded
from rules.ages.wonders import open_wonders, weeks_to_go
from rules.base.event import Event, Ref
from rules.base.phrases import content
from rules.base.refusal import counted, listed
from rules.core.ages import age_key, last_week_of_age, renown_of
from rules.gods.glory import Standing
from rules.ruleset import Ruleset
from rules.ruleset.ages import Contest
from rules.view import View
from rules.world import Undertaking

_PLACES = 10
_WINNERS_KEPT = 3
_UNITS: dict[Contest, tuple[str, str]] = {
    "glory": ("Glory", "Glory"),
    "worship": ("Population × Faith", "Population × Faith"),
    "land": ("region", "regions"),
    "ethos": ("Population", "Population"),
    "relics": ("relic", "relics"),
    "works": ("creation", "creations"),
}


def age_name(key: str) -> str:
    return f"Age of {key_name(key)}"


def age_line(view: View) -> str | None:
    if not view.rules.systems.on("ages") or view.campaign.ended:
        return None
    last = last_week_of_age(view)
    when = "at this close" if last == view.week else f"as Week {last} closes"
    return f"The {age_name(age_key(view))} ends {when}"


def laurel_words(laurels: int) -> str:
    return counted(laurels, "laurel")


def signed_causes(causes: Mapping[str, int]) -> str:
    return ", ".join(f"{signed(amount)} {cause}" for cause, amount in causes.items() if amount)


def standing_lines(table: Sequence[Standing], before: Sequence[Standing] = ()) -> list[str]:
    places = {each.god.id: each.place for each in before}
    return [
        f"`{each.place:>2}` {bold(each.god)}{_movement(places.get(each.god.id), each.place)}"
        f" · {_figures(each)}"
        for each in table
    ]


def _movement(was: int | None, place: int) -> str:
    if was is None or was == place:
        return ""
    return f" ▲{was - place}" if place < was else f" ▼{place - was}"


def _figures(standing: Standing) -> str:
    if standing.laurels is None:
        return f"Glory {standing.glory}"
    return f"🌿 {standing.laurels} · Glory {standing.glory}"


def _score(contest: Contest, entry: Entry) -> str:
    score = f"{round(entry.score, 1):g}".replace("-", "−")
    return score if contest == "glory" or entry.score < 0 else f"+{score}"


def contest_sections(view: View) -> list[Section]:
    """Who leads each contest, and what the viewer would need to place."""
    if not view.rules.systems.on("ages") or view.campaign.ended:
        return []
    contests = (_contest_line(view, result) for result in results_so_far(view) if result.entries)
    prizes = listed(view.rules.ages.laurels[: places_in(view)])
    how = (
        f"-# Each pays {prizes} laurels, on the average of the closes from Week "
        f"{_weeks_judged(view)[0]}. All but Glory count the gain on your earlier best."
    )
    if view.viewer and view.viewer.id in challengers(view):
        how += f" As a challenger you win {view.rules.ages.challenger_laurels} more in each."
    return sections(
        (age_line(view) or "", [*contests, how]),
        ("Your secret ambition", ambition_lines(view)),
        ("Wonders on the way", (undertaking_line(view, each) for each in view.undertakings)),
    )


def last_age_sections(view: View, ended: AgeEnded | None) -> list[Section]:
    """Who won each contest of the age that ended last, and what the viewer won in it."""
    if ended is None or not view.rules.systems.on("ages"):
        return []
    winners = (_podium(result, _WINNERS_KEPT) for result in ended.results)
    own = None
    if view.viewer and (won := laurels_won(ended, view.viewer.id)):
        own = f"You won {laurel_words(sum(won.values()))}: {signed_causes(won)}"
    return sections((f"The last age: {key_name(ended.age)}", [*winners, own]))


def laurels_won(ended: AgeEnded, god: int) -> dict[str, int]:
    """By their cause."""
    won = {
        f"in the contest of {key_name(result.contest)}": entry.laurels
        for result in ended.results
        for entry in result.entries
        if entry.god.id == god
    }
    for each in ended.ambitions:
        if each.god.id == god and each.laurels:
            won[f"for the ambition {key_name(each.ambition)}"] = each.laurels
    return won


def _weeks_judged(view: View) -> range:
    last, rules = max(view.week, last_week_of_age(view)), view.rules.ages
    return range(last - min(rules.weeks_judged, rules.weeks) + 1, last + 1)


def _contest_line(view: View, result: Result) -> str:
    first, contest = result.entries[0], result.contest
    leader = f"{name(first.god)} {_score(contest, first)}" if first.laurels else "nobody yet"
    return lines(f"**{key_name(contest)}** · {leader}", _own_place(view, result))


def _own_place(view: View, result: Result) -> str | None:
    gods = [entry.god.id for entry in result.entries]
    if view.viewer is None or view.viewer.id not in gods:
        return None
    place, contest = gods.index(view.viewer.id), result.contest
    own = result.entries[place]
    if own.laurels:
        return f"-# You are {ordinal(place + 1)} at {_score(contest, own)}, for {laurel_words(own.laurels)}"
    last = result.entries[min(places_in(view), len(gods)) - 1]
    gap = max(0, last.score if last.laurels else 0) - own.score
    # A gain counts only in the closes that are still to be judged.
    judged = _weeks_judged(view)
    needed = floor(round(gap * len(judged) / sum(week >= view.week for week in judged), 6)) + 1
    return f"-# To place, you need {needed} more {_UNITS[contest][needed != 1]}"


def ambition_words(view: View, key: str) -> str:
    """Of the viewer's own."""
    assert view.viewer
    goal, now = ambitions_of(view, view.viewer)[key], progress_in(view, view.viewer, key)
    return f"{capitalised(plain(content(view.rules.ambitions[key].about)))}: {now} of {goal}"


def ambition_lines(view: View) -> Iterator[str]:
    """The one that was chosen, or else those on offer."""
    dealt = ambitions_of(view, view.viewer)
    chosen = renown_of(view, view.viewer).ambition if view.viewer else None
    for key in [chosen] if chosen and chosen in dealt else dealt:
        yield f"**{key_name(key)}** · {ambition_words(view, key)}"


def wonder_words(rules: Ruleset, key: str) -> str:
    wonder = rules.wonders[key]
    once = f". Once: {effects_words(wonder.effects)}" if wonder.effects else ""
    return f"{wonder.production} Production. {changes_words(wonder.modifiers)}{once}"


def undertaking_line(view: View, work: Undertaking) -> str:
    weeks, price = weeks_to_go(view, work), view.rules.wonders[work.wonder].production
    when = f", {counted(weeks, 'week')} to go" if weeks else ""
    return f"**{key_name(work.wonder)}** · {name(view.nations[work.nation])}, {work.paid} of {price}{when}"


def wonder_list(view: View) -> Card:
    def line(key: str) -> str:
        wonder = view.rules.wonders[key]
        return f"**{key_name(key)}** · {wonder.gold} Gold, {wonder.tech} Tech and {wonder_words(view.rules, key)}"

    text = lines(*map(line, open_wonders(view))) or "None is left to build in this age."
    racing = (undertaking_line(view, each) for each in view.undertakings)
    return Card("Wonders", text, sections(("On the way", racing)))


def reckoning_cards(events: Sequence[Event]) -> list[Card]:
    """An age's own post. It is empty for a week that ended none."""
    ended = next((event for event in events if isinstance(event, AgeEnded)), None)
    if ended is None:
        return []
    won = next((event for event in events if isinstance(event, SagaEnded)), None)
    parts = sections(
        ("The contests", (_podium(result) for result in ended.results)),
        ("Ambitions", _unveiled(ended)),
        (
            "Laurels so far" if won is None else "The saga",
            standing_lines(ended.standings[:_PLACES]),
        ),
    )
    card = Card(f"The {age_name(ended.age)} is over", _verdict(ended, won), parts)
    return [card, *(_dawn(event) for event in events if isinstance(event, AgeBegan))]


def _verdict(ended: AgeEnded, won: SagaEnded | None) -> str:
    if won and won.winners:
        return f"👑 **{names(won.winners)} won the saga**, with {laurel_words(won.laurels)}."
    gains = Counter[Ref]()
    for each in (entry for result in ended.results for entry in result.entries):
        gains[each.god] += each.laurels
    gains.update({each.god: each.laurels for each in ended.ambitions})
    most = max(gains.values(), default=0)
    if not most:
        return "No god left a mark on it."
    first = [god for god, laurels in gains.items() if laurels == most]
    return f"It will be remembered as the age of **{names(first)}**, who won {laurel_words(most)} in it."


def _podium(result: Result, most: int | None = None) -> str:
    entries = result.entries[:most]
    placed = (f"{name(e.god)} {_score(result.contest, e)} (🌿{e.laurels})" for e in entries)
    return f"**{key_name(result.contest)}** · {', '.join(placed) or 'nobody gained'}"


def _unveiled(ended: AgeEnded) -> Iterator[str]:
    for is_met, verb in ((True, "Fulfilled"), (False, "Fell short")):
        told = [
            f"{name(each.god)} ({key_name(each.ambition)}{f', 🌿{each.laurels}' * is_met})"
            for each in ended.ambitions
            if bool(each.laurels) == is_met
        ]
        if told:
            yield f"**{verb}** · {', '.join(told)}"


def _dawn(began: AgeBegan) -> Card:
    news = {
        "New land": names(began.islands),
        "Wonders to race for": listed(map(key_name, began.wonders)),
        "New advancements": listed(map(key_name, began.advancements)),
    }
    text = lines(
        plain(began.about.text),
        *(f"**{label}** · {told}" for label, told in news.items() if told),
        f"It ends as Week {began.until} closes. A new ambition waits for each god.",
    )
    return Card(f"The {age_name(began.age)} begins", text, buttons=[PLAY])
