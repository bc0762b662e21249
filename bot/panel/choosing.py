"""An action's screens: a menu for each option in turn, and then a confirmation if one is needed.

That confirmation, which shows the cost and the odds, is called the "last look".
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from bot.cards import MENU_SIZE, Button, Card, Choice, Menu, lines, taps
from bot.cards.payloads import code_of
from bot.cards.text import plain, price, sentence
from bot.locales import listed, tr, worded
from bot.panel.actions import PanelAction
from bot.panel.labels import (
    about_lines,
    amount_label,
    label_of,
    note_of,
    noun_of,
    prompt_of,
    unset_label,
)
from bot.panel.picks import picks_of
from bot.panel.user import HOME, PanelUser, page_of, screen, way_back
from bot.panel.ways_out import refusal_buttons, refusal_text
from bot.present.nations.wording import drawing_terms
from bot.present.orders.odds import basis_of, contest_of, order_terms, unseen_factor
from rules.actions.options import DRAW, Amount
from rules.actions.quotes import Choices, Quote
from rules.base.phrases import Text
from rules.base.refusal import Refusal, Shortfall
from rules.computers.advice import favoured
from rules.computers.ideas import Idea
from rules.computers.odds import chance_of_order
from rules.world import God
from rules.world.orders import Cost

_SHORTFALLS = 2


class _Line(NamedTuple):
    value: Any
    quote: Quote


def heeded_code(warnings: Sequence[Text]) -> int:
    return code_of(" ".join(map(str, warnings))) if warnings else 0


def _chance_of(quote: Quote) -> float | None:
    return chance_of_order(quote.view, quote.order) if quote.order else None


def _cost_of(quote: Quote) -> str:
    """Empty for what is free."""
    cost = price(quote.cost)
    return "" if cost == price(Cost()) else cost


def terms_note(quote: Quote) -> str:
    """Its cost and its chance."""
    chance, parts = _chance_of(quote), [_cost_of(quote)]
    if quote.drawn and quote.drawn.fees:
        parts.append(tr("draws on the realm, {fees} of it in fees", fees=quote.drawn.fees))
    elif quote.drawn:
        parts.append(tr("draws on the realm"))
    is_contested = quote.order and contest_of(quote.view, quote.order)
    if chance and is_contested:
        parts.append(tr("{chance} chance if uncontested", chance=f"{chance:.0%}"))
    elif chance is not None:
        parts.append(tr("{chance} chance", chance=f"{chance:.0%}"))
    elif is_contested:
        parts.append(tr("a rival may contest it"))
    if quote.order and (region := unseen_factor(quote.view, quote.order)):
        week = quote.view.week_seen(region)
        parts.append(tr("a guess") if week is None else tr("as seen in Week {week}", week=week))
    return " · ".join(filter(None, parts))


def _new_terms(quote: Quote, told: str) -> str:
    """Empty if they are those that the screen has `told` already."""
    terms = terms_note(quote)
    return "" if terms == told else terms


def shortfall_line(what: Text, refusal: Refusal) -> str:
    return f"-# {plain(what)}: {sentence(refusal.text)}"


def _answered(option: str, label: str) -> str:
    return f"{noun_of(option)}: {label}"


class Chooser:
    def __init__(
        self, user: PanelUser, choices: Choices, listing: PanelAction, subject: int
    ) -> None:
        self._user = user
        self._view = user.view
        self._choices = choices
        self._listing = listing
        self._action = listing.action
        self._subject = subject

    def card(self, chosen: Mapping[str, Any], page: int = 0) -> Card:
        """A question with one legal answer is not asked."""
        chosen, back = dict(chosen), self._back(chosen)
        for name in self._listing.steps:
            if name in chosen:
                continue
            short: list[str] = []
            ideas = self._favoured(name, chosen)
            legal = list(
                islice(self._legal(name, chosen, ideas, short), (page + 1) * MENU_SIZE + 1)
            )
            if len(legal) != 1 or short:
                return self._question(name, chosen, legal, ideas, short, page, back)
            chosen[name] = legal[0].value
        return self._last_look(chosen, back)

    def detail_card(self, name: str, chosen: Mapping[str, Any], page: int) -> Card:
        """For a detail with more values than its menu holds. Each leads back to the last look."""
        others = {key: value for key, value in chosen.items() if key != name}
        legal = list(islice(self._legal(name, others, (), []), (page + 1) * MENU_SIZE + 1))
        shown, turners = page_of(legal, page, partial(self._more_of, name, chosen))
        choices = [self._detail_choice(name, others, line, chosen) for line in shown]
        return screen(
            worded(self._listing.label),
            self._so_far(chosen),
            menus=[Menu(prompt_of(self._listing, name), choices)],
            buttons=[*turners, Button(tr("Back"), self._choose(chosen)), HOME],
        )

    def _choose(self, chosen: Mapping[str, Any], page: int = 0) -> taps.Choose:
        return taps.Choose(self._listing.code, self._subject, page, picks_of(self._listing, chosen))

    def _more_of(self, name: str, chosen: Mapping[str, Any], page: int) -> taps.ChooseDetail:
        listing = self._listing
        return taps.ChooseDetail(
            listing.code, self._subject, listing.place_of(name), page, picks_of(listing, chosen)
        )

    def _type_number(self, name: str, chosen: Mapping[str, Any]) -> taps.TypeNumber | None:
        """A menu lists only likely amounts, so any other can be typed."""
        listing = self._listing
        if not isinstance(self._action.options[name], Amount):
            return None
        return taps.TypeNumber(
            listing.code, self._subject, listing.place_of(name), picks_of(listing, chosen)
        )

    def _back(self, chosen: Mapping[str, Any]) -> Button:
        """To the first question, or from there to the screen before."""
        answered = [name for name in self._listing.steps if name in chosen]
        has_more = len(self._listing.steps) > 1 or self._listing.details
        if answered and self._subject <= 0 and has_more:
            return Button(tr("Start again"), taps.Choose(self._listing.code, self._subject, 0, ()))
        return Button(tr("Back"), way_back(self._listing, self._subject))

    def _favoured(self, name: str, chosen: Mapping[str, Any]) -> list[tuple[Any, Idea]]:
        """The values that a computer god would choose, the best first."""
        if not isinstance(self._choices.actor, God):
            return []
        found = []
        for idea in favoured(self._view, self._action):
            values = next(move.values for move in idea.moves if move.action is self._action)
            if name in values and all(
                values.get(key, each) == each for key, each in chosen.items()
            ):
                found.append((values[name], idea))
        return found

    def _legal(
        self,
        name: str,
        chosen: Mapping[str, Any],
        ideas: Sequence[tuple[Any, Idea]],
        short: list[str],
    ) -> Iterator[_Line]:
        """Whatever only costs too much is added to `short`."""
        best = [value for value, _ in ideas]
        candidates = self._choices.candidates(self._action, name, chosen)
        candidates.sort(key=lambda value: best.index(value) if value in best else len(best))
        for value in candidates:
            found = self._choices.first(self._action, {**chosen, name: value}, self._listing.needed)
            if isinstance(found, Quote):
                yield _Line(value, found)
            elif isinstance(found, Shortfall) and len(short) < _SHORTFALLS:
                short.append(shortfall_line(self._label(name, value), found))

    def _question(
        self,
        name: str,
        chosen: Mapping[str, Any],
        legal: Sequence[_Line],
        ideas: Sequence[tuple[Any, Idea]],
        short: Sequence[str],
        page: int,
        back: Button,
    ) -> Card:
        listing = self._listing
        shown, buttons = page_of(legal, page, partial(self._choose, chosen))
        is_last = all(step in chosen or step == name for step in listing.steps)
        choices = [self._choice(name, chosen, line, is_last=is_last) for line in shown]
        tips = [
            self._tip(name, line, idea)
            for value, idea in ideas[:1]
            for line in shown
            if line.value == value
        ]
        if legal and (typing := self._type_number(name, chosen)):
            buttons.append(Button(tr("Another number…"), typing))
        nothing = None if legal else tr("There is nothing to choose just now.")
        is_final = (
            any(isinstance(each.tap, taps.Do) for each in choices) and not listing.needs_names
        )
        return screen(
            worded(listing.label),
            lines(self._so_far(chosen) or plain(listing.note or ""), *tips[:1], nothing, *short),
            menus=[Menu(prompt_of(listing, name), choices)],
            buttons=[*buttons, *self._ways_out(back)],
            footer=tr("It happens as soon as you choose.") if is_final else "",
        )

    def _tip(self, name: str, line: _Line, idea: Idea) -> str:
        """An idea's reason may hold its own estimate, and the menu is to give the only chance."""
        label = plain(self._line_label(name, line))
        if label not in plain(idea.what):
            # The reason is for the action as a whole, and says nothing of this choice.
            return tr("💡 If in doubt, choose **{choice}**.", choice=label)
        if len(idea.moves) > 1:
            return tr(
                "💡 **{choice}** is one step of a plan: {plan}.",
                choice=label,
                plan=plain(idea.what),
            )
        if _chance_of(line.quote) is not None:
            return tr("💡 **{choice}** looks best.", choice=label)
        # Some reasons are whole sentences, with a full stop of their own.
        return tr("💡 **{choice}**: {why}.", choice=label, why=plain(idea.why).removesuffix("."))

    def _choice(
        self, name: str, chosen: Mapping[str, Any], line: _Line, *, is_last: bool
    ) -> Choice:
        listing, chosen = self._listing, {**chosen, name: line.value}
        tap: taps.Tap = self._choose(chosen)
        if is_last and not (listing.careful or line.quote.warnings or self._has_details(chosen)):
            tap = self._do(picks_of(listing, chosen), line.quote, named=listing.needs_names)
        terms = ""
        if name == listing.priced_by:
            terms = price(line.quote.cost)
        elif is_last:
            terms = terms_note(line.quote)
        elif _chance_of(line.quote) is not None:
            terms = f"{terms_note(line.quote)} ({self._assumed(chosen, line.quote)})"
        note = note_of(self._view, line.value, self._action.options[name])
        return Choice(self._line_label(name, line), tap, " · ".join(filter(None, (terms, note))))

    def _has_details(self, chosen: Mapping[str, Any]) -> bool:
        return any(name != DRAW or self._can_draw(chosen) for name in self._listing.details)

    def _can_draw(self, chosen: Mapping[str, Any]) -> bool:
        """Drawing on the realm is offered only where it would bring something."""
        found = self._choices.first(self._action, {**chosen, DRAW: True}, self._listing.needed)
        return isinstance(found, Quote) and found.drawn is not None

    def _assumed(self, chosen: Mapping[str, Any], quote: Quote) -> str:
        """Before the last question, the terms are only those of one way to go on."""
        later = [step for step in self._listing.steps if step not in chosen]
        values = quote.move.values
        return listed(
            (_answered(step, self._label(step, values[step])) for step in later), "commas"
        )

    def _last_look(self, chosen: Mapping[str, Any], back: Button) -> Card:
        listing = self._listing
        quote = self._choices.first(self._action, chosen, listing.needed)
        if not isinstance(quote, Quote):
            why = refusal_text(quote) if quote else tr("There is nothing to choose just now.")
            buttons = [*(refusal_buttons(quote) if quote else ()), *self._ways_out(back)]
            return screen(worded(listing.label), lines(self._so_far(chosen), why), buttons=buttons)
        picks = picks_of(listing, {**chosen, DRAW: True} if quote.drawn else chosen)
        if quote.order and not listing.needs_names:
            told = order_terms(self._view, quote.order)
        else:
            cost = _cost_of(quote)
            chance = _chance_of(quote)
            contest = contest_of(self._view, quote.order) if quote.order else None
            told = lines(
                self._so_far(chosen) or plain(listing.note or ""),
                cost and tr("Cost: {cost}", cost=cost),
                None
                if chance is None
                else tr("Chance {chance}, as things stand", chance=f"{chance:.0%}"),
                basis_of(self._view, quote.order) if quote.order else None,
                contest and f"-# {contest}",
            )
        warnings = (f"⚠️ {sentence(warning)}" for warning in quote.warnings)
        act = tr("Seal it") if quote.order else tr("Do it")
        label = tr("Name it…") if listing.needs_names else act
        buttons = [Button(label, self._do(picks, quote, named=listing.needs_names), primary=True)]
        if listing.names and not listing.needs_names:
            buttons.append(Button(tr("With a name…"), self._do(picks, quote, named=True)))
        drawing = drawing_terms(quote.drawn, sealed=bool(quote.order)) if quote.drawn else None
        if DRAW in listing.details:
            buttons += self._drawing_buttons(chosen, quote)
        return screen(
            worded(listing.label),
            lines(told, drawing, *warnings),
            menus=[self._detail(name, chosen, quote) for name in listing.details if name != DRAW],
            buttons=[*buttons, *self._ways_out(back)],
            footer=tr("It stays secret, and you can cancel it until the week closes.")
            if quote.order
            else "",
        )

    def _drawing_buttons(self, chosen: Mapping[str, Any], quote: Quote) -> list[Button]:
        if not quote.drawn:
            drawing = Button(noun_of(DRAW), self._choose({**chosen, DRAW: True}))
            return [drawing] if self._can_draw(chosen) else []
        alone = {name: value for name, value in chosen.items() if name != DRAW}
        found = self._choices.first(self._action, alone, self._listing.needed)
        can_pay = isinstance(found, Quote) and not found.drawn
        return [Button(tr("Pay from here alone"), self._choose(alone))] if can_pay else []

    def _detail(self, name: str, chosen: Mapping[str, Any], quote: Quote) -> Menu:
        """Leaving it alone comes first, and the way to whatever does not fit comes last."""
        listing, told = self._listing, terms_note(quote)
        others = {key: value for key, value in chosen.items() if key != name}
        unset = unset_label(self._view, listing, name, chosen)

        def is_distinct(line: _Line) -> bool:
            return line.value != listing.default_of(name) and self._label(name, line.value) != unset

        legal = list(islice(filter(is_distinct, self._legal(name, others, (), [])), MENU_SIZE))
        typing = self._type_number(name, others)
        if not legal and name not in chosen:
            return Menu(noun_of(name), ())
        # Room is left for the default and for the way on.
        shown = legal[: MENU_SIZE - 2]
        choices = [self._detail_choice(name, others, line, chosen, told) for line in shown]
        usual = self._choices.first(self._action, others, listing.needed)
        if isinstance(usual, Quote):
            tap, label = self._choose(others), _answered(name, unset)
            choices.insert(
                0, Choice(label, tap, _new_terms(usual, told), chosen=name not in chosen)
            )
        if typing:
            choices.append(Choice(_answered(name, tr("another number…")), typing))
        elif len(legal) > len(shown):
            choices.append(Choice(_answered(name, tr("more…")), self._more_of(name, chosen, 0)))
        if name in chosen and not any(choice.chosen for choice in choices):
            return Menu(_answered(name, self._label(name, chosen[name])), choices)
        return Menu(prompt_of(listing, name), choices)

    def _detail_choice(
        self,
        name: str,
        others: Mapping[str, Any],
        line: _Line,
        chosen: Mapping[str, Any],
        told: str = "",
    ) -> Choice:
        tap = self._choose({**others, name: line.value})
        notes = filter(None, (_new_terms(line.quote, told), note_of(self._view, line.value)))
        label = _answered(name, self._label(name, line.value))
        return Choice(label, tap, " · ".join(notes), chosen=tap == self._choose(chosen))

    def _do(self, picks: tuple[int, ...], quote: Quote, *, named: bool) -> taps.Do:
        seen = self._user.game.last_change
        return taps.Do(
            self._listing.code, self._subject, seen, heeded_code(quote.warnings), named, picks
        )

    def _label(self, name: str, value: Any) -> str:
        return label_of(self._view, self._action.options[name], value)

    def _line_label(self, name: str, line: _Line) -> str:
        is_amount = isinstance(self._action.options[name], Amount)
        return (is_amount and amount_label(line.quote, line.value)) or self._label(name, line.value)

    def _so_far(self, chosen: Mapping[str, Any]) -> str:
        told = []
        for name in (*self._listing.steps, *self._listing.details):
            if name in chosen:
                told.append(f"{noun_of(name)}: **{plain(self._label(name, chosen[name]))}**")
                told += about_lines(self._view, self._action.options[name], chosen[name])
        return lines(*told)

    def _ways_out(self, back: Button) -> list[Button]:
        return [back] if back.tap == HOME.tap else [back, HOME]
