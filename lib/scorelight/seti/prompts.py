"""What the device asks when a turn is over. Answers are on 5-9, but for whose turn it was."""

from rules.seti import printed
from rules.seti.aliens import EXERTIANS, GLYPHIDS, OTHER_SPECIES
from rules.seti.milestones import SECOND_EXERTIAN
from rules.seti.turn_end import TOPICS
from scorelight.screens.ask import choose_player, prompt_page
from scorelight.seti.words import SIDES, SPECIES, TRACES, tile_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.seti.game import Seti
    from scorelight.contract import Flow
    from scorelight.table import Table


def prompt(table: "Table", topic: str, seat: int, value: int) -> "Flow":
    if topic == "whose":
        return _whose(table)
    if topic == "gold":
        return _gold(table, seat, value)
    if topic == "neutral":
        return _neutral(table, value)
    if topic == "species":
        return _species(table, value)
    if topic == "reward":
        return _reward(table, seat)
    return _heed(table, seat, TOPICS.index(topic))


def _whose(table: "Table") -> "Flow":
    table.enter(
        "turn_of", (yield from choose_player(table, ("Whose turn was it?",), "Different turns"))
    )
    return None


def _gold(table: "Table", seat: int, value: int) -> "Flow":
    gold = table.state.gold
    tiles = gold.open_to(seat)
    answers = {str(5 + tile): tile_name(gold.sides, tile) for tile in tiles}
    page = prompt_page(
        table, ("%s reached %d:" % (table.names[seat], value), "mark a gold tile"), answers
    )
    table.enter("mark_gold", seat, int((yield page)) - 5)
    return None


def _neutral(table: "Table", value: int) -> "Flow":
    aliens = table.state.aliens
    target = aliens.next_empty()
    boxes = [
        "[x]" if full else "[*]" if space == target else "[ ]"
        for space, full in enumerate(aliens.spaces)
    ]
    title = (
        "Neutral marker on %d" % value,
        "goes to %s %s" % (SIDES[target // 3].lower(), TRACES[target % 3]),
        "L%s R%s" % ("".join(boxes[:3]), "".join(boxes[3:])),
    )
    if (yield prompt_page(table, title, {"5": "Done", "6": "That is full"})) == "5":
        table.enter("move_neutral", target)
    else:
        table.enter("set_space", target, 1)
    return None


def _species(table: "Table", side: int) -> "Flow":
    known = table.state.aliens.species
    answers = {
        str(4 + each): SPECIES[each] for each in range(EXERTIANS, GLYPHIDS + 1) if each not in known
    }
    answers[str(4 + OTHER_SPECIES)] = SPECIES[OTHER_SPECIES]
    page = prompt_page(table, ("%s species found!" % SIDES[side],), answers)
    table.enter("name_species", side, int((yield page)) - 4)
    return None


def _reward(table: "Table", seat: int) -> "Flow":
    game: Seti = table.state
    answers = {}
    if game.aliens.reward_is_left(1):
        answers["5"] = "The %d points" % printed.CENTAURIAN_POINTS
    if game.aliens.reward_is_left(0):
        answers["6"] = "Another reward"
    key = yield prompt_page(table, (table.names[seat] + " takes a", "Centaurian reward:"), answers)
    table.enter("take_reward", seat, int(key == "5"))
    return None


def _heed(table: "Table", seat: int, kind: int) -> "Flow":
    if kind > SECOND_EXERTIAN:
        title = [table.names[seat] + "'s Centaurian", "message has arrived"]
    else:
        title = [table.names[seat] + " may play an", "Exertian card"]
        title += ["for 1 credit"] if kind == SECOND_EXERTIAN else []
    yield prompt_page(table, title, {"5": "Done"})
    table.enter("heed", seat, kind)
    return None
