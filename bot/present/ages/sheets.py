"""The age, its contests and its reckoning, ambitions and wonders."""

from collections.abc import Iterator, Mapping, Sequence

from bot.cards import Card, Section, lines, sections
from bot.cards.text import bold, capitalised, key_name, name, names, plain, signed
from bot.locales import listed, ordinal, tr, tr_plural, worded
from bot.present.effects import changes_words, effects_words
from bot.present.sight import dated, perhaps_more
from bot.present.turn.status import PLAY
from rules.ages.ambitions import ambitions_of, progress_in
from rules.ages.contests import Entry, Result, entries_by_contest, next_step, prizes_in
from rules.ages.reckoning import AgeBegan, AgeEnded
from rules.ages.wonders import open_wonders, weeks_to_go
from rules.base.phrases import Phrase, content, phrase, plural_phrase
from rules.core.ages import age_key, is_closing, last_week_of_age, renown_of
from rules.gods.glory import Standing
from rules.ruleset import Ruleset
from rules.ruleset.ages import Contest
from rules.view import View
from rules.world import Undertaking
from rules.world.table import id_of

_WINNERS_KEPT = 3
_NEXT_STEPS: dict[Contest, Phrase] = {
    "worship": phrase("With {count} more Population × Faith, it would pay you {laurels}."),
    "land": plural_phrase(
        "With {count} more region, it would pay you {laurels}.",
        "With {count} more regions, it would pay you {laurels}.",
        0,
    ),
    "ethos": phrase("With {count} more Population of your ethos, it would pay you {laurels}."),
    "relics": plural_phrase(
        "With {count} more relic, it would pay you {laurels}.",
        "With {count} more relics, it would pay you {laurels}.",
        0,
    ),
    "works": plural_phrase(
        "With {count} more creation, it would pay you {laurels}.",
        "With {count} more creations, it would pay you {laurels}.",
        0,
    ),
}


def age_line(view: View) -> str | None:
    if not view.rules.systems.on("ages") or view.campaign.ended or view.campaign.interlude:
        return None
    age, last = key_name(age_key(view)), last_week_of_age(view)
    if last == view.week:
        return tr("The Age of {age} ends at this close", age=age)
    return tr("The Age of {age} ends as Week {week} closes", age=age, week=last)


def laurel_words(laurels: int) -> str:
    return tr_plural("{count} laurel", "{count} laurels", laurels)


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
        return tr("Glory {glory}", glory=standing.glory)
    return tr("🌿 {laurels} · Glory {glory}", laurels=standing.laurels, glory=standing.glory)


def _score(contest: str, entry: Entry) -> str:
    score = f"{round(entry.score, 1):g}".replace("-", "−")
    return score if contest == "glory" or entry.score < 0 else f"+{score}"


def contest_sections(view: View) -> list[Section]:
    """Who leads each contest, and what the viewer would need to win more of it."""
    if not view.rules.systems.on("ages") or view.campaign.ended or view.campaign.interlude:
        return []
    contests = (
        _contest_line(view, contest, entries)
        for contest, entries in entries_by_contest(view).items()
        if entries
    )
    prizes = listed(prizes_in(view))
    if view.rules.ages.turning:
        how = tr(
            "-# As things stand now. Each pays {prizes} laurels at the last close, for the gain "
            "in this age.",
            prizes=prizes,
        )
    else:
        how = tr(
            "-# As things stand now. Each pays {prizes} laurels at the last close, for the gain "
            "on your earlier best.",
            prizes=prizes,
        )
    closing = tr("-# No land or relic can now be dealt.") if is_closing(view) else None
    return sections(
        (age_line(view) or "", [*contests, how, closing]),
        (tr("Your secret ambition"), ambition_lines(view)),
        (tr("Wonders on the way"), (undertaking_line(view, each) for each in view.undertakings)),
    )


def last_age_sections(view: View, ended: AgeEnded | None) -> list[Section]:
    """Who won each contest of the age that ended last, and what the viewer won in it."""
    if ended is None or not view.rules.systems.on("ages"):
        return []
    winners = (podium(result, _WINNERS_KEPT) for result in ended.results)
    own = None
    if view.viewer and (won := laurels_won(ended, view.viewer.id)):
        own = tr(
            "You won {laurels}: {causes}",
            laurels=laurel_words(sum(won.values())),
            causes=signed_causes(won),
        )
    return sections((tr("The last age: {age}", age=key_name(ended.age)), [*winners, own]))


def laurels_won(ended: AgeEnded, god: int) -> dict[str, int]:
    """By their cause."""
    won = {
        contest_cause(result.contest): entry.laurels
        for result in ended.results
        for entry in result.entries
        if entry.god.id == god
    }
    for each in ended.ambitions:
        if each.god.id == god and each.laurels:
            won[tr("for the ambition {ambition}", ambition=key_name(each.ambition))] = each.laurels
    return won


def contest_cause(contest: str) -> str:
    return tr("in the contest of {contest}", contest=key_name(contest))


def _contest_line(view: View, contest: Contest, entries: Sequence[Entry]) -> str:
    leaders = [_placed(contest, entry) for entry in entries[:_WINNERS_KEPT] if entry.score > 0]
    ahead = listed(leaders, "commas") or tr("nobody yet")
    told = f"**{key_name(contest)}** · {ahead}"
    own = next((entry for entry in entries if entry.god.id == id_of(view.viewer)), None)
    if own is None:
        return told
    sentences = [_own_place(contest, entries, own)] if own.score else []
    if step := next_step(prizes_in(view), entries, own):
        advice = _NEXT_STEPS[contest].filled(count=step.gain, laurels=laurel_words(step.laurels))
        sentences.append(worded(advice))
    return lines(told, f"-# {listed(sentences, 'sentences')}" if sentences else None)


def _placed(contest: str, entry: Entry) -> str:
    score = f"{name(entry.god)} {_score(contest, entry)}"
    return f"{score} (🌿{entry.laurels})" if entry.laurels else score


def _own_place(contest: Contest, entries: Sequence[Entry], own: Entry) -> str:
    place = ordinal(1 + sum(entry.score > own.score for entry in entries))
    score, laurels = _score(contest, own), laurel_words(own.laurels)
    if not own.laurels:
        return tr("You are at {score}.", score=score)
    if sum(entry.score == own.score for entry in entries) > 1:
        told = phrase("You share {place} at {score}, for {laurels}.")
    else:
        told = phrase("You are {place} at {score}, for {laurels}.")
    return worded(told.filled(place=place, score=score, laurels=laurels))


def ambition_words(view: View, key: str) -> str:
    """Of the viewer's own."""
    assert view.viewer
    goal, now = ambitions_of(view, view.viewer)[key], progress_in(view, view.viewer, key)
    return tr(
        "{ambition}: {now} of {goal}",
        ambition=capitalised(plain(content(view.rules.ambitions[key].about))),
        now=now,
        goal=goal,
    )


def ambition_lines(view: View) -> Iterator[str]:
    """The one that was chosen, or else those on offer."""
    dealt = ambitions_of(view, view.viewer)
    chosen = renown_of(view, view.viewer).ambition if view.viewer else None
    for key in [chosen] if chosen and chosen in dealt else dealt:
        yield f"**{key_name(key)}** · {ambition_words(view, key)}"


def wonder_words(rules: Ruleset, key: str) -> str:
    wonder = rules.wonders[key]
    price, changes = wonder.production, changes_words(wonder.modifiers)
    if wonder.effects:
        return tr(
            "{price} Production. {changes}. Once: {effects}",
            price=price,
            changes=changes,
            effects=effects_words(wonder.effects),
        )
    return tr("{price} Production. {changes}", price=price, changes=changes)


def undertaking_line(view: View, work: Undertaking) -> str:
    weeks, price = weeks_to_go(view, work), view.rules.wonders[work.wonder].production
    progress = tr(
        "{nation}, {paid} of {price}",
        nation=name(view.nations[work.nation]),
        paid=work.paid,
        price=price,
    )
    if weeks and view.sees(work.region):
        progress = tr_plural(
            "{progress}, {count} week to go",
            "{progress}, {count} weeks to go",
            weeks,
            progress=progress,
        )
    return f"**{key_name(work.wonder)}** · {dated(view, work.region, progress)}"


def wonder_list(view: View) -> Card:
    def line(key: str) -> str:
        wonder = view.rules.wonders[key]
        return tr(
            "**{wonder}** · {gold} Gold, {tech} Tech and {production}",
            wonder=key_name(key),
            gold=wonder.gold,
            tech=wonder.tech,
            production=wonder_words(view.rules, key),
        )

    text = lines(*map(line, open_wonders(view))) or tr("None is left to build in this age.")
    racing = (undertaking_line(view, each) for each in view.undertakings)
    return Card(tr("Wonders"), text, sections((tr("On the way"), [*racing, perhaps_more(view)])))


def podium(result: Result, most: int | None = None) -> str:
    placed = (_placed(result.contest, entry) for entry in result.entries[:most])
    podium = ", ".join(placed) or tr("nobody gained")
    return f"**{key_name(result.contest)}** · {podium}"


def unveiled(ended: AgeEnded) -> Iterator[str]:
    for is_met, verb in ((True, tr("Fulfilled")), (False, tr("Fell short"))):
        told = [
            f"{name(each.god)} ({key_name(each.ambition)}{f', 🌿{each.laurels}' * is_met})"
            for each in ended.ambitions
            if bool(each.laurels) == is_met
        ]
        if told:
            yield f"**{verb}** · {', '.join(told)}"


def dawn_card(began: AgeBegan) -> Card:
    news = {
        tr("New land"): names(began.islands),
        tr("Wonders to race for"): listed(map(key_name, began.wonders)),
        tr("New advancements"): listed(map(key_name, began.advancements)),
    }
    text = lines(
        plain(began.about.text),
        *(f"**{label}** · {told}" for label, told in news.items() if told),
        tr("It ends as Week {week} closes. A new ambition waits for each god.", week=began.until),
    )
    return Card(tr("The Age of {age} begins", age=key_name(began.age)), text, buttons=[PLAY])
