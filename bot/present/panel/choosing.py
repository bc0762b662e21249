"""A deed's screens: a menu for each option in turn, and a last look where one is needed."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from bot.present import taps
from bot.present.cards import Button, Card, Choice, Menu, lines
from bot.present.panel.deeds import Deed, code_of
from bot.present.panel.labels import about_lines, label_of, note_of, noun_of, prompt_of
from bot.present.panel.picks import picks_of
from bot.present.panel.sitting import HOME, Sitting, screen, way_back
from bot.present.text import plain, price, sentence
from bot.present.wording.orders import terms_of
from rules.actions.quotes import Choices, Quote
from rules.players.advice import favoured
from rules.players.ideas import Idea
from rules.refusal import Refusal, Shortfall
from rules.world import God
from rules.world.orders import Cost

PAGE = 25
_SHORTFALLS = 2
_DEFAULTS = {"give": "nothing", "want": "nothing", "private": "No", "weeks": "until notice"}


class _Line(NamedTuple):
    value: Any
    quote: Quote


def heeded_code(warnings: Sequence[str]) -> int:
    return code_of(" ".join(warnings)) if warnings else 0


def terms_note(quote: Quote) -> str:
    """Its cost and its chance."""
    cost, order = quote.cost, quote.order
    parts = [
        price(cost) if price(cost) != price(Cost()) else "",
        f"{order.chance:.0%} chance" if order and order.chance is not None else "",
    ]
    return " · ".join(filter(None, parts))


def shortfall_line(what: str, refusal: Refusal) -> str:
    """Its first sentence says what is short. The rest points to commands."""
    return f"-# {plain(what)}: {sentence(str(refusal).partition('. ')[0].removesuffix('.'))}."


class Chooser:
    def __init__(self, sitting: Sitting, choices: Choices, deed: Deed, subject: int) -> None:
        self._sitting = sitting
        self._view = sitting.view
        self._choices = choices
        self._deed = deed
        self._action = deed.action
        self._subject = subject

    def card(self, chosen: Mapping[str, Any], page: int = 0) -> Card:
        """A question with one legal answer is not asked."""
        chosen, back = dict(chosen), self._back(chosen)
        for name in self._deed.steps:
            if name in chosen:
                continue
            short: list[str] = []
            ideas = self._favoured(name, chosen)
            legal = list(islice(self._legal(name, chosen, ideas, short), (page + 1) * PAGE + 1))
            if len(legal) != 1 or short:
                return self._question(name, chosen, legal, ideas, short, page, back)
            chosen[name] = legal[0].value
        return self._last_look(chosen, back)

    def _back(self, chosen: Mapping[str, Any]) -> Button:
        """To the first question, or from there to the screen before."""
        answered = [name for name in self._deed.steps if name in chosen]
        if answered and self._subject <= 0 and len(self._deed.steps) > 1:
            return Button("Start again", taps.Choose(self._deed.code, self._subject, 0, ()))
        return Button("Back", way_back(self._deed, self._subject))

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
            found = self._choices.first(self._action, {**chosen, name: value}, self._deed.needed)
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
        deed = self._deed
        page = min(page, max(0, len(legal) - 1) // PAGE)
        is_last = all(step in chosen or step == name for step in deed.steps)
        shown = legal[page * PAGE : (page + 1) * PAGE]
        choices = {}
        for line in shown:
            choice = self._choice(name, chosen, line, is_last=is_last)
            choices[choice.tap] = choice
        advice = None
        for value, idea in ideas[:1]:
            if any(line.value == value for line in shown):
                advice = f"💡 **{plain(self._label(name, value))}**: {plain(idea.why)}."
        picks = picks_of(deed, chosen)
        turners = [
            Button(label, taps.Choose(deed.code, self._subject, other, picks))
            for label, other in (("Previous", page - 1), ("More", page + 1))
            if 0 <= other * PAGE < len(legal)
        ]
        nothing = None if legal else "There is nothing to choose just now."
        is_final = any(isinstance(tap, taps.Do) for tap in choices) and not deed.needs_names
        return screen(
            deed.label,
            lines(self._so_far(chosen) or plain(deed.note), advice, nothing, *short),
            menus=[Menu(prompt_of(deed, name), list(choices.values()))],
            buttons=[*turners, *self._ways_out(back)],
            footer="Choosing one does it." if is_final else "",
        )

    def _choice(
        self, name: str, chosen: Mapping[str, Any], line: _Line, *, is_last: bool
    ) -> Choice:
        deed, picks = self._deed, picks_of(self._deed, {**chosen, name: line.value})
        tap: taps.Tap = taps.Choose(deed.code, self._subject, 0, picks)
        if is_last and not (deed.details or deed.careful or line.quote.warnings):
            tap = self._do(picks, line.quote, named=deed.needs_names)
        # Before the last question, the terms are only those of one way to go on.
        has_odds = line.quote.order and line.quote.order.chance is not None
        terms = terms_note(line.quote) if is_last or has_odds else ""
        if name == deed.priced_by:
            terms = price(line.quote.cost)
        note = note_of(self._view, line.value, self._action.options[name])
        notes = (terms, note)
        return Choice(self._label(name, line.value), tap, " · ".join(filter(None, notes)))

    def _last_look(self, chosen: Mapping[str, Any], back: Button) -> Card:
        deed = self._deed
        quote = self._choices.first(self._action, chosen, deed.needed)
        if not isinstance(quote, Quote):
            why = sentence(str(quote)) if quote else "There is nothing to choose just now."
            return screen(
                deed.label, lines(self._so_far(chosen), why), buttons=self._ways_out(back)
            )
        picks = picks_of(deed, chosen)
        if quote.order and not deed.needs_names:
            told = terms_of(quote.order)
        else:
            cost = terms_note(quote)
            told = lines(self._so_far(chosen) or plain(deed.note), cost and f"Cost: {cost}")
        warnings = (f"⚠️ {sentence(warning)}" for warning in quote.warnings)
        label = "Name it…" if deed.needs_names else "Seal it" if quote.order else "Do it"
        buttons = [Button(label, self._do(picks, quote, named=deed.needs_names), primary=True)]
        if deed.names and not deed.needs_names:
            buttons.append(Button("With a name…", self._do(picks, quote, named=True)))
        return screen(
            deed.label,
            lines(told, *warnings),
            menus=[self._detail(name, chosen) for name in deed.details],
            buttons=[*buttons, *self._ways_out(back)],
            footer="It stays secret, and you can cancel it until the week closes."
            if quote.order
            else "",
        )

    def _detail(self, name: str, chosen: Mapping[str, Any]) -> Menu:
        deed, noun = self._deed, noun_of(name)
        others = {key: value for key, value in chosen.items() if key != name}
        now = picks_of(deed, chosen)

        def choice(label: str, values: Mapping[str, Any], note: str = "") -> Choice:
            picks = picks_of(deed, values)
            tap = taps.Choose(deed.code, self._subject, 0, picks)
            return Choice(f"{noun}: {label}", tap, note, chosen=picks == now)

        choices = {}
        for value, quote in islice(self._legal(name, others, (), []), PAGE - 1):
            notes = filter(None, (terms_note(quote), note_of(self._view, value)))
            each = choice(self._label(name, value), {**others, name: value}, " · ".join(notes))
            choices[each.tap] = each
        if not choices:
            return Menu(noun, ())
        has_default = isinstance(self._choices.first(self._action, others, deed.needed), Quote)
        default = _DEFAULTS.get(name, "let the rules choose")
        usual = [choice(default, others)] if has_default else []
        return Menu(prompt_of(deed, name), [*usual, *choices.values()])

    def _do(self, picks: tuple[int, ...], quote: Quote, *, named: bool) -> taps.Do:
        seen = self._sitting.game.last_change
        return taps.Do(
            self._deed.code, self._subject, seen, heeded_code(quote.warnings), named, picks
        )

    def _label(self, name: str, value: Any) -> str:
        return label_of(self._view, self._action.options[name], value)

    def _so_far(self, chosen: Mapping[str, Any]) -> str:
        told = []
        for name in self._deed.steps:
            if name in chosen:
                told.append(f"{noun_of(name)}: **{plain(self._label(name, chosen[name]))}**")
                told += about_lines(self._view, self._action.options[name], chosen[name])
        return lines(*told)

    def _ways_out(self, back: Button) -> list[Button]:
        return [back] if back.tap == HOME.tap else [back, HOME]
