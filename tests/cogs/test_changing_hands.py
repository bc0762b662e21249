"""When a seat or a thing changes hands, its rights, scenes and secrets go with it."""

import pytest

from tests.support.conversation import text_of
from tests.support.deeds import seal_an_attack


def members_of(server, thread):
    """Which of the three players are in a thread."""
    inside = server.env.backend.get_channel(thread.id).thread_members
    return {name for name in ("one", "two", "three") if getattr(server, name).actor.id in inside}


async def hand(server):
    await server.gm("gm seat hand", god="Aurel", player=server.three)


async def hand_by_editing(server):
    await server.gm("gm-edit god", god="Aurel", player=server.three)


async def add(server):
    await server.gm("gm seat add", god="Aurel", player=server.three)


async def remove(server):
    await server.gm("gm seat remove", player=server.one)


async def retire(server):
    await server.gm("gm seat retire", god="Aurel", confirm=True)


async def plot(server):
    """Aurel has a private scene, a description, and a sealed order with a story."""
    await server.one("scene open", title="The Plot", players="Morwen", private=True)
    thread = server.channel.threads[-1]
    await server.two("say", text="At moonrise.", where=thread)
    await server.one("god describe", text="Bright and vain.")
    sealed = await seal_an_attack(server)
    await (await sealed.press("Add a story")).submit(text="A hidden grudge.")
    return thread


async def check_that_aurel_is_played_by(server, thread, players):
    assert members_of(server, thread) == {"two", *players}
    for name in ("one", "three"):
        member, plays = getattr(server, name), name in players
        assert ("The Plot" in await member("scene list")) == plays
        assert ("moonrise" in await member("chronicle search", text="moon")) == plays
        mine = await member("chronicle mine")
        assert ("Bright and vain" in mine) == ("hidden grudge" in mine) == plays


@pytest.mark.parametrize(
    ("move", "players"),
    [
        (hand, {"three"}),
        (hand_by_editing, {"three"}),
        (add, {"one", "three"}),
        (remove, set()),
        (retire, set()),
    ],
)
async def test_all_that_is_the_gods_follows_its_seat_and_an_undo(sample, move, players):
    thread = await plot(sample)
    await move(sample)
    await check_that_aurel_is_played_by(sample, thread, players)
    await sample.gm("gm undo", confirm=True)
    await check_that_aurel_is_played_by(sample, thread, {"one"})


async def test_a_substitute_starts_afresh_and_old_buttons_do_nothing(sample):
    await sample.advance()
    thread = await plot(sample)
    raised = await sample.one("god monolith", region="Barleyholt")
    mine = await sample.one("chronicle mine")
    form = await mine.press("Edit 2")
    await sample.one("turn ready")
    assert (await sample.world()).gods.named("Aurel").missed == 1
    await hand(sample)

    aurel = (await sample.world()).gods.named("Aurel")
    assert (aurel.ready, aurel.missed, aurel.absent) == (False, 0, 0)
    assert sample.posts()[-1].content == f"<@{sample.three.actor.id}>"
    assert "now plays Aurel" in text_of(sample.posts()[-1])
    assert (await form.submit(text="Mine still.")).is_refusal
    for label in ("Edit 1", "Remove 1", "Edit 2", "Remove 2"):
        assert (await mine.press(label)).is_refusal
    assert "another god" in await raised.press("Add a story")
    assert f"awaits <@{sample.three.actor.id}>" in await sample.three("scene list")

    inherited = await sample.three("chronicle mine")
    assert "Saved." in await (await inherited.press("Edit 2")).submit(text="A new grudge.")
    await sample.three("scene close", summary=" ", where=thread)
    await sample.simulation.restart()
    await sample.gm("gm seat hand", god="Aurel", player=sample.one)
    assert members_of(sample, thread) == {"one", "two"}


async def test_a_forgotten_players_part_waits_for_a_substitute(sample):
    thread = await plot(sample)
    await sample.one("privacy forget", confirm=True)
    await check_that_aurel_is_played_by(sample, thread, set())
    await hand(sample)
    assert members_of(sample, thread) == {"two", "three"}


async def test_an_undo_never_seats_a_forgotten_member(sample):
    await hand(sample)
    await sample.one("privacy forget", confirm=True)
    await sample.gm("gm undo", confirm=True)
    assert "Unplayed" in await sample.gm("god sheet", god="Aurel")


async def test_a_characters_scene_stays_with_its_player(sample):
    await sample.one("character create", name="Ash", cult="Judges")
    await sample.two("scene open", title="A Visit", players="Ash", private=True)
    await hand(sample)
    assert members_of(sample, sample.channel.threads[0]) == {"one", "two"}


async def test_forgetting_gains_no_second_god_and_the_table_is_told(sample):
    await sample.three("god create", name="Mayfly")
    await sample.three("privacy forget", confirm=True)
    assert "The player of Mayfly has left" in text_of(sample.posts()[-1])
    assert "Mayfly has left" in await sample.gm("gm log")
    await sample.three("god create", name="Junefly")
    assert not (await sample.world()).gods.has_name("Junefly")
    assert "Junefly" in await sample.gm("gm queue")


async def test_a_description_goes_with_its_subject(sample):
    await sample.gm("gm-add relic", name="Horn", holder="Solenne")
    await sample.house_rules("[systems]\ndomains = true")
    await sample.gm("gm-add creation", god="Aurel", kind="creature", name="Grim", region="Highmere")
    handovers = {
        "Horn": ("gm-edit relic", {"relic": "Horn", "holder": "Tidemark"}),
        "Barleyholt": (
            "gm-edit region",
            {"region": "Barleyholt", "field": "nation", "value": "Tidemark"},
        ),
        "Grim": ("gm-edit creation", {"creation": "Grim", "field": "god", "value": "Morwen"}),
    }
    for subject, (command, options) in handovers.items():
        described = await sample.one("chronicle describe", subject=subject, text="As it was.")
        await sample.gm(command, **options)
        assert "present owner" in await described.press("Edit")
        assert "present owner" in await described.press("Remove")
        assert "There is none" in await sample.one("chronicle mine")
        inherited = await sample.two("chronicle mine", text=subject)
        assert "Saved." in await (await inherited.press("Edit 1")).submit(text="As it is.")
    await sample.one("privacy forget", confirm=True)
    assert "As it is." in await sample.three("relic show", relic="Horn")


async def test_a_restart_keeps_the_servers_settings(sample):
    await sample.gm("gm say", allowed=False)
    await sample.gm("gm seat joining", approval=True, seats=5)
    await sample.gm("gm seat computer", after=3)
    await sample.gm("gm campaign restart", world="sample", confirm=True)
    game = await sample.game()
    campaign = game.world.campaign
    assert not game.server.say_allowed
    assert (campaign.by_approval, campaign.most_players, campaign.stand_in_after) == (True, 5, 3)
