"""Domains, Divine Rank, miracles, omens and prayers, as sheets and menus describe them."""

from collections.abc import Iterator

from bot.cards import lines
from bot.cards.text import capitalised, key_name, name, plain, price
from bot.present.domains.wording import answer_name
from bot.present.effects import change_words, effects_words, said
from rules.base.phrases import Text, content
from rules.base.refusal import listed
from rules.computers.odds import chance_to_fall, side_taken
from rules.core.domains import allowance, first_domain, next_rank, rank_key, rank_of
from rules.domains.communion import price_of_ap
from rules.domains.miracles import effects_of, miracles_of, price_of
from rules.domains.omens import mark_of_omen, omens_in_force
from rules.domains.prayers import cost_of, mark_of_plea
from rules.effects.marks import cast_of
from rules.ruleset import Ruleset
from rules.ruleset.domains import Answer, Miracle
from rules.view import View
from rules.world import God, Omen, Plea


def ap_note(view: View, god: God) -> str:
    weekly, most = allowance(view, god)
    more = (
        f"; 1 more for {price_of_ap(view, god)} Belief" if view.rules.systems.on("domains") else ""
    )
    return f"+{weekly} a week, up to {most}{more}"


def divinity_lines(view: View, god: God) -> Iterator[str]:
    """Its domains, its gift and its rank."""
    if not view.rules.systems.on("domains"):
        return
    if domain := first_domain(view, god):
        yield f"**{listed(map(key_name, god.domains))}** · {plain(content(domain.gift))}"
    else:
        yield "No domain yet: `/god domain` chooses one."
    told = f"**{key_name(rank_key(view, god))}**"
    if rank := next_rank(view, god):
        week = max(view.rules.ranks[rank].week, view.week + 1)
        when = f"in Week {week}" if god.made else f"from Week {week}, after a new creation"
        told += f" · rises to {key_name(rank)} {when}"
    yield told


def miracle_lines(view: View, god: God) -> Iterator[str]:
    for key in miracles_of(view, god) if view.rules.systems.on("domains") else ():
        miracle = view.rules.miracles[key]
        terms = f"{price_of(view, god, miracle)} Belief"
        if miracle.is_great:
            terms = f"great, {terms if rank_of(view, god).great_floor else 'at a higher rank'}"
        yield f"**{key_name(key)}** ({terms}) · {plain(content(miracle.about))}"


def miracle_words(miracle: Miracle) -> str:
    own = f". On your own: {effects_words(miracle.upon_own)}" if miracle.upon_own else ""
    return f"{capitalised(effects_words(miracle.effects))}{own}"


def domain_lines(rules: Ruleset, key: str) -> Iterator[str]:
    domain = rules.domains[key]
    yield f"Gift: {plain(content(domain.gift))}"
    for size, miracle in (("Lesser", domain.lesser), ("Great", domain.great)):
        yield f"{size} miracle: **{key_name(miracle)}**. {plain(content(rules.miracles[miracle].about))}"


def omen_line(view: View, omen: Omen) -> str:
    mark, miracle = mark_of_omen(view, omen), view.rules.miracles[omen.miracle]
    god = name(mark.god) if mark.god.id else "an unknown god"
    is_own = view.viewer is not None and omen.god == view.viewer.id
    effects = effects_words(effects_of(miracle, mark), own=is_own)
    side = {-1: "-# You oppose it.", 1: "-# You back it."}.get(side_taken(view, omen))
    return lines(
        f"☄️ {said(content(miracle.omen), cast_of(mark, signed=bool(mark.god.id)))}",
        f"-# {key_name(omen.miracle)} of {god}, {float(chance_to_fall(view, omen)):.0%} to fall "
        f"as Week {omen.week} closes: {effects}",
        side,
    )


def omens_over(view: View, *targets: int) -> list[str]:
    return [omen_line(view, omen) for omen in omens_in_force(view) if omen.target in targets]


def plea_line(view: View, plea: Plea) -> str:
    cast = cast_of(mark_of_plea(view, plea))
    return f"🙏 “{said(content(view.rules.prayers[plea.prayer].plea), cast)}”"


def answer_lines(view: View, plea: Plea) -> Iterator[str]:
    for key, answer in view.rules.prayers[plea.prayer].answers.items():
        yield f"-# **{answer_name(key)}**, {_terms(answer)}: {effects_words(answer.effects)}"
    yield "-# An answer that works may raise their Faith. Silence costs nothing."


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
        yield f"**{plain(called)}** · {', '.join(changes)}, until Week {until} closes"
