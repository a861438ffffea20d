"""The device itself, as screens may use it. The app supplies one."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from scorelight.screens.game import Game
    from scorelight.screens.outline import Outline
    from scorelight.store.journal import Journal
    from scorelight.store.shelf import Shelf
    from scorelight.ui.page import Step


class Host:
    journal: "Journal"
    game: "Game | None" = None
    outline: "Outline | None" = None  # in its place, while it is put aside
    board_name: str
    strip_length: int
    default_percent: int  # of brightness
    drive_is_lent: bool
    archive_fault = ""  # why the archive cannot be used, once that is known

    if TYPE_CHECKING:

        def set_up(self, game: int, sheet: bytes = b"") -> "Step":
            """The first page of that game's set-up."""

        def rematch(self) -> "Step": ...

        def open_game(self) -> None:
            """Puts the journal's game on the table."""

        def put_game_aside(self) -> "Outline":
            """Frees it, and all pages but the top one. The scoreboard brings it back."""

        def make_room(self) -> None:
            """Before pages that share no code with those open."""

        def open_shelf(self, to_write: bool = True) -> "Generator[None, None, Shelf | None]":
            """In short steps. None if the archive cannot be used; `archive_fault` then says why."""

        def restart(self, lend_drive: bool = False) -> None: ...
