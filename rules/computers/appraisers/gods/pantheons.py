"""Forming, joining and leaving pantheons."""

from collections.abc import Iterator

from rules.base.lookalikes import fold
from rules.base.phrases import phrase
from rules.computers import worth
from rules.computers.ideas import Idea, appraises
from rules.computers.outlook import Outlook
from rules.dealings.treaties import are_allies
from rules.geography.naming import coin_name
from rules.gods.pantheons import answer_petition, awaited_by, leave_pantheon, revere, seek_pantheon
from rules.world import God
from rules.world.orders import Cost
from rules.world.table import id_of

_A_FELLOWSHIP = 1.0


def _is_friend(outlook: Outlook, god: God) -> bool:
    nation = id_of(outlook.view.nation_of(god))
    if not (nation and outlook.groups):
        return False
    return outlook.is_partner(nation) and not outlook.grudge(nation)


@appraises(answer_petition, stage="answers", landless=True)
def petitions(outlook: Outlook) -> Iterator[Idea]:
    view, god = outlook.view, outlook.god
    for petition in view.petitions:
        if god.id not in {each.id for each in awaited_by(view, petition)}:
            continue
        asker = view.gods[petition.god]
        price = outlook.rules.gods.pantheon_ap
        can_join = god.id not in petition.invited or (god.pantheon is None and god.ap >= price)
        agree = can_join and _is_friend(outlook, asker) and asker.ap >= price
        if agree:
            what = phrase("Agree to {pantheon}", pantheon=petition.name)
            why = phrase("{god} is a partner", god=asker.name)
        else:
            what = phrase("Refuse {pantheon}", pantheon=petition.name)
            why = phrase("it takes a treaty, and AP to spare")
        yield Idea(
            "friendship", 1, what, why, [answer_petition.move(god, petition.id, agree)], bold=True
        )


@appraises(seek_pantheon, leave_pantheon, revere, stage="divine")
def fellowship(outlook: Outlook) -> Iterator[Idea]:
    view, god = outlook.view, outlook.god
    if god.pantheon:
        yield from _within_pantheon(outlook)
        return
    for other in outlook.neighbours if not view.petitions.where("god", god.id) else ():
        ally = view.gods.get(other.ruler)
        if (
            ally
            and not ally.pantheon
            and are_allies(view, outlook.nation.id, other.id)
            and outlook.may_ask(other.id)
        ):
            taken = {fold(word) for each in view.pantheons for word in each.name.split()}
            name = f"The Court of {coin_name(outlook.dice, taken)}"
            move, cost = (
                seek_pantheon.move(god, name, [ally]),
                Cost(ap=outlook.rules.gods.pantheon_ap),
            )
            what = phrase("Ask {god} to form {pantheon}", god=ally.name, pantheon=name)
            why = phrase("{god} is a partner", god=ally.name)
            yield Idea(
                "friendship", _A_FELLOWSHIP, what, why, [move], cost, [seek_pantheon], bold=True
            )


def _within_pantheon(outlook: Outlook) -> Iterator[Idea]:
    view, god = outlook.view, outlook.god
    nations = [id_of(view.nation_of(member)) for member in view.gods_of(god.pantheon)]
    if any(nation and outlook.is_enemy(nation) for nation in nations):
        what = phrase("Leave the pantheon")
        why = phrase("one of its gods has wronged you")
        yield Idea("friendship", 1, what, why, [leave_pantheon.move(god)], bold=True)
        return
    for group in outlook.groups:
        if group.patron == god.pantheon and (faith := outlook.stat(group, "faith")):
            gain = faith * outlook.stat(group, "population") * worth.of_devotion(outlook) / 2
            what = phrase("Reclaim the worship of {region}", region=outlook.name(group))
            why = phrase("shared worship brings you less Belief")
            yield Idea(
                "faith", gain, what, why, [revere.move(god, outlook.region(group))], bold=True
            )
