"""The ways to change each kind of earlier entry in SETI."""

from scorelight.games.seti import names
from scorelight.screens.edits import Editor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.seti.board import SetiBoard
    from scorelight.ui.page import Then


def edits(game: "SetiBoard", index: int) -> "list[tuple[str, Then]]":
    editor = Editor(game, index)
    name = editor.name
    if name == "gain":
        return editor.of_a_gain()
    if name == "trace":
        return [editor.choice(1, "space", names.SPACES), editor.player()]
    if name in ("pass_turn", "send_message"):
        return [editor.player()]
    if name in ("count", "give_solvay"):
        return [("Change an answer", game.amend)]
    if name == "name_species":
        from scorelight.games.seti.corrections import species

        return [("Change the species", lambda: species(game))]
    if name.endswith("reminder") or name == "remind":
        from scorelight.games.seti.futurespan import reminder

        return [("Set it again", lambda: reminder(game))]
    if name.startswith("set_") or name in ("drop_message", "review", "turn_of", "turn_ended_after"):
        return [("Set something by hand", game.corrections)]
    return []
