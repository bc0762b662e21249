"""The screens of every god, in each week of whole seasons.

The tabs are slow to draw, so each god takes them in turn. So it is with the shipped languages.
`EVERY_SCREEN=1` draws all the tabs every week, in every language.
"""

import os
from itertools import count

import pytest
from msgspec.structs import replace

from bot.cards import taps
from bot.locales import reading_in, shipped_languages
from bot.model.game import Game, ServerSettings
from bot.panel.actions import Screen, listing_numbered
from bot.panel.choosing import Chooser
from bot.panel.help import help_card
from bot.panel.home import all_waiting, home
from bot.panel.labels import label_of, unset_label
from bot.panel.picks import chosen_by, picks_of
from bot.panel.suggestions import suggestions
from bot.panel.tabs import laurels, tab
from bot.panel.user import PanelUser
from bot.present.ages.standings import Ranking
from bot.present.dealings.sheets import deal_list
from bot.present.events.sheets import peril_list
from bot.present.orders.sheets import order_list
from cogs.panel.showing import with_notice
from rules.actions.askers import Asker
from rules.actions.quotes import Quote
from rules.relics.leaders import leaders_of
from rules.world import Seat
from tests.support.screens import drawn
from tests.support.seasons import CROWDED, ORDINARY, season

EVERY_SCREEN = bool(os.environ.get("EVERY_SCREEN"))
ONE_IN = 5 if EVERY_SCREEN else 15
"""Of the listings on offer, one in so many is followed to its end."""
TABS = (Screen.REGIONS, Screen.DIVINE, Screen.LEADERS, Screen.DEALS, Screen.ORDERS)
MEMBER = 1


def sitting_of(world, god):
    world = world.without(*world.computers.where("id", god.id)).put(Seat(MEMBER, god.id))
    return PanelUser(Game.new(1, world, ServerSettings(0, channel=1)), Asker(MEMBER, is_gm=True))


def taps_on(card):
    buttons = [button for part in (card, *card.sections) for button in part.buttons]
    return [each.tap for each in (*buttons, *(c for menu in card.menus for c in menu.choices))]


def shown(card):
    """The card's taps, each of which must be on some page that Discord would accept."""
    ids = {each.partition("#")[0] for page in drawn(card) for each in page}
    assert {tap.custom_id() for tap in taps_on(card)} <= ids
    return taps_on(card)


def screens_of(user, news):
    view, ranking = user.view, Ranking(user.game.standings)
    first = home(user, ranking, news)
    yield from (first, with_notice(first, "Done.\n" * 4), all_waiting(user))
    yield from (laurels(user, ranking), suggestions(user, taps.Suggest()))
    yield from (order_list(view, user.god), deal_list(view, user.god), peril_list(view))
    yield help_card(user)
    tabs = [taps.Play(each) for each in TABS]
    for things in (view.own_groups, leaders_of(view, view.nation)):
        if things:
            tabs.append(taps.Play(Screen.REGIONS, things[view.week % len(things)].id))
    for each in tabs if EVERY_SCREEN else [tabs[(view.week + user.god.id) % len(tabs)]]:
        yield tab(user, each)


class Walk:
    """Through an action's screens, turning every page."""

    def __init__(self, user, tap):
        self.listing = listing_numbered(tap.listing)
        self.choices = user.choices(self.listing, tap.subject)
        self.chooser = Chooser(user, self.choices, self.listing, tap.subject)

    def chosen(self, tap):
        return chosen_by(self.choices, self.listing, tap.picks)

    def taps_from(self, tap):
        if isinstance(tap, taps.ChooseDetail):
            name = self.listing.option_at(tap.option)
            found = shown(self.chooser.detail_card(name, self.chosen(tap), tap.page))
        else:
            found = shown(self.chooser.card(self.chosen(tap), tap.page))
        for each in list(found):
            is_next = type(each) is type(tap) and each.page == tap.page + 1
            if is_next or (type(tap), type(each)) == (taps.Choose, taps.ChooseDetail):
                found += self.taps_from(each)
        return found

    def legal(self, name, chosen):
        action, needed = self.listing.action, self.listing.needed
        return [
            value
            for value in self.choices.candidates(action, name, chosen)
            if isinstance(self.choices.first(action, chosen | {name: value}, needed), Quote)
        ]

    def check(self, tap):
        """Every legal value of each option is offered, on the way that takes the last of each."""
        listing, chosen = self.listing, self.chosen(tap)
        found = self.taps_from(tap)
        offered = [self.chosen(each) for each in found if isinstance(each, taps.Choose | taps.Do)]
        if name := next((step for step in listing.steps if step not in chosen), None):
            legal, reached = self.legal(name, chosen), [values.get(name) for values in offered]
            assert [value for value in legal if value not in reached] == [], (listing.key, name)
            self.check(replace(tap, picks=picks_of(listing, chosen | {name: legal[-1]})))
            return
        # Drawing on the realm is a button, shown only where it would bring something.
        for name in (each for each in listing.details if each != "draw"):
            option, reached = listing.action.options[name], [values.get(name) for values in offered]
            view = self.choices.view
            unset = unset_label(view, listing, name, chosen)
            missed = [
                value
                for value in self.legal(name, chosen)
                if value not in (listing.default_of(name), *reached)
                and label_of(view, option, value) != unset
            ]
            typed = [each.option for each in found if isinstance(each, taps.TypeNumber)]
            assert not missed or listing.place_of(name) in typed, (listing.key, name)


def look_about(user, news, offered):
    """Yields each listing that it follows to its end."""
    for card in screens_of(user, news):
        for tap in shown(card):
            if isinstance(tap, taps.Choose) and next(offered) % ONE_IN == 0:
                Walk(user, tap).check(tap)
                yield tap.listing


@pytest.mark.parametrize("table", [ORDINARY, CROWDED], ids=["ordinary", "crowded"])
def test_every_screen_fits_and_every_choice_can_be_reached(table):
    offered, walked, news = count(), set(), []
    languages = shipped_languages()
    for week in season(table):
        for place, god in enumerate(week.dawn.gods):
            # Turn about, a god looks before anybody has acted and after everybody has.
            user = sitting_of(week.eve if (week.number + place) % 2 else week.dawn, god)
            in_turn = languages[(week.number + place) % len(languages)]
            for language in languages if EVERY_SCREEN else [in_turn]:
                with reading_in(language):
                    walked.update(look_about(user, news, offered))
        news = [report.event for report in week.at_close]
    assert len(walked) > 20
