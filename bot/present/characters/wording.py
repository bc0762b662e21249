"""What characters do."""

from bot.cards import lines
from bot.cards.text import bold, key_name, name, plain, signed, sum_of
from bot.locales import listed, tr, tr_plural, worded
from bot.present.wording import Topic, Weight, tells
from rules.base.phrases import Phrase, phrase
from rules.characters.blows import BlowCalledOff
from rules.characters.condition import Hurt, Succumbed, TrackMoved
from rules.characters.fighting import BlowAimed, BlowAnswered
from rules.characters.goods import GearMoved, MoneyMoved, WareListed
from rules.characters.making import CharacterEdited, CharacterMade, CharacterRetired
from rules.characters.rolls import ActionRolled, Roll

_GEAR_DEEDS = {
    "bought": phrase("{character} bought {item}."),
    "sold": phrase("{character} sold {item}."),
    "gave": phrase("{character} gave {item} to {to}."),
    "took up": phrase("{character} took up {item}."),
    "dropped": phrase("{character} dropped {item}."),
}
_EXPOSURES = {
    "surprised": phrase("{defender} is surprised, and has only Passive Defense."),
    "already engaged": phrase("{defender} is already engaged, and has only Passive Defense."),
}


def _dice(roll: Roll) -> str:
    faces = " ".join(map(str, sorted(roll.faces, reverse=True))) or tr("no dice")
    spare = sum(term.value for term in roll.terms) - len(roll.faces)
    if spare > 0:
        return tr(
            "↳ {terms}: {faces} and {spare} automatic",
            terms=sum_of(roll.terms),
            faces=f"`{faces}`",
            spare=spare,
        )
    return f"↳ {sum_of(roll.terms)}: `{faces}`"


def _tally(roll: Roll) -> str:
    if roll.botched:
        return tr(
            "Successes {successes} · Triggers {triggers} · **Botch**",
            successes=roll.successes,
            triggers=roll.triggers,
        )
    return tr(
        "Successes {successes} · Triggers {triggers}",
        successes=roll.successes,
        triggers=roll.triggers,
    )


def _outcome(roll: Roll) -> Phrase:
    if roll.passed:
        return phrase("{character} **succeeds** at {skill}, difficulty {difficulty}.")
    if roll.botched:
        return phrase("{character} **botches** at {skill}, difficulty {difficulty}.")
    return phrase("{character} **fails** at {skill}, difficulty {difficulty}.")


@tells(Topic.CHARACTERS, Weight.LOG)
def action_rolled(event: ActionRolled) -> str:
    roll = event.roll
    skill = plain(roll.terms[1].label)
    told = _outcome(roll).filled(
        character=bold(event.character), skill=skill, difficulty=roll.difficulty
    )
    return lines(worded(told), _tally(roll), _dice(roll))


@tells(Topic.CHARACTERS, Weight.NOTABLE)
def character_made(event: CharacterMade) -> str:
    return tr("{character} entered the story.", character=bold(event.character))


@tells(Topic.CHARACTERS, Weight.LOG)
def character_edited(event: CharacterEdited) -> str:
    return tr(
        "Changed for {character}: {fields}.",
        character=bold(event.character),
        fields=listed(map(key_name, event.fields), "commas"),
    )


@tells(Topic.CHARACTERS, Weight.DETAIL)
def character_retired(event: CharacterRetired) -> str:
    return tr("{character} left the story.", character=bold(event.character))


@tells(Topic.CHARACTERS, Weight.LOG)
def hurt(event: Hurt) -> str:
    harm = tr_plural("{count} Flesh Wound", "{count} Flesh Wounds", event.flesh_wounds)
    if event.trauma:
        harm = listed([harm, tr("{trauma} Trauma", trauma=event.trauma)])
    if event.armour:
        return tr(
            "{character} takes {damage} damage less {armour} armour: {harm}.",
            character=bold(event.character),
            damage=event.damage,
            armour=event.armour,
            harm=harm,
        )
    return tr(
        "{character} takes {damage} damage: {harm}.",
        character=bold(event.character),
        damage=event.damage,
        harm=harm,
    )


@tells(Topic.CHARACTERS, Weight.LOG)
def track_moved(event: TrackMoved) -> str:
    return f"{bold(event.character)}: {signed(event.change)} {key_name(event.track)}."


@tells(Topic.CHARACTERS, Weight.HEADLINE)
def succumbed(event: Succumbed) -> str:
    if event.to == "trauma":
        told = tr("{character} fell, past the Trauma maximum.", character=bold(event.character))
    else:
        told = tr("{character} became a Leperos.", character=bold(event.character))
    return lines(told, tr("↳ The rest is for a GM to say"))


@tells(Topic.CHARACTERS, Weight.LOG)
def blow_aimed(event: BlowAimed) -> str:
    if event.weapon:
        told = tr(
            "{attacker} attacks {defender} with {weapon} ({skill}, damage {damage}).",
            attacker=bold(event.attacker),
            defender=bold(event.defender),
            weapon=plain(event.weapon),
            skill=key_name(event.skill),
            damage=event.damage,
        )
    else:
        told = tr(
            "{attacker} attacks {defender} ({skill}, damage {damage}).",
            attacker=bold(event.attacker),
            defender=bold(event.defender),
            skill=key_name(event.skill),
            damage=event.damage,
        )
    choice = _EXPOSURES[event.exposed] if event.exposed else phrase("{defender} chooses a defense.")
    wait = tr("Nothing is rolled until they, or a GM, answer.")
    return lines(told, listed([choice.filled(defender=name(event.defender)), wait], "sentences"))


@tells(Topic.CHARACTERS, Weight.DETAIL)
def blow_answered(event: BlowAnswered) -> str:
    attack, defense = event.attack, event.defense
    if attack.passed:
        told = tr(
            "{attacker} hits {defender}.",
            attacker=bold(event.attacker),
            defender=bold(event.defender),
        )
    else:
        told = tr(
            "{attacker} misses {defender}.",
            attacker=bold(event.attacker),
            defender=bold(event.defender),
        )
    if not defense:
        answer = tr("Passive Defense {difficulty}", difficulty=attack.difficulty)
    elif 0 < defense.successes == attack.successes:
        answer = tr(
            "Active Defense: Successes {successes} · a tie goes to the defense",
            successes=defense.successes,
        )
    else:
        answer = tr("Active Defense: Successes {successes}", successes=defense.successes)
    return lines(
        told,
        tr("Attack: {tally}", tally=_tally(attack)),
        _dice(attack),
        answer,
        _dice(defense) if defense else None,
    )


@tells(Topic.CHARACTERS, Weight.LOG)
def blow_called_off(event: BlowCalledOff) -> str:
    return tr(
        "The attack of {attacker} on {defender} is called off.",
        attacker=bold(event.attacker),
        defender=name(event.defender),
    )


@tells(Topic.CHARACTERS, Weight.LOG)
def money_moved(event: MoneyMoved) -> str:
    amount, currency = abs(event.amount), key_name(event.currency)
    if event.to:
        return tr(
            "{character} gave {to} {amount} {currency}.",
            character=bold(event.character),
            to=name(event.to),
            amount=amount,
            currency=currency,
        )
    if event.amount > 0:
        return tr(
            "{character} gained {amount} {currency}.",
            character=bold(event.character),
            amount=amount,
            currency=currency,
        )
    return tr(
        "{character} spent {amount} {currency}.",
        character=bold(event.character),
        amount=amount,
        currency=currency,
    )


@tells(Topic.CHARACTERS, Weight.LOG)
def gear_moved(event: GearMoved) -> str:
    item = plain(event.item) + (f" ×{event.count}" if event.count > 1 else "")
    to = name(event.to) if event.to else ""
    return worded(_GEAR_DEEDS[event.deed].filled(character=bold(event.character), item=item, to=to))


@tells(Topic.CHARACTERS, Weight.LOG)
def ware_listed(event: WareListed) -> str:
    return tr("{ware} is on the price list.", ware=bold(event.ware))
