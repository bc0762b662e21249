"""A character who serves as one of a nation's leaders."""

from rules.actions.askers import serves_as_leader
from rules.base.event import EVERYONE
from rules.base.phrases import plural_phrase
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.relics.leaders import Recruited, create_leader, leaders_of
from rules.world import Character, Leader, Nation, World


def check_may_serve(world: World, character: Character, nation: Nation) -> None:
    world.rules.systems.require("characters", "relics")
    if serves_as_leader(world, character):
        raise Refusal("{character} serves as a leader already.", character=character.name)
    if len(leaders_of(world, nation)) >= world.rules.leaders.most:
        raise Refusal(
            plural_phrase(
                "{nation} has {count} leader, and that is the most.",
                "{nation} has {count} leaders, and that is the most.",
                world.rules.leaders.most,
                nation=nation.name,
            )
        )


def swear_in(draft: Draft, character: Character, nation: Nation) -> Leader:
    check_may_serve(draft.world, character, nation)
    leader = create_leader(draft, nation, draft.world.leaders.spare_name(character.name))
    draft.tell(EVERYONE, Recruited(leader.ref, nation.ref))
    return draft.update(leader, character=character.id)
