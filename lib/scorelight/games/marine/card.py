"""The prompt after an Evolution: the icons on the card that is newly dealt."""

from rules.marine.game import Marine
from scorelight.ui.choice import Choice, prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.games.marine.board import MarineBoard
    from scorelight.ui.page import Step

_ICONS = ("No event", "Extinction", "Survival", "Both")


def card(game: "MarineBoard") -> Choice:
    def dealt(icons: int, *before: int) -> "Step":
        return game.enter(*(before + (Marine.deal(icons & 1, icons >> 1),)))

    def asteroid() -> "Step":
        """It takes a second answer, as it ends the game."""
        page = Choice("Asteroid: the last round!", "If it was taken, what does the new card show?")
        return page.each(_ICONS, lambda icons: dealt(icons, Marine.take_asteroid(1)), 5)

    page = prompt("Icons on the new card?").each(_ICONS, dealt, 5)
    return page if game.state.asteroid else page.add("9", "Asteroid", asteroid)
