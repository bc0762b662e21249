"""A menu drops no choice, and each does what its label says."""

import pytest

from bot.panel.actions import PANEL_ACTIONS
from rules.core.orders import filed
from rules.domains.working import WorkMiracle
from rules.gm.regions import add_region, edit_region
from rules.world import Creation
from tests.support.conversation import text_of


async def change(server, rule):
    async with server.simulation.bot.store.change(server.guild.id, "test") as each:
        each.play(rule)


def widen(nation, beside):
    def rule(draft):
        for number in range(28):
            region = add_region(draft, f"March {number}", {"neighbours": beside})
            edit_region(draft, region, {"nation": nation})

    return rule


def headlines(server, words):
    public = [each for each in server.channel.history() if not each.flags.ephemeral]
    return [each for each in public if words in text_of(each)]


async def test_an_offer_can_ask_for_any_region_and_lists_all_that_it_holds(sample):
    await change(sample, widen("Tidemark", "Gullhaven"))
    await sample.gm("gm-edit nation", nation="Solenne", gold=9)
    look = await (await sample.one("play")).tap("Deals", "Offer a treaty", "Tidemark", "Peace")
    look = await look.tap("Until notice is given", "Gold", "5 Gold")
    look = await sample.one.choose(look.message, "A region, relic or captive", menu=1)
    look = await look.tap("More", "March 27")
    assert "You give\n• 5 Gold\nYou ask\n• March 27" in look
    await look.press("Send it")
    (offer,) = (await sample.world()).offers
    assert (offer.give.gold, offer.want.regions[0].name) == (5, "March 27")


async def test_a_wonder_can_stand_in_any_region(sample):
    await sample.gm("gm rules preset", preset="saga", confirm=True)
    await change(sample, widen("Solenne", "Highmere"))
    await sample.gm("gm-edit nation", nation="Solenne", gold=500, tech=500)
    look = await (await sample.one("play")).tap("Regions", "Build a wonder")
    while "Region: more…" not in look.choices:
        look = await look.choose(next(iter(look.choices)))
    look = await look.tap("Region: more…", "More", "Region: March 27", "Do it")
    world = await sample.world()
    assert [world.regions[each.region].name for each in world.undertakings] == ["March 27"]


async def test_every_creation_is_in_a_menu(sample):
    def create(draft):
        god, home = draft.world.gods.named("Aurel"), draft.world.regions.named("Highmere")
        power = next(iter(draft.rules.creations["landmark"].powers))
        for n in range(57):
            draft.create(
                Creation,
                born=1,
                name=f"Cairn {n}",
                god=god.id,
                kind="landmark",
                power=power,
                region=home.id,
            )

    await sample.gm("gm rules preset", preset="saga", confirm=True)
    await change(sample, create)
    divine = await (await sample.one("play")).press("Divine")
    assert {f"Cairn {n}" for n in range(57)} <= divine.choices.keys()


async def test_any_amount_can_be_typed(sample):
    await sample.gm("gm-edit region", region="Highmere", military=40)
    units = await (await sample.one("play")).tap("Regions", "Disband Military")
    assert "whole number" in await (await units.press("Another number…")).submit(number="few")
    look = await (await units.press("Another number…")).submit(number="37")
    await look.press("Do it")
    world = await sample.world()
    assert world.groups[world.regions.named("Highmere").id].military == 3


async def test_a_unit_that_is_only_part_paid_is_called_so(sample):
    await sample.one("nation transfer", to="Barleyholt", amount=1)
    units = await (await sample.one("play")).tap("Regions", "Raise Military", "Barleyholt")
    price = (await sample.world()).rules.economy.unit_price
    *whole, part = (label for label, note in units.choices.items() if "draws" not in note)
    assert part == f"{len(whole)}, and part of another"
    assert [units.choices[each] for each in whole] == [
        f"{int(n) * price} Production" for n in whole
    ]


@pytest.mark.parametrize(
    "listing", [d for d in PANEL_ACTIONS.values() if d.details], ids=lambda d: d.key
)
def test_a_detail_says_what_leaving_it_alone_does(listing):
    unsaid = {name for name in listing.details if listing.default_of(name) in (None, ())}
    # Drawing on the realm is a button, and has no menu.
    assert listing.key == "create_people" or unsaid - {"draw"} <= listing.unset.keys()
    assert listing.unset.keys() <= set(listing.details)


async def test_a_peoples_default_way_of_life_is_named(sample):
    await sample.three("god create", name="Sol")
    look = await (await sample.three("play")).tap("Create my people", "Ashford")
    ticked = [each["label"] for menu in look.menus for each in menu["options"] if each["default"]]
    assert ticked == ["Lifestyle: Tribal", "Regional trait: None", "Social trait: None"]
    assert "Cost: 3 AP" in look
    assert not any("3 AP" in note for note in look.choices.values())


async def test_the_menus_of_genesis_say_only_what_is_true_of_each_choice(server):
    await server.gm("gm setup")
    await server.one("god create", name="Sol")
    lands = await (await server.one("play")).press("Raise a land")
    assert "💡 If in doubt, choose" in lands
    assert lands.choices["Jungle"] == ""
    views = await (await server.one("play")).tap(
        "Choose for me", "Choose for me", "Reveal an ethos"
    )
    assert all(views.choices.values())


async def test_a_tip_gives_no_second_chance(sample):
    await sample.gm("gm-edit region", region="Barleyholt", military=9)
    await sample.gm("gm-edit region", region="Ashford", field="nation", value="Delvers")
    targets = await (await sample.one("play")).tap("Regions", "Attack")
    assert "💡" in targets
    assert "%" not in targets
    assert "% chance if uncontested (From: Barleyholt)" in targets.choices["Saltmarsh"]


async def test_guiding_shows_its_odds_and_its_rivals(sample):
    await sample.gm("gm-edit region", region="Underdeep", faith=0)
    flocks = await (await sample.one("play")).tap("Divine", "Guide a people")
    assert "100% chance if uncontested" in flocks.choices["Underdeep"]
    assert " 0% chance" in flocks.choices["Saltmarsh"]
    asked = await sample.one("god guide", region="Underdeep")
    assert "Chance 100%" in asked
    assert "A rival may" in asked


@pytest.mark.parametrize(
    ("listing", "unsigned"), [("Work a miracle", False), ("Work a miracle unsigned", True)]
)
async def test_a_miracle_is_signed_or_not_as_its_listing_says(sample, listing, unsigned):
    await sample.gm("gm rules preset", preset="saga", confirm=True)
    await sample.gm("gm-edit god", god="Aurel", belief=200)
    await sample.gm("gm-edit god", god="Aurel", field="domains", value="trickery")
    screen = await (await sample.one("play")).tap("Divine", listing)
    if "Curse" in screen.choices:
        screen = await screen.choose("Curse")
    await screen.tap("Saltmarsh", "Seal it")
    ((_, order),) = filed(await sample.world(), WorkMiracle)
    assert order.unsigned == unsigned


async def test_ready_is_offered_one_way_at_a_time(sample):
    both = {"Say Ready", "Take back Ready"}
    assert "Orders (0)" not in (await sample.one("play")).buttons
    await sample.one("nation settle", region="Ashford")
    orders = await (await sample.one("play")).press("Orders (1)")
    assert both & orders.choices.keys() == {"Say Ready"}
    assert both & (await orders.tap("Say Ready", "Do it")).choices.keys() == {"Take back Ready"}


@pytest.mark.parametrize("way", ["command", "list", "panel"])
async def test_a_private_treaty_is_announced_at_once_and_once(sample, way):
    await sample.gm("gm-edit nation", nation="Solenne", gold=9)
    await sample.one("deal treaty", nation="Tidemark", kind="Peace", give="7 gold", private=True)
    assert headlines(sample, "came to terms") == []
    if way == "command":
        await sample.two("deal answer", nation="Solenne", accept=True, confirm=True)
    elif way == "list":
        await (await sample.two("deal list")).press("Accept 1")
    else:
        await (await sample.two("play")).press("Accept")
    (news,) = headlines(sample, "came to terms")
    assert "Gold" not in text_of(news)
