"""The panel, by touch."""

from collections import Counter

import pytest

from bot.panel.actions import PANEL_ACTIONS, Screen, listing_numbered, panel_actions_of
from rules.actions.action import action
from rules.actions.listings import Listing
from rules.base.phrases import phrase
from rules.catalogue import ACTIONS
from rules.world import God
from tests.support.conversation import text_of


def public_messages(server):
    return [m for m in server.channel.history() if not m.flags.ephemeral]


async def test_from_the_welcome_to_a_first_order_with_taps_and_names(server):
    await server.gm("gm setup", world="generated", regions=30, rivals=1)
    panel = await server.one("play")
    panel = await (await panel.press("Create my god")).submit(name="Sol")
    panel = await server.one("play")
    homes = await panel.press("Create my people")
    look = await homes.choose(next(iter(homes.choices)))
    await (await look.tap("Social trait: Shamanistic", "Name it…")).submit(name="Fordfolk")
    look = await (await server.one("play")).tap("Found my ethos", "Animist", "Honor", "Name it…")
    await look.submit(name="The Dawn")
    done = await (await server.one("play")).tap("Suggest my week", "Do it")
    world = await server.world()
    god = world.gods.named("Sol")
    assert world.groups_of(world.nation_of(god))[0].social == "shamanistic"
    assert world.ethoi[god.ethos].name == "The Dawn"
    assert world.orders.where("god", god.id)
    assert done.private


async def test_a_week_takes_three_taps_and_posts_nothing(sample):
    await sample.advance()
    before = len(public_messages(sample))
    panel = await sample.one.press(sample.posts()[-1], "Play")
    assert "Production to spend" in panel
    done = await panel.tap("Suggest my week", "Do it, and say Ready")
    assert done.message.id == panel.message.id
    assert "You are ready" in done
    assert (await sample.world()).gods.named("Aurel").ready
    assert len(public_messages(sample)) == before


async def test_an_unticked_line_is_left_undone(sample):
    week = await (await sample.one("play")).press("Suggest my week")
    await week.tap("Leave out: Bless your land", "Do it")
    world = await sample.world()
    assert not any(group.next_blessing for group in world.groups)
    assert world.gods.named("Aurel").ap < 15


async def test_a_doubled_tap_does_nothing_twice(sample):
    look = await (await sample.one("play")).tap("Divine", "Swell a people", "Highmere")
    await look.press("Do it")
    after = await sample.world()
    again = await look.as_it_was().press("Do it")
    assert "out of date" in again
    assert await sample.world() == after


async def test_a_panel_outlives_a_restart_but_not_its_week(sample):
    homes = await (await sample.one("play")).tap("Divine", "Raise a Monolith")
    await sample.simulation.restart()
    assert "Monolith" in await homes.press("Do it")
    look = await (await sample.one("play")).tap("Divine", "Swell a people", "Highmere")
    await sample.advance()
    assert "out of date" in await look.press("Do it")


async def test_a_menu_has_costs_and_chances_and_says_what_is_short(sample):
    scales = await (await sample.one("play")).tap("Divine", "Smite", "Saltmarsh")
    assert "Belief" in scales.choices["Village"]
    assert "% chance" in scales.choices["Village"]
    await sample.gm("gm-edit god", god="Aurel", ap=2)
    divine = await (await sample.one("play")).press("Divine")
    assert "Raise a Monolith" not in divine.choices
    assert "costs 5 AP, and Aurel has 2" in divine


async def test_an_army_next_door_is_told_before_anything_else(sample):
    await sample.gm("gm-edit region", region="Saltmarsh", military=5)
    assert "An army of Tidemark faces Barleyholt" in await sample.one("play")
    assert "An army of Tidemark faces Barleyholt" in await sample.one("help")
    week = await (await sample.one("play")).press("Suggest my week")
    assert "Barleyholt" in week.text.splitlines()[1]


async def test_an_offer_waits_on_the_first_screen(sample):
    look = await (await sample.one("play")).tap("Deals", "Offer a treaty", "Tidemark", "Peace")
    await look.tap("4 weeks", "Send it")
    await (await sample.two("play")).press("Accept")
    assert len((await sample.world()).treaties) == 1


async def test_a_roll_is_news(sample):
    await sample.three("character create", name="Till", cult="Scrappers")
    await (await sample.three("play")).tap("Characters", "Roll a skill", "Athletics", "Do it")
    assert "Athletics" in text_of(public_messages(sample)[-1])


async def test_the_steward_spends_what_a_plan_leaves(sample):
    await sample.one("nation plan", region="Highmere", works="theatre")
    await (await sample.one("play")).tap("Regions", "Choose the steward's aim", "Learning")
    before = await sample.world()
    await sample.advance()
    after = await sample.world()
    assert after.groups[after.regions.named("Highmere").id].improvements["theatre"]
    old, new = before.nations.named("Solenne"), after.nations.named("Solenne")
    assert (new.tech, new.advancements) != (old.tech, old.advancements)
    assert new.gold > old.gold
    assert "no steward now" in await sample.one("nation steward", aim="None")


async def test_the_gms_panel_undoes_and_pauses(sample):
    await sample.gm("gm schedule", day="Sunday", time="18:00", timezone="UTC")
    await sample.gm("gm-edit god", god="Aurel", ap=1)
    desk = await (await sample.gm("play")).press("GM")
    assert "Ready 0/2" in desk
    drawer = await desk.press("Undo…")
    await drawer.tap(next(iter(drawer.choices)), "Confirm")
    assert (await sample.world()).gods.named("Aurel").ap != 1
    assert "Resume" in (await drawer.tap("Back to the desk", "Pause")).buttons
    assert "GM" not in (await sample.one("play")).buttons


def test_every_action_is_listed_within_five_taps():
    assert {listing.action.name for listing in PANEL_ACTIONS.values()} == set(ACTIONS)
    assert len({listing.code for listing in PANEL_ACTIONS.values()}) == sum(
        len(each.listings) for each in ACTIONS.values()
    )
    for listing in PANEL_ACTIONS.values():
        last_look = bool(
            listing.details or listing.careful or listing.action.warns or not listing.steps
        )
        assert 2 + len(listing.steps) + last_look <= 5, listing.key
    menus = Counter(
        (each.tab, each.menu, turn) for each in PANEL_ACTIONS.values() for turn in each.action.turns
    )
    assert max(menus.values()) <= 25


def test_every_option_is_reached_by_some_listing():
    for name, declared in ACTIONS.items():
        listings = [listing for listing in PANEL_ACTIONS.values() if listing.action.name == name]
        reached = {o for d in listings for o in (*d.steps, *d.details, *d.names, *d.fixed)}
        assert set(declared.options) - reached <= {"turn"}


def test_a_new_action_needs_only_its_declaration():
    @action("gods", listings=[Listing(phrase("Hold a feast"), "deals", used="seldom")])
    def hold_a_feast(draft, god: God):
        pass

    *_, last = panel_actions_of({**ACTIONS, "hold_a_feast": hold_a_feast}).values()
    assert (last.key, str(last.label), last.screen) == (
        "hold_a_feast",
        "Hold a feast",
        Screen.DEALS,
    )


def test_a_listing_cannot_name_an_option_that_its_action_lacks():
    with pytest.raises(TypeError, match="guests"):

        @action("gods", listings=[Listing(phrase("Hold a feast"), "deals", omit=["guests"])])
        def hold_a_feast(draft, god: God):
            pass


@pytest.mark.parametrize(
    ("key", "code"), [("build", 62171), ("make_land", 722512), ("unready", 343146)]
)
def test_a_released_button_keeps_its_meaning(key, code):
    assert listing_numbered(code).key == key
