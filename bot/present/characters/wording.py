"""What characters do."""

from bot.cards import lines
from bot.cards.text import bold, key_name, name, plain, signed, sum_of
from bot.present.wording import Topic, Weight, tells
from rules.base.refusal import counted
from rules.characters.blows import BlowCalledOff
from rules.characters.condition import Hurt, Succumbed, TrackMoved
from rules.characters.fighting import BlowAimed, BlowAnswered
from rules.characters.goods import GearMoved, MoneyMoved, WareListed
from rules.characters.making import CharacterEdited, CharacterMade, CharacterRetired
from rules.characters.rolls import ActionRolled, Roll


def _dice(roll: Roll) -> str:
    faces = " ".join(map(str, sorted(roll.faces, reverse=True))) or "no dice"
    spare = sum(term.value for term in roll.terms) - len(roll.faces)
    return f"↳ {sum_of(roll.terms)}: `{faces}`" + (f" and {spare} automatic" if spare > 0 else "")


def _tally(roll: Roll) -> str:
    botch = " · **Botch**" if roll.botched else ""
    return f"Successes {roll.successes} · Triggers {roll.triggers}{botch}"


def _outcome(roll: Roll) -> str:
    if roll.passed:
        return "succeeds"
    return "botches" if roll.botched else "fails"


@tells(Topic.CHARACTERS, Weight.LOG)
def action_rolled(event: ActionRolled) -> str:
    roll = event.roll
    skill = plain(roll.terms[1].label)
    told = f"{bold(event.character)} **{_outcome(roll)}** at {skill}, difficulty {roll.difficulty}."
    return lines(told, _tally(roll), _dice(roll))


@tells(Topic.CHARACTERS, Weight.NOTABLE)
def character_made(event: CharacterMade) -> str:
    return f"{bold(event.character)} entered the story."


@tells(Topic.CHARACTERS, Weight.LOG)
def character_edited(event: CharacterEdited) -> str:
    return f"Changed for {bold(event.character)}: {', '.join(map(key_name, event.fields))}."


@tells(Topic.CHARACTERS, Weight.DETAIL)
def character_retired(event: CharacterRetired) -> str:
    return f"{bold(event.character)} left the story."


@tells(Topic.CHARACTERS, Weight.LOG)
def hurt(event: Hurt) -> str:
    armour = f" less {event.armour} armour" if event.armour else ""
    flesh = counted(event.flesh_wounds, "Flesh Wound")
    trauma = f" and {event.trauma} Trauma" if event.trauma else ""
    return f"{bold(event.character)} takes {event.damage} damage{armour}: {flesh}{trauma}."


@tells(Topic.CHARACTERS, Weight.LOG)
def track_moved(event: TrackMoved) -> str:
    return f"{bold(event.character)}: {signed(event.change)} {key_name(event.track).title()}."


@tells(Topic.CHARACTERS, Weight.HEADLINE)
def succumbed(event: Succumbed) -> str:
    fate = "fell, past the Trauma maximum" if event.to == "trauma" else "became a Leperos"
    return f"{bold(event.character)} {fate}.\n↳ The rest is for a GM to say"


@tells(Topic.CHARACTERS, Weight.LOG)
def blow_aimed(event: BlowAimed) -> str:
    weapon = f" with {plain(event.weapon)}" if event.weapon else ""
    how = f"{key_name(event.skill)}, damage {event.damage}"
    choice = "chooses a defense"
    if event.exposed:
        choice = f"is {event.exposed}, and has only Passive Defense"
    return lines(
        f"{bold(event.attacker)} attacks {bold(event.defender)}{weapon} ({how}).",
        f"{name(event.defender)} {choice}. Nothing is rolled until they, or a GM, answer.",
    )


@tells(Topic.CHARACTERS, Weight.DETAIL)
def blow_answered(event: BlowAnswered) -> str:
    attack, defense = event.attack, event.defense
    told = f"{bold(event.attacker)} {'hits' if attack.passed else 'misses'} {bold(event.defender)}."
    if defense:
        tie = " · a tie goes to the defense" if 0 < defense.successes == attack.successes else ""
        answer = lines(f"Active Defense: Successes {defense.successes}{tie}", _dice(defense))
    else:
        answer = f"Passive Defense {attack.difficulty}"
    return lines(told, f"Attack: {_tally(attack)}", _dice(attack), answer)


@tells(Topic.CHARACTERS, Weight.LOG)
def blow_called_off(event: BlowCalledOff) -> str:
    return f"The attack of {bold(event.attacker)} on {name(event.defender)} is called off."


@tells(Topic.CHARACTERS, Weight.LOG)
def money_moved(event: MoneyMoved) -> str:
    money = f"{abs(event.amount):,} {key_name(event.currency).title()}"
    if event.to:
        return f"{bold(event.character)} gave {name(event.to)} {money}."
    return f"{bold(event.character)} {'gained' if event.amount > 0 else 'spent'} {money}."


@tells(Topic.CHARACTERS, Weight.LOG)
def gear_moved(event: GearMoved) -> str:
    count = f" ×{event.count}" if event.count > 1 else ""
    to = f" to {name(event.to)}" if event.to else ""
    return f"{bold(event.character)} {event.deed} {plain(event.item)}{count}{to}."


@tells(Topic.CHARACTERS, Weight.LOG)
def ware_listed(event: WareListed) -> str:
    return f"{bold(event.ware)} is on the price list."
