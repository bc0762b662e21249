"""A character's sheet."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from bot.cards import Button, Card, lines, sections, taps
from bot.cards.text import (
    bold,
    figure,
    key_name,
    mention,
    name,
    plain,
    signed,
    sum_of,
)
from bot.locales import listed, tr, tr_plural, worded
from bot.model.game import Game
from bot.present.relics.sheets import held_relics
from rules.base.phrases import phrase
from rules.characters import sheet
from rules.characters.sheet import Track, score_of, tracks_of
from rules.view import View
from rules.world import Blow, Character, Ware
from rules.world.characters import Stats

_STEPS = (phrase("Basics"), phrase("Attributes"), phrase("Skills"), phrase("Backgrounds"))
_MOST_BOXES = 30


def unanswered_attacks(view: View) -> Card | None:
    """Those on non-player characters, which only a GM can answer."""
    told, buttons = [], []
    for blow in view.blows:
        attacker, defender = view.characters[blow.attacker], view.characters[blow.defender]
        if defender.player is None:
            told.append(
                tr(
                    "{attacker} attacks {defender}, who must choose a defense.",
                    attacker=name(attacker),
                    defender=bold(defender),
                )
            )
            label = tr("Defend {defender}", defender=defender.name)
            buttons.append(Button(label, taps.ShowBlow(blow.id), primary=True))
    return Card(tr("Attacks"), lines(*told), buttons=buttons) if told else None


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


def condition(view: View, character: Character, *, working: bool = False) -> Iterator[str]:
    rules = view.rules.characters
    tracks = tracks_of(rules, character)
    yield _track(tr("Ego"), sheet.ego_left(rules, character), tracks.ego, working=working)
    yield _track(tr("Spore"), character.spores, tracks.spore, working=working)
    yield _track(tr("Flesh Wounds"), character.flesh_wounds, tracks.flesh_wounds, working=working)
    yield _track(tr("Trauma"), character.trauma, tracks.trauma, working=working)
    if character.trauma:
        yield tr_plural(
            "Trauma takes {count} die from every roll.",
            "Trauma takes {count} dice from every roll.",
            character.trauma,
        )
    if sheet.is_dead(rules, character):
        yield tr("**Dead**: past the Trauma maximum.")
    if sheet.is_leperos(rules, character):
        yield tr("**Leperos**: past the spore maximum.")


def condition_card(view: View, character: Character) -> Card:
    return Card(sections=sections((name(character), condition(view, character))))


def stats_of(stats: Stats) -> str:
    known = (
        (phrase("damage {value}"), stats.damage),
        (phrase("distance {value}"), stats.distance),
        (phrase("armour {value}"), stats.armour),
        (phrase("Passive Defense {value}"), stats.defense),
    )
    told = [label.filled(value=plain(str(value))) for label, value in known if value]
    return f" ({listed(told, 'commas')})" if told else ""


def possessions(view: View, character: Character) -> Iterator[str]:
    rules = view.rules.characters
    cult = rules.cults[character.cult]
    resources = score_of(rules, character, "resources")
    start = tr(
        "(rank {rank} + Resources {resources}) × {factor}",
        rank=character.rank,
        resources=resources,
        factor=cult.factor,
    )
    for currency, amount in {cult.currency: 0, **character.purse}.items():
        how = start if character.untouched and currency == cult.currency else ""
        yield figure(key_name(currency), f"{amount:,}", how)
    for item in character.gear:
        count = f" ×{item.count}" if item.count > 1 else ""
        yield f"{plain(item.name)}{count}{stats_of(item.stats)}"


def goods_card(view: View, character: Character) -> Card:
    return Card(sections=sections((name(character), possessions(view, character))))


def character_sheet(game: Game | None, view: View, character: Character) -> Card:
    character = view.current(character)
    text = lines(*_introduction(game, view, character))
    buttons = [Button(tr("Roll"), taps.Roll(character.id), primary=True), *edit_buttons(character)]
    if blows := view.blows.where("defender", character.id):
        attacker = view.characters[blows[0].attacker]
        text = lines(
            text, tr("**{attacker} attacks, and awaits a defense.**", attacker=name(attacker))
        )
        buttons = [*defense_buttons(blows[0]), *buttons]
    parts = sections(
        (tr("Condition"), [*condition(view, character, working=True), *_defenses(view, character)]),
        (tr("Attributes and skills"), _attributes(view, character)),
        (tr("Backgrounds"), [_scores(character, view.rules.characters.backgrounds)]),
        (tr("Potentials"), _potentials(character)),
        (tr("Money and gear"), possessions(view, character)),
        (tr("Relics"), _relics(view, character)),
    )
    return Card(name(character), text, parts, buttons)


def _introduction(game: Game | None, view: View, character: Character) -> Iterator[str]:
    origin = (
        key_name(character.cult),
        tr("rank {rank}", rank=character.rank),
        plain(character.culture),
        plain(character.concept),
    )
    yield " · ".join(filter(None, origin))
    if game:
        player = game.members.get(character.player)
        yield (
            tr("Played by {player}", player=mention(player))
            if player
            else tr("A non-player character")
        )
    for leader in view.leaders.where("character", character.id):
        if not leader.dead:
            yield tr("A leader of {nation}", nation=bold(view.nations[leader.nation]))


def _relics(view: View, character: Character) -> Iterator[str]:
    for leader in view.leaders.where("character", character.id):
        yield from held_relics(view, leader)


def _defenses(view: View, character: Character) -> Iterator[str]:
    rules = view.rules.characters
    how = sum_of(sheet.defense_terms(rules, character))
    yield figure(tr("Passive Defense"), sheet.passive_defense(rules, character), how)
    if armour := sheet.armour_of(character):
        yield figure(tr("Armour"), armour)


def _attributes(view: View, character: Character) -> Iterator[str]:
    rules = view.rules.characters
    for attribute, skills in rules.skills.items():
        score = score_of(rules, character, attribute)
        yield figure(key_name(attribute), score, _scores(character, skills))


def _scores(character: Character, keys: Iterable[str]) -> str:
    scores = character.scores
    return ", ".join(f"{key_name(key)} {scores[key]}" for key in keys if key in scores)


def _potentials(character: Character) -> Iterator[str]:
    for potential in character.potentials:
        if potential.defense:
            yield tr(
                "{potential} {level} ({defense} Passive Defense)",
                potential=plain(potential.name),
                level=potential.level,
                defense=signed(potential.defense),
            )
        else:
            yield f"{plain(potential.name)} {potential.level}"


def edit_buttons(character: Character, next_step: int | None = None) -> list[Button]:
    return [
        Button(
            tr("Next: {step}", step=step) if n == next_step else worded(step),
            taps.CharacterStep(character.id, n),
            primary=n == next_step,
        )
        for n, step in enumerate(_STEPS)
    ]


def defense_buttons(blow: Blow) -> list[Button]:
    return [
        Button(
            tr("Active Defense"),
            taps.Defend(blow.id, active=True),
            primary=True,
            disabled=bool(blow.exposed),
        ),
        Button(tr("Passive Defense"), taps.Defend(blow.id, active=False)),
        Button(tr("Call it off"), taps.CallOff(blow.id)),
    ]


def character_list(game: Game, view: View) -> Card:
    def line(character: Character) -> str:
        player = game.members.get(character.player)
        played_by = mention(player) if player else tr("non-player")
        if player and player.id in character.used_by:
            played_by = tr("{player} (active)", player=played_by)
        return f"{bold(character)} · {key_name(character.cult)} · {played_by}"

    return Card(
        tr_plural("{count} character", "{count} characters", len(view.characters)),
        lines(*map(line, view.characters)),
    )


def ware_line(ware: Ware) -> str:
    price = f"{ware.price:,} {key_name(ware.currency or '')}".rstrip()
    return f"{bold(ware)} · {price}{stats_of(ware.stats)}"


def price_list(view: View) -> Card:
    wares = sorted(view.wares, key=lambda ware: ware.name.casefold())
    text = lines(*map(ware_line, wares)) or tr("It is empty. A GM fills it with `/gm-add ware`.")
    return Card(tr("The price list"), text)
