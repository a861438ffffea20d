"""The events that the device calls, and the card that starts them. Answers are on 5-9."""

from rules.marine.game import EXTINCTION, RESEED, SURVIVAL
from scorelight.marine.turns import pay_bonus
from scorelight.page import Go
from scorelight.screens.ask import choose_player, prompt_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Flow
    from scorelight.page import Page
    from scorelight.table import Table


def prompt(table: "Table", topic: str) -> "Flow":
    if topic == "reseed" and table.state.reseed_page:
        from scorelight.marine.reseed import walk

        return walk(table)
    return {"card": _card, "extinction": _extinction, "survival": _survival, "reseed": _reseed}[
        topic
    ](table)


def _event_page(table: "Table", title: list[str], answers: dict[str, str]) -> "Page":
    """As Marine has no turns to end, # is free to mean what 5 does."""
    if table.state.over:
        title[0] = "Last " + title[0]
    page = prompt_page(table, title, answers)
    page.keys += "#"
    return page


def _card(table: "Table") -> "Flow":
    answers = {"5": "None", "6": "Extinction", "7": "Survival", "8": "Both"}
    if not table.state.asteroid:
        answers["9"] = "Asteroid was taken"
    key = yield _event_page(table, ["Icons on new card?"], answers)
    if key == "9":
        table.enter("take_asteroid", 1)
    else:
        table.enter("deal", int(key in "68"), int(key in "78"))
    return None


def _extinction(table: "Table") -> "Flow":
    title = ["EXTINCTION: box", "all species with no", "element on their tile"]
    if (yield _event_page(table, title, {"5": "Done", "6": "Check a tile"})) == "6":
        from scorelight.marine.tile_check import check

        return Go(check)
    table.enter("end_event", EXTINCTION)
    return None


def _survival(table: "Table") -> "Flow":
    answers = {"5": "One animal has", "6": "A tie, or nobody"}
    if (yield _event_page(table, ["SURVIVAL: most", "species on vents?"], answers)) == "6":
        table.enter("end_event", SURVIVAL)
        table.remark = "Nobody holds the card"
        return None
    seat = yield from choose_player(table, ("Most on vents: who?",))
    rows = (
        table.names[seat] + " take the",
        "Survival card. On how",
        "many vent TILES are",
        "they?",
    )
    return (yield from pay_bonus(table, "survive", seat, rows))


def _reseed(table: "Table") -> "Flow":
    title = ["RESEED: round %d" % table.state.round, "is over"]
    if (yield _event_page(table, title, {"5": "Done", "6": "Show the 9 steps"})) == "6":
        table.enter("reseed_step", 1)
    else:
        table.enter("end_event", RESEED)
    return None
