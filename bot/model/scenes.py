"""Who belongs in a scene's thread."""

from typing import Literal, NamedTuple

from rules.world import Row, World


class Part(NamedTuple):
    """A god's or a character's part goes to whoever plays it. A member's is theirs alone."""

    kind: Literal["god", "character", "member"]
    id: int

    def players(self, world: World) -> list[int]:
        if self.kind == "god":
            return [seat.id for seat in world.seats.where("god", self.id)]
        if self.kind == "character":
            character = world.characters.get(self.id)
            return [character.player] if character and character.player else []
        return [self.id]


class Cast(Row, frozen=True):
    """Under the id of its thread. A private scene's is kept after the scene has closed."""

    private: bool
    parts: tuple[Part, ...]
    players: tuple[int, ...]
    """The members who have those parts now, in posting order."""
    admitted: tuple[int, ...] = ()
    """The members whom the thread was last given."""

    @property
    def is_settled(self) -> bool:
        return set(self.players) == set(self.admitted)
