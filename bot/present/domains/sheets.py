"""Domains, Divine Rank, miracles, omens and prayers, as sheets and menus describe them."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from bot.cards import Card, lines, sections
from bot.cards.text import bold, capitalised, key_name, name, plain, price
from bot.locales import listed, tr
from bot.model.prose import Prose
from bot.present.domains.wording import answer_name, miracle_name
from bot.present.effects import change_words, effects_words, said
from bot.present.passages import own_line
from rules.base.event import Ref
from rules.base.phrases import Text, content
from rules.computers.odds import chance_to_fall, side_taken
from rules.core.domains import (
    allowance,
    first_domain,
    next_rank,
    rank_key,
    rank_of,
    rite_of,
    week_of_rank,
)
from rules.domains.communion import price_of_ap
from rules.domains.finale import is_finale, last_week
from rules.domains.miracles import effects_of, miracles_of, price_of
from rules.domains.omens import mark_of_omen, omens_in_force, rite_of_omen
from rules.domains.prayers import cost_of, mark_of_plea
from rules.effects.marks import Cast, cast_of, mark_of
from rules.ruleset import Ruleset
from rules.ruleset.domains import Answer, Miracle
from rules.view import View
from rules.world import God, Omen, Plea


def ap_note(view: View, god: God) -> str:
    weekly, most = allowance(view, god)
    if view.rules.systems.on("domains"):
        return tr(
            "+{weekly} a week, up to {most}; 1 more for {price} Belief",
            weekly=weekly,
            most=most,
            price=price_of_ap(view, god),
        )
    return tr("+{weekly} a week, up to {most}", weekly=weekly, most=most)


def divinity_lines(view: View, god: God) -> Iterator[str]:
    """Its domains, its gift and its rank."""
    if not view.rules.systems.on("domains"):
        return
    if domain := first_domain(view, god):
        yield f"**{listed(map(key_name, god.domains))}** · {plain(content(domain.gift))}"
    else:
        yield tr("No domain yet: `/god domain` chooses one.")
    told = f"**{key_name(rank_key(view, god))}**"
    if rank := next_rank(view, god):
        week = max(week_of_rank(view, rank), view.week + 1)
        if god.made:
            rise = tr("rises to {rank} in Week {week}", rank=key_name(rank), week=week)
        else:
            rise = tr(
                "rises to {rank} from Week {week}, after a new creation",
                rank=key_name(rank),
                week=week,
            )
        told += f" · {rise}"
    yield told


def miracle_lines(view: View, god: God) -> Iterator[str]:
    for key in miracles_of(view, god) if view.rules.systems.on("domains") else ():
        miracle = view.rules.miracles[key]
        terms = tr("{amount} Belief", amount=price_of(view, god, miracle))
        if miracle.is_great and is_finale(view):
            terms = tr("great, free in the finale")
        elif miracle.is_great:
            terms = (
                tr("great, {price}", price=terms)
                if rank_of(view, god).great_floor
                else tr("great, at a higher rank")
            )
        called = miracle_name(key, rite_of(view, god, key))
        if called != key_name(key):
            terms = f"{key_name(key)}, {terms}"
        yield f"**{called}** ({terms}) · {plain(content(miracle.about))}"


def with_own_lines(sheet: Card, view: View, god: God, written: Mapping[int, Prose]) -> Card:
    """A god's sheet, with the lines that it has written for its miracles."""
    told = (
        f"{bold(rite)} · {sample_of_line(view, god, written[rite.id].text)}"
        for rite in view.rites.where("god", god.id)
        if rite.id in written
    )
    return replace(sheet, sections=[*sheet.sections, *sections((tr("As they are told"), told))])


def sample_of_line(view: View, god: God, line: str) -> str:
    """As if the miracle fell on the god's capital."""
    nation = view.nation_of(god)
    if nation and nation.capital:
        return own_line(line, cast_of(mark_of(view, god, nation)))
    return own_line(line, Cast(god.ref, Ref(0, tr("a far land"))))


def finale_line(view: View) -> str | None:
    """What the table should do about the finale this week."""
    if is_finale(view):
        return tr(
            "☄️ **The finale:** aim your free great miracle before Week {week} opens.",
            week=last_week(view) or 0,
        )
    if view.week == last_week(view) and omens_in_force(view) and not view.campaign.interlude:
        return tr("☄️ **The finale:** the omens fall at this close. Back them, or oppose them.")
    return None


def miracle_words(miracle: Miracle) -> str:
    effects = capitalised(effects_words(miracle.effects))
    if not miracle.upon_own:
        return effects
    return tr(
        "{effects}. On your own: {upon_own}",
        effects=effects,
        upon_own=effects_words(miracle.upon_own),
    )


def domain_lines(rules: Ruleset, key: str) -> Iterator[str]:
    domain = rules.domains[key]
    yield tr("Gift: {gift}", gift=plain(content(domain.gift)))
    lesser, great = (
        plain(content(rules.miracles[each].about)) for each in (domain.lesser, domain.great)
    )
    yield tr(
        "Lesser miracle: **{miracle}**. {about}", miracle=key_name(domain.lesser), about=lesser
    )
    yield tr("Great miracle: **{miracle}**. {about}", miracle=key_name(domain.great), about=great)


def omen_line(view: View, omen: Omen) -> str:
    mark, miracle = mark_of_omen(view, omen), view.rules.miracles[omen.miracle]
    god = name(mark.god) if mark.god.id else tr("an unknown god")
    is_own = view.viewer is not None and omen.god == view.viewer.id
    effects = effects_words(effects_of(miracle, mark), own=is_own)
    chance = f"{float(chance_to_fall(view, omen)):.0%}"
    side = {-1: tr("-# You oppose it."), 1: tr("-# You back it.")}.get(side_taken(view, omen))
    return lines(
        f"☄️ {said(content(miracle.omen), cast_of(mark, signed=bool(mark.god.id)))}",
        tr(
            "-# {miracle} of {god}, {chance} to fall as Week {week} closes: {effects}",
            miracle=miracle_name(omen.miracle, rite_of_omen(view, omen)),
            god=god,
            chance=chance,
            week=omen.week,
            effects=effects,
        ),
        side,
    )


def omens_over(view: View, *targets: int) -> list[str]:
    return [omen_line(view, omen) for omen in omens_in_force(view) if omen.target in targets]


def plea_line(view: View, plea: Plea) -> str:
    cast = cast_of(mark_of_plea(view, plea))
    return tr("🙏 “{plea}”", plea=said(content(view.rules.prayers[plea.prayer].plea), cast))


def answer_lines(view: View, plea: Plea) -> Iterator[str]:
    for key, answer in view.rules.prayers[plea.prayer].answers.items():
        yield f"-# **{answer_name(key)}**, {_terms(answer)}: {effects_words(answer.effects)}"
    yield tr("-# An answer that works may raise their Faith. Ignoring them costs nothing.")


def _terms(answer: Answer) -> str:
    return price(cost_of(answer)) + (f", {answer.chance}%" if answer.chance < 100 else "")


def condition_lines(view: View, *bearers: int) -> Iterator[str]:
    laid: dict[tuple[Text, int], list[str]] = {}
    for bearer in bearers:
        for each in view.conditions.where("target", bearer):
            laid.setdefault((each.called, each.until), []).append(
                change_words(each.stat, each.amount)
            )
    for (called, until), changes in laid.items():
        yield tr(
            "**{condition}** · {changes}, until Week {week} closes",
            condition=plain(called),
            changes=listed(changes, "commas"),
            week=until,
        )
