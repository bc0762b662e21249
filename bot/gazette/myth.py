"""The creation myth: what each god made in Genesis, in its player's own lines where there are any."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from bot.cards import lines
from bot.cards.markup import bare_text
from bot.cards.text import bold, god_of, key_name, name, plain, shortened
from bot.gazette.myth_lines import MARKS, STOCK_LINES
from bot.locales import listed, tr, tr_plural, worded
from bot.model.prose import LONGEST, Prose
from bot.store import Entry
from rules.base.event import Ref
from rules.domains.domains import DomainChosen
from rules.ethos.founding import EthosRevealed
from rules.genesis.closing import WorldFilled
from rules.genesis.lands import LandRaised
from rules.gods.seats import GodAwoke
from rules.races.making import RaceCreated
from rules.view import View

_ROOM = 3400
"""The characters of the myth that fit in its post."""
_LINE_LENGTHS = (400, 160)
_TERSE_LINE = 90


@dataclass
class _Work:
    """One god's."""

    god: Ref
    title: str = ""
    lands: list[LandRaised] = field(default_factory=list)
    race: Ref | None = None
    ethos: Ref | None = None


class Myth:
    """It names things as the view does, so that what a GM has renamed or removed is not told."""

    def __init__(
        self, view: View, entries: Sequence[Entry], descriptions: Mapping[int, Prose]
    ) -> None:
        works: dict[int, _Work] = {}
        self._regions = 0

        def work_of(god: Ref) -> _Work:
            now = view.gods.get(god.id)
            return works.setdefault(god.id, _Work(now.ref if now else god))

        for entry in entries:
            match event := entry.event:
                case GodAwoke() if event.domain:
                    work_of(event.god).title = god_of(event.domain)
                case DomainChosen():
                    work = work_of(event.god)
                    work.title = work.title or tr("god of {domain}", domain=key_name(event.domain))
                case LandRaised() if region := view.regions.get(event.region.id):
                    work_of(event.god).lands.append(replace(event, region=region.ref))
                case RaceCreated() if race := view.races.get(event.race.id):
                    work_of(event.god).race = work_of(event.god).race or race.ref
                case EthosRevealed() if ethos := view.ethoi.get(event.ethos.id):
                    work_of(event.god).ethos = ethos.ref
                case WorldFilled():
                    self._regions = event.regions
        makers = (work for work in works.values() if work.lands and work.god.id in view.gods)
        self._works = sorted(makers, key=lambda work: work.lands[0].region.id)
        things = (each for work in self._works for each in _described_by(work))
        self._written = {
            each.id: descriptions[each.id] for each in things if each.id in descriptions
        }

    @property
    def excerpted(self) -> list[tuple[int, str]]:
        return [(prose.id, prose.text) for prose in self._written.values()]

    def in_full(self) -> str:
        return self._framed(self._stanzas(LONGEST))

    def in_brief(self) -> str:
        """As much as one post holds. Players' own lines are the last to go."""
        for longest in _LINE_LENGTHS:
            if len(text := self._framed(self._stanzas(longest))) <= _ROOM:
                return text
        works = sorted(self._works, key=lambda work: not self._first_line(work))
        told = [self._tersely(work) for work in works]
        while len(self._framed([lines(*told)])) > _ROOM:
            told.pop()
        if more := len(works) - len(told):
            told.append(tr_plural("*And {count} more god.*", "*And {count} more gods.*", more))
        return self._framed([lines(*told)])

    def _framed(self, stanzas: Sequence[str]) -> str:
        parts = [tr("*In the beginning there was only the dark.*"), *stanzas]
        if self._regions:
            rest = self._regions - sum(len(work.lands) for work in self._works)
            parts.append(
                tr_plural(
                    "*Then came the first dawn. It found {count} more land that no god had called,"
                    " and the peoples opened their eyes.*",
                    "*Then came the first dawn. It found {count} more lands that no god had called,"
                    " and the peoples opened their eyes.*",
                    rest,
                )
            )
        return "\n\n".join(filter(None, parts))

    def _stanzas(self, longest: int) -> list[str]:
        # Each myth starts somewhere else in the stock, and no line is told twice.
        start = sum(len(work.god.name) for work in self._works)
        stock = {
            terrain: iter([*told[start % len(told) :], *told[: start % len(told)]])
            for terrain, told in STOCK_LINES.items()
        }

        def stanza(place: int, work: _Work) -> Iterator[str]:
            yield self._arrival(place, work)
            for land in work.lands:
                line = self._line(land.region, longest)
                if not line and (told := next(stock.get(land.terrain, iter(())), None)):
                    line = worded(told.filled(god=name(work.god)))
                yield f"{MARKS.get(land.terrain, '🗺️')} {bold(land.region)}. {line}".rstrip()
            if work.race:
                yield f"{_peopling(work.race, work.ethos)} {self._line(work.race, longest)}".rstrip()

        return [lines(*stanza(place, work)) for place, work in enumerate(self._works)]

    def _arrival(self, place: int, work: _Work) -> str:
        god = bold(work.god)
        if work.title:
            god = tr("{god}, {title}", god=god, title=work.title)
        if place == 0:
            return tr("First came {god}.", god=god)
        if place == len(self._works) - 1:
            return tr("Last came {god}.", god=god)
        return tr("Then came {god}.", god=god) if place % 2 else tr("Next woke {god}.", god=god)

    def _line(self, thing: Ref, longest: int) -> str:
        prose = self._written.get(thing.id)
        text = " ".join(bare_text(prose.text).split()) if prose else ""
        return text and tr("*“{words}”*", words=plain(shortened(text, longest)))

    def _first_line(self, work: _Work) -> str:
        return next(
            filter(None, (self._line(each, _TERSE_LINE) for each in _described_by(work))), ""
        )

    def _tersely(self, work: _Work) -> str:
        lands = listed(name(land.region) for land in work.lands)
        deed = tr("{god} raised {lands}.", god=bold(work.god), lands=lands)
        return f"{deed} {self._first_line(work)}".rstrip()


def _described_by(work: _Work) -> list[Ref]:
    return [*(land.region for land in work.lands), *filter(None, [work.race])]


def _peopling(race: Ref, ethos: Ref | None) -> str:
    if ethos:
        return tr(
            "✨ There woke the {race}, who were taught {ethos}.", race=bold(race), ethos=bold(ethos)
        )
    return tr("✨ There woke the {race}.", race=bold(race))
