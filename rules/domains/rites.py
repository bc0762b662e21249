"""A god makes a miracle its own. Only the words change."""

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Key, Words
from rules.base.event import Private, Ref
from rules.base.names import called, clean_name, fold, means_nothing, mentioned, title
from rules.base.phrases import joined, phrase
from rules.base.refusal import Refusal
from rules.core.domains import rite_of
from rules.domains.miracles import miracles_of
from rules.draft import Draft
from rules.view import View
from rules.world import God, Rite, World


class MiracleNamed(Private, frozen=True):
    god: Ref
    miracle: str
    rite: Ref


def own_names(view: View) -> dict[str, str]:
    rites = view.rites.where("god", view.viewer.id) if view.viewer else ()
    return {rite.miracle: rite.name for rite in rites}


def _known(view: View) -> list[str]:
    return miracles_of(view, view.viewer) if view.viewer else []


@action(
    "domains",
    listings=[
        Listing(
            phrase("Make a miracle your own"),
            "divine",
            menu=phrase("Make something"),
            used="seldom",
            note=phrase("Name it, and write how it is told"),
            ask=("miracle", "name"),
        )
    ],
    options={
        "miracle": Key(
            mentioned("miracle"), lambda rules: rules.miracles, among=_known, own_names=own_names
        ),
        "name": Words(is_writing=True),
    },
)
def name_miracle(draft: Draft, god: God, miracle: str, name: str) -> Rite:
    """The word None gives it back its stock name."""
    rite, known = rite_of(draft.world, god, miracle), miracles_of(draft.world, god)
    if not rite and miracle not in known:
        raise Refusal(
            "{miracle} is not a miracle of {god}. Choose {known}.",
            miracle=called(miracle),
            god=god.name,
            known=joined(map(called, known), "or"),
        )
    name = title(miracle) if means_nothing(name) else clean_name(name)
    _check_unmistakable(draft.world, god, miracle, name)
    if rite and rite.name == name:
        return rite
    rite = rite or draft.create(Rite, name=name, god=god.id, miracle=miracle)
    rite = draft.update(rite, name=name)
    draft.tell(god.id, MiracleNamed(god.ref, miracle, rite.ref))
    return rite


def _check_unmistakable(world: World, god: God, miracle: str, name: str) -> None:
    taken = [(key, title(key)) for key in world.rules.miracles]
    taken += [(rite.miracle, rite.name) for rite in world.rites.where("god", god.id)]
    if any(key != miracle and fold(other) == fold(name) for key, other in taken):
        raise Refusal("Another miracle is called “{name}”. Choose another name.", name=name)
