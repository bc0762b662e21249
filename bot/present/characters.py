"""A character's sheet."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from bot.model.game import Game
from bot.present.cards import Button, Card, lines, sections
from bot.present.relics import held_relics
from bot.present.text import bold, figure, key_name, mention, name, plain, signed, sum_of
from rules.characters import sheet
from rules.characters.sheet import Track, score_of, tracks_of
from rules.refusal import counted
from rules.world import Blow, Character, Ware, World
from rules.world.characters import Stats

STEPS = ("Basics", "Attributes", "Skills", "Backgrounds")
_MOST_BOXES = 30


def _boxes(filled: int, most: int) -> str:
    """In fives, to be counted at a glance."""
    empty = min(most - filled, _MOST_BOXES)
    over = min(filled - most, 3)
    return " ".join(wrap("■" * min(filled, most) + "□" * empty + "✖" * over, 5))


def _track(label: str, filled: int, track: Track, *, working: bool) -> str:
    gauge = f"**{label} {filled}/{track.most}** {_boxes(filled, track.most)}"
    if not working:
        return gauge
    how = f"{track.times} × ({sum_of(track.terms)})" if track.times > 1 else sum_of(track.terms)
    return f"{gauge}\n↳ {how}"


def condition(world: World, character: Character, *, working: bool = False) -> Iterator[str]:
    rules = world.rules.characters
    tracks = tracks_of(rules, character)
    yield _track("Ego", sheet.ego_left(rules, character), tracks.ego, working=working)
    yield _track("Spore", character.spores, tracks.spore, working=working)
    yield _track("Flesh Wounds", character.flesh_wounds, tracks.flesh_wounds, working=working)
    yield _track("Trauma", character.trauma, tracks.trauma, working=working)
    if character.trauma:
        yield f"Trauma takes {counted(character.trauma, 'die', 'dice')} from every roll."
    if sheet.is_dead(rules, character):
        yield "**Dead**: past the Trauma maximum."
    if sheet.is_leperos(rules, character):
        yield "**Leperos**: past the spore maximum."


def condition_card(world: World, character: Character) -> Card:
    return Card(sections=sections((name(character), condition(world, character))))


def stats_of(stats: Stats) -> str:
    known = {
        "damage": stats.damage,
        "distance": stats.distance,
        "armour": stats.armour,
        "Passive Defense": stats.defense,
    }
    told = ", ".join(f"{label} {plain(str(value))}" for label, value in known.items() if value)
    return f" ({told})" if told else ""


def possessions(world: World, character: Character) -> Iterator[str]:
    rules = world.rules.characters
    cult = rules.cults[character.cult]
    resources = score_of(rules, character, "resources")
    start = f"(rank {character.rank} + Resources {resources}) × {cult.factor:,}"
    for currency, amount in {cult.currency: 0, **character.purse}.items():
        how = start if character.untouched and currency == cult.currency else ""
        yield figure(key_name(currency).title(), f"{amount:,}", how)
    for item in character.gear:
        count = f" ×{item.count}" if item.count > 1 else ""
        yield f"{plain(item.name)}{count}{stats_of(item.stats)}"


def goods_card(world: World, character: Character) -> Card:
    return Card(sections=sections((name(character), possessions(world, character))))


def character_sheet(game: Game, world: World, character: Character) -> Card:
    character = world.current(character)
    text = lines(*_introduction(game, world, character))
    buttons = [Button("Roll", "roll-form", (character.id,), primary=True), *edit_buttons(character)]
    if blows := world.blows.where("defender", character.id):
        attacker = world.characters[blows[0].attacker]
        text = lines(text, f"**{name(attacker)} attacks, and awaits a defense.**")
        buttons = defense_buttons(blows[0])
    parts = sections(
        ("Condition", [*condition(world, character, working=True), *_defenses(world, character)]),
        ("Attributes and skills", _attributes(world, character)),
        ("Backgrounds", [_scores(character, world.rules.characters.backgrounds)]),
        ("Potentials", _potentials(character)),
        ("Money and gear", possessions(world, character)),
        ("Relics", _relics(world, character)),
    )
    return Card(name(character), text, parts, buttons)


def _introduction(game: Game, world: World, character: Character) -> Iterator[str]:
    origin = (
        key_name(character.cult),
        f"rank {character.rank}",
        plain(character.culture),
        plain(character.concept),
    )
    yield " · ".join(filter(None, origin))
    player = game.members.get(character.player)
    yield f"Played by {mention(player)}" if player else "A non-player character"
    for leader in world.leaders.where("character", character.id):
        if not leader.dead:
            yield f"A leader of {bold(world.nations[leader.nation])}"


def _relics(world: World, character: Character) -> Iterator[str]:
    for leader in world.leaders.where("character", character.id):
        yield from held_relics(world, leader)


def _defenses(world: World, character: Character) -> Iterator[str]:
    rules = world.rules.characters
    how = sum_of(sheet.defense_terms(rules, character))
    yield figure("Passive Defense", sheet.passive_defense(rules, character), how)
    if armour := sheet.armour_of(character):
        yield figure("Armour", armour)


def _attributes(world: World, character: Character) -> Iterator[str]:
    rules = world.rules.characters
    for attribute, skills in rules.skills.items():
        score = score_of(rules, character, attribute)
        yield figure(key_name(attribute), score, _scores(character, skills))


def _scores(character: Character, keys: Iterable[str]) -> str:
    scores = character.scores
    return ", ".join(f"{key_name(key)} {scores[key]}" for key in keys if key in scores)


def _potentials(character: Character) -> Iterator[str]:
    for potential in character.potentials:
        defense = f" ({signed(potential.defense)} Passive Defense)" if potential.defense else ""
        yield f"{plain(potential.name)} {potential.level}{defense}"


def edit_buttons(character: Character, next_step: int | None = None) -> list[Button]:
    return [
        Button(
            f"Next: {step}" if n == next_step else step,
            "character-form",
            (character.id, n),
            primary=n == next_step,
        )
        for n, step in enumerate(STEPS)
    ]


def defense_buttons(blow: Blow) -> list[Button]:
    return [
        Button("Active Defense", "defend", (blow.id, 1), primary=True, disabled=bool(blow.exposed)),
        Button("Passive Defense", "defend", (blow.id, 0)),
        Button("Call it off", "call-off", (blow.id,)),
    ]


def character_list(game: Game, world: World) -> Card:
    def line(character: Character) -> str:
        player = game.members.get(character.player)
        active = " (active)" if player and player.id in character.used_by else ""
        played_by = mention(player) if player else "non-player"
        return f"{bold(character)} · {key_name(character.cult)} · {played_by}{active}"

    return Card(counted(len(world.characters), "character"), lines(*map(line, world.characters)))


def ware_line(ware: Ware) -> str:
    price = f"{ware.price:,} {key_name(ware.currency or '').title()}".rstrip()
    return f"{bold(ware)} · {price}{stats_of(ware.stats)}"


def price_list(world: World) -> Card:
    wares = sorted(world.wares, key=lambda ware: ware.name.casefold())
    text = lines(*map(ware_line, wares)) or "It is empty. A GM fills it with `/gm-add ware`."
    return Card("The price list", text)
