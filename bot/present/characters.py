"""A character's sheet."""

from bot.game import Game
from bot.present.cards import Button, Card, lines, sections
from bot.present.text import bold, figure, key_name, mention, name, plain, signed, sum_of
from rules.characters import sheet
from rules.characters.sheet import Track, score_of, tracks_of
from rules.refusal import counted
from rules.world import Blow, Character, World
from rules.world.characters import Stats

_MOST_BOXES = 30


def _boxes(filled: int, most: int) -> str:
    return (
        "■" * min(filled, most)
        + "□" * min(most - filled, _MOST_BOXES)
        + "✖" * min(filled - most, 3)
    )


def _track(label: str, filled: int, track: Track, *, working: bool) -> str:
    how = f"{track.times} × ({sum_of(track.terms)})" if track.times > 1 else sum_of(track.terms)
    return f"**{label} {filled}/{track.most}** {_boxes(filled, track.most)}" + (
        f"\n↳ {how}" if working else ""
    )


def condition(world: World, character: Character, *, working: bool = False) -> list[str | None]:
    rules = world.rules.characters
    tracks = tracks_of(rules, character)
    return [
        _track("Ego", sheet.ego_left(rules, character), tracks.ego, working=working),
        _track("Spore", character.spores, tracks.spore, working=working),
        _track("Flesh Wounds", character.flesh_wounds, tracks.flesh_wounds, working=working),
        _track("Trauma", character.trauma, tracks.trauma, working=working),
        f"Trauma takes {counted(character.trauma, 'die', 'dice')} from every roll."
        if character.trauma
        else None,
        "**Dead**: past the Trauma maximum." if sheet.is_dead(rules, character) else None,
        "**Leperos**: past the spore maximum." if sheet.is_leperos(rules, character) else None,
    ]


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


def possessions(world: World, character: Character) -> list[str]:
    rules = world.rules.characters
    cult, resources = rules.cults[character.cult], score_of(rules, character, "resources")
    start = f"began with (rank {character.rank} + Resources {resources}) × {cult.factor:,}"
    return [
        *(
            figure(
                key_name(currency).title(),
                f"{amount:,}",
                start if currency == cult.currency else "",
            )
            for currency, amount in {cult.currency: 0, **character.purse}.items()
        ),
        *(
            f"{plain(i.name)}{f' ×{i.count}' if i.count > 1 else ''}{stats_of(i.stats)}"
            for i in character.gear
        ),
    ]


def goods_card(world: World, character: Character) -> Card:
    return Card(sections=sections((name(character), possessions(world, character))))


def character_sheet(game: Game, world: World, character: Character) -> Card:
    rules, character = world.rules.characters, world.current(character)

    def scored(keys: tuple[str, ...]) -> str:
        return ", ".join(
            f"{key_name(key)} {character.scores[key]}" for key in keys if key in character.scores
        )

    player = game.members.get(character.player)
    leaders = [
        leader for leader in world.leaders.where("character", character.id) if not leader.dead
    ]
    origin = (
        key_name(character.cult),
        f"rank {character.rank}",
        plain(character.culture),
        plain(character.concept),
    )
    defense = figure(
        "Passive Defense",
        sheet.passive_defense(rules, character),
        sum_of(sheet.defense_terms(rules, character)),
    )
    armour = figure("Armour", sheet.armour_of(character)) if sheet.armour_of(character) else None
    blows = world.blows.where("defender", character.id)
    return Card(
        name(character),
        lines(
            " · ".join(filter(None, origin)),
            f"Played by {mention(player)}" if player else "A non-player character",
            *(f"A leader of {bold(world.nations[leader.nation])}" for leader in leaders),
            *(
                f"**{name(world.characters[blow.attacker])} attacks, and awaits a defense.**"
                for blow in blows[:1]
            ),
        ),
        sections(
            ("Condition", [*condition(world, character, working=True), defense, armour]),
            (
                "Attributes and skills",
                (
                    figure(key_name(a), score_of(rules, character, a), scored(s))
                    for a, s in rules.skills.items()
                ),
            ),
            ("Backgrounds", [scored(rules.backgrounds)]),
            (
                "Potentials",
                (
                    f"{plain(p.name)} {p.level}"
                    + (f" ({signed(p.defense)} Passive Defense)" if p.defense else "")
                    for p in character.potentials
                ),
            ),
            ("Money and gear", possessions(world, character)),
        ),
        defense_buttons(blows[0]) if blows else edit_buttons(character),
    )


STEPS = ("Basics", "Attributes", "Skills", "Backgrounds")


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
        return f"{bold(character)} · {key_name(character.cult)} · {mention(player) if player else 'non-player'}{active}"

    return Card(counted(len(world.characters), "character"), lines(*map(line, world.characters)))


def price_list(world: World) -> Card:
    wares = sorted(world.wares, key=lambda ware: ware.name.casefold())
    rows = (
        f"{bold(w)} · {w.price:,} {key_name(w.currency or '')}".rstrip() + stats_of(w.stats)
        for w in wares
    )
    return Card("The price list", lines(*rows) or "It is empty. A GM fills it with `/gm-add ware`.")
