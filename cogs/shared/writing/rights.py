"""Who may change a piece of writing now, which is not always who wrote it."""

from collections.abc import Mapping

from bot.client import Interaction
from bot.model.game import Game
from bot.model.prose import Prose
from cogs.shared.access import asker_of, sight_in
from rules.actions.askers import own_characters
from rules.base.names import fold
from rules.gods.seats import played_gods
from rules.view import View
from rules.world import Named


def describable(interaction: Interaction, game: Game, *, as_gm: bool = True) -> Mapping[str, Named]:
    """What this member may describe, by name. A name that is taken twice gains its kind."""
    view = sight_in(interaction, game)
    asker = asker_of(interaction, game)
    god = game.god_played_by(interaction.user.id)
    nation = view.nation_of(god)
    ethos = view.ethoi.get(god.ethos) if god else None
    things: list[Named | None] = [god, nation, ethos]
    things += [*view.relics_of(nation), *own_characters(view, asker)]
    things += view.creations.where("god", god.id) if god else ()
    # A raised land's description is its maker's line of myth, whoever comes to rule it.
    ruled = (view.regions[group.id] for group in view.groups_of(nation))
    things += (region for region in ruled if not region.raised_by)
    things += view.regions.where("raised_by", god.id) if god else ()
    things += view.races.where("maker", god.id) if god else ()
    things += view.legends.where("god", god.id) if god else ()
    things += view.rites.where("god", god.id) if god else ()
    if asker.is_gm and as_gm:
        things += view.rites
        things += [*view.gods, *view.nations, *view.ethoi, *view.relics, *view.characters]
        things += [*view.creations, *view.regions, *view.legends, *view.races]
    named: dict[str, Named] = {}
    for thing in {thing.id: thing for thing in things if thing}.values():
        kind = type(thing).__name__.lower()
        label = f"{thing.name} ({kind})" if thing.name in named else thing.name
        named[label] = thing
    return named


def voices_of(interaction: Interaction, game: Game) -> Mapping[str, Named]:
    """The usual one first. A GM has every voice that no player has."""
    view = sight_in(interaction, game)
    asker = asker_of(interaction, game)
    god = game.god_played_by(interaction.user.id)
    own = [view.current(god)] if god else []
    unplayed = [each for each in view.gods if asker.is_gm and each not in played_gods(view)]
    characters = sorted(
        own_characters(view, asker), key=lambda each: asker.member not in each.used_by
    )
    rulers: set[int | None] = {each.id for each in (*own, *unplayed)}
    if asker.is_gm:
        rulers.add(None)
    leaders = [
        leader
        for leader in view.leaders
        if view.nations[leader.nation].ruler in rulers and not leader.character
    ]
    voices: list[Named] = [*own, *characters, *unplayed, *leaders]
    return {_billing(view, voice): voice for voice in voices}


def _billing(view: View, voice: Named) -> str:
    """Its name, with its kind where a voice of another kind could be taken for it."""

    def in_full(each: Named) -> str:
        return f"{each.name} ({type(each).__name__.lower()})"

    leaders = (leader for leader in view.leaders if not leader.character)
    others = (each for each in (*view.gods, *view.characters, *leaders) if each != voice)
    taken = {fold(name) for each in others for name in (each.name, in_full(each))}
    return in_full(voice) if fold(voice.name) in taken else voice.name


class Rights:
    """One member's, over the writing of one game."""

    def __init__(self, interaction: Interaction, game: Game) -> None:
        self._asker = asker_of(interaction, game)
        self._god = game.god_played_by(interaction.user.id)
        self._things = {each.id for each in describable(interaction, game).values()}
        self._voices = voices_of(interaction, game)

    def may_edit(self, prose: Prose) -> bool:
        """A description goes with its subject, and a god's stories go with its seat."""
        if prose.kind == "description":
            return prose.subject in self._things
        if prose.kind == "post":
            voices = {each.id for each in self._voices.values()}
            has_voice = prose.voice in voices if prose.voice else prose.title in self._voices
            return self._wrote(prose) and has_voice
        if prose.voice is None or (self._asker.is_gm and self._wrote(prose)):
            return self._wrote(prose)
        return self._god is not None and prose.voice == self._god.id

    def may_remove(self, prose: Prose) -> bool:
        """A member can always take back what they said with `/say`."""
        is_own_post = prose.kind == "post" and self._wrote(prose)
        return self._asker.is_gm or is_own_post or self.may_edit(prose)

    def _wrote(self, prose: Prose) -> bool:
        return prose.author is not None and prose.author == self._asker.member
