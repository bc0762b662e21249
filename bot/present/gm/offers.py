"""What a map lacks for play, what that stops, and what to do once it is imported."""

from collections.abc import Mapping, Sequence

from bot.cards import Button, Section, gm_taps, lines, sections, taps
from bot.cards.text import plain
from bot.locales import listed, tr, tr_plural, worded
from bot.model.game import Game
from rules.base.phrases import Phrase, phrase
from rules.computers.seats import FULL_TABLE
from rules.gm.importing import Imported
from rules.gm.readings import Basis, Reading
from rules.gm.readying import Lack

MADE_UP, AS_IT_IS = "made up", "as it is"
CORRECTS, ADDS = "corrects", "adds"

_SUBJECTS: Mapping[Lack, Phrase] = {
    "borders": phrase("Missing borders"),
    "terrain": phrase("Missing terrain"),
    "names": phrase("Missing names"),
    "peoples": phrase("Missing peoples"),
}
_LACKING: Mapping[Lack, Phrase] = {
    "terrain": phrase("**No terrain.** The land is all alike, and no home is better than another."),
    "names": phrase("**Missing names.** A region without one is known by its number."),
    "peoples": phrase("**No peoples.** The gods have no unplayed nations to trade with or win."),
}
_MADE_UP: Mapping[Lack, Phrase] = {
    "borders": phrase("**Borders** that join the whole map, and each nation's land."),
    "terrain": phrase("**Terrain** and features, by place and coast."),
    "names": phrase("**Names** for the numbered regions. Their numbers still find them."),
    "peoples": phrase("**Unplayed nations**, with ethoi and ruins. Most land is left to the gods."),
}


def offer_of(lack: Lack, *, is_taken: bool = False) -> Reading:
    options = {MADE_UP: tr("Made up for me"), AS_IT_IS: tr("Left as in the file")}
    taken = MADE_UP if is_taken else AS_IT_IS
    return Reading("rows", worded(_SUBJECTS[lack]), options, taken, Basis.PLAIN)


def offers_in(imported: Imported) -> list[Reading]:
    return [offer_of(lack, is_taken=lack in imported.made_up) for lack in imported.lacks]


def lacks_taken(answers: Mapping[tuple[str, str], str], before: frozenset[Lack]) -> frozenset[Lack]:
    """What was made up `before` is made up again, unless the GM says otherwise."""
    offers = {lack: offer_of(lack, is_taken=lack in before) for lack in _SUBJECTS}
    taken = {lack: answers.get(offer.key, offer.taken) for lack, offer in offers.items()}
    return frozenset(lack for lack in taken if taken[lack] == MADE_UP)


def every_offer_taken() -> dict[tuple[str, str], str]:
    return {offer_of(lack).key: MADE_UP for lack in _SUBJECTS}


def correction_guess(*, corrects: bool, is_sure: bool, has_rivals: bool) -> Reading:
    options = {
        CORRECTS: tr("A correction that begins the game anew"),
        ADDS: tr("An addition to what is there"),
    }
    basis = Basis.SAFE if is_sure else Basis.DOUBTFUL
    taken = CORRECTS if corrects else ADDS
    why = tr("nobody has acted yet")
    if has_rivals:
        why = tr("only the computer has acted, and it will take its turn again")
    return Reading("rows", tr("This file"), options, taken, basis, why)


def offer_sections(imported: Imported) -> list[Section]:
    lacks = imported.still_lacks
    lacking = [worded(_LACKING[lack]) for lack in lacks if lack != "borders"]
    advice = tr("**Make it ready to play** makes up all that is missing, and shows you first.")
    return sections(
        (tr("Borders are missing"), [_without_borders(imported)] if "borders" in lacks else []),
        (tr("What this map lacks"), lacking),
        (tr("Shall I fill it in?"), [advice] if lacks else []),
        (tr("Made up for this map"), [worded(_MADE_UP[lack]) for lack in imported.made_up]),
    )


def _without_borders(imported: Imported) -> str:
    if imported.lonely:
        names = [*map(plain, imported.names["lonely"])]
        if more := imported.lonely - len(names):
            names.append(tr_plural("{count} more", "{count} more", more))
        problem = tr_plural(
            "⚠️ **{count} region has no neighbour**: {regions}. "
            "No settlers, armies or preaching can cross to it or from it.",
            "⚠️ **{count} regions have no neighbour**: {regions}. "
            "No settlers, armies or preaching can cross to them or from them.",
            imported.lonely,
            regions=listed(names),
        )
    else:
        problem = tr(
            "⚠️ **The map is in {pieces} pieces**, with no border or sea link between them. "
            "No settlers, armies or preaching can cross from one to another.",
            pieces=imported.pieces,
        )
    return lines(
        problem,
        tr("- Import **a picture** of the map as `file`, with this sheet as `names`."),
        tr("- Or import **a second file** after this one, with a row for each border."),
        tr("- Or take **made-up borders**, which keep each nation in one piece."),
    )


def offer_buttons(imported: Imported, ticket: int) -> list[Button]:
    button = Button(tr("Make it ready to play"), gm_taps.TakeOffers(ticket), primary=True)
    return [button] if imported.still_lacks else []


def next_steps(game: Game) -> tuple[str, Sequence[Button]]:
    view = game.public
    gods = view.gods.where("retired", False)
    is_unplayed = any(not (god.id in view.computers or game.players_of(god)) for god in gods)
    spare = FULL_TABLE - len(gods) if view.week == 1 and view.rules.systems.has_map else 0
    text = lines(
        tr("Give each god of the file its player with `/gm seat hand`.") if is_unplayed else None,
        tr("New players type `/play` to create a god and choose its home."),
    )
    buttons = [Button(tr("See the map"), taps.ShowMap())]
    if spare > 0:
        rivals = min(spare, FULL_TABLE - 1)
        label = tr_plural("Add {count} computer rival", "Add {count} computer rivals", rivals)
        buttons.append(Button(label, gm_taps.AddRivals(rivals, len(view.computers))))
    return text, buttons
