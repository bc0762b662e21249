"""What everybody may know. A table or a field is a secret until it is named here."""

from collections.abc import Mapping
from functools import cache

from msgspec import NODEFAULT
from msgspec.structs import fields, replace

from rules.world import (
    Application,
    Blow,
    Border,
    Character,
    Computer,
    Condition,
    Creation,
    Ethos,
    God,
    Group,
    Leader,
    Nation,
    Offer,
    Omen,
    Pantheon,
    Peril,
    Petition,
    Region,
    Relic,
    Renown,
    Route,
    Ruin,
    Shape,
    Table,
    Treaty,
    Undertaking,
    Ware,
    Wild,
)
from rules.world.campaign import Campaign, Seat
from rules.world.table import R, Row
from rules.world.war import Sway

_DECLARED: Mapping[type[Row], str] = {
    Campaign: (
        "week preset house_rules final_week winning_glory ended next_auction holy_see "
        "by_approval most_players stand_in_after drawn age age_began"
    ),
    Seat: "god",
    Region: "name terrain features monolith monolith_god",
    Border: "low high sea",
    Pantheon: "name",
    God: (
        "name born domain peoples_created ready pantheon ethos last_founding missed "
        "retired absent domains rank made best_income fought sanctuary standing"
    ),
    Nation: (
        "name capital language ruler advancements charted dogma policy capital_moved "
        "steward aggressed siege temperament grudges colour"
    ),
    Group: (
        "people species nation patron lifestyle regional social improvements adjustments "
        "military swell spirit gathered upkeep plan training "
        "alienation swell_kept blessing next_blessing ethos proselytize conviction unbelief "
        "strayed_from ceded agitator"
    ),
    Shape: "outlines",
    Route: "proposer partner open",
    Sway: "nation target successes",
    Petition: "god name pantheon invited agreed",
    Ethos: "name world_view ideals tradition founded parent zealous",
    Leader: (
        "name nation place combat charisma diplomacy loyalty language ethos wounded_until "
        "captor ransom dead beatified character"
    ),
    Relic: "name power bonus ethos language damaged state holder vault",
    Ruin: "name region",
    Character: (
        "name player cult culture concept rank scores leanings potentials gear purse cover "
        "ego_spent spores flesh_wounds trauma used_by untouched"
    ),
    Ware: "name price currency stats",
    Blow: "attacker defender skill modifier damage exposed ego",
    Offer: "giver taker until give want treaty weeks private",
    Treaty: "low high kind until",
    Condition: "name target stat amount until source",
    Application: "member name domain",
    Wild: "outlines",
    Computer: "style level stand_in until played grudges",
    Creation: "name god kind power born region body slain banned_in",
    Omen: "miracle target week signed_by",
    Peril: "name card region week blows strength camp nation",
    Renown: "laurels best marks sagas late refuge",
    Undertaking: "nation wonder region effort paid",
}
PUBLIC: Mapping[type[Row], frozenset[str]] = {
    kind: frozenset(["id", *names.split()]) for kind, names in _DECLARED.items()
}
_WHOLLY_PUBLIC = {kind for kind, names in PUBLIC.items() if names == set(kind.__struct_fields__)}


def public_part(table: Table[R]) -> Table[R]:
    """The table with every secret field at its default. A secret table is empty."""
    if table.kind is Offer and (private := table.where("private", True)):
        return table.changed(remove=[offer.id for offer in private])
    if table.kind in _WHOLLY_PUBLIC:
        return table
    if table.kind not in PUBLIC:
        return Table(table.kind)
    return table.derive(_stripped)


def _stripped(table: Table[R]) -> Table[R]:
    blanks = _blanks(table.kind, PUBLIC[table.kind])
    return Table(table.kind, [replace(row, **blanks) for row in table])


@cache
def _blanks(kind: type[Row], public: frozenset[str]) -> Mapping[str, object]:
    secrets = (field for field in fields(kind) if field.name not in public)
    return {
        field.name: field.default if field.default_factory is NODEFAULT else field.default_factory()
        for field in secrets
    }
