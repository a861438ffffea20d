"""A person who plays Dominant Species: Marine."""

from collections.abc import Callable
from typing import get_args

from scorelight_desktop.story.format import Animal, MarineSetup, Story, Terrain
from scorelight_desktop.story.person import Disagreement, Person
from scorelight_desktop.virtual.board import Board

_FOOD_CHAIN = get_args(Animal)
_TERRAINS = get_args(Terrain)
_FINAL_TILE = r"\A(\w+) .*\d done$"
_PAWNS = r"^Special pawns right\?"


class MarinePerson(Person):
    TITLE = "Marine"
    PROMPTS = {
        "card": "^Icons on new card",
        "extinction": "EXTINCTION",
        "survival": "SURVIVAL",
        "reseed": "^RESEED",
    }

    def __init__(self, board: Board, story: Story, watch: Callable[[], None]) -> None:
        self.setup: MarineSetup = story.setup
        super().__init__(board, story, sorted(self.setup.animals, key=_FOOD_CHAIN.index), watch)

    def seat_players(self) -> None:
        for animal in self.players:
            self.pick(animal.title())
        self.do("#")
        if self.setup.pairs:
            pair = next(pair for pair in self.setup.pairs if "reptiles" in pair)
            self.pick(f"Rept with {max(pair, key=_FOOD_CHAIN.index).title()[:4]}")
        elif len(self.players) == 4:
            self.pick("Four players")

    def step_gain(self, who: str, points: int) -> None:
        self._leave_final_scoring()
        super().step_gain(who, points)

    def step_tile(self, terrain: str, cubes: dict[str, int]) -> None:
        self._return_to_final_scoring()
        final = bool(self.sees(_FINAL_TILE))
        if final:
            self._go_to(_TERRAINS.index(terrain))
        else:
            self.do("5")
            self.pick(terrain.title())
        heaps = sorted({size for size in cubes.values() if size}, reverse=True)
        paying = len(self.expect(r"\A\w+((?: \d+)+)(?! done)")[1].split())
        for size in heaps:
            level = [who for who in cubes if cubes[who] == size]
            if paying > 0:  # heaps too small to be paid need no press
                self.do(*"5".join(self.key_of(who) for who in level))
            paying -= len(level)
        self.do("5" if final and not heaps else "#")
        if self.sees("#:Pay|^Scores stop"):
            raise Disagreement("the device refuses this")

    def step_card(self, icons: list[str]) -> None:
        if "asteroid" in icons:
            self.pick("Asteroid")
        events = [icon.title() for icon in icons if icon != "asteroid"]
        self.pick("Both" if len(events) > 1 else events[0] if events else "None")

    def step_no_card(self) -> None:
        self.pick("None")

    def step_bonus(self, who: str, count: int) -> None:
        self._leave_final_scoring()
        self.do("6", self.key_of(who))
        self.number(count)
        self.expect_accepted()

    def step_dominate(self, who: str, element: str, copies: int, tiles: int) -> None:
        self.do("8", self.key_of(who))
        self.pick(element.title())
        self.number(copies)
        self.number(tiles)
        self.expect_accepted()

    def step_retrieve(self, who: str) -> None:
        self.do("7", self.key_of(who))
        self.expect_accepted()

    def step_extinction(self) -> None:
        self.pick("Done")

    step_reseed = step_extinction

    def step_survival(self, vents: dict[str, tuple[int, int]]) -> None:
        most = max((cubes for cubes, _ in vents.values()), default=0)
        leaders = [who for who, (cubes, _) in vents.items() if cubes == most]
        if not most or len(leaders) > 1:
            self.pick("A tie")
        else:
            self.pick("One animal")
            self.do(self.key_of(leaders[0]))
            self.number(vents[leaders[0]][1])
            self.expect_accepted()

    def step_end_game(self) -> None:
        self.do("0", "4")
        self.pick("Events")
        self.pick("Final scoring")
        self.expect_accepted()

    def step_pawn(self, who: str, element: str, target: int) -> None:
        self._go_to_pawns()
        self.pick("Fix")
        self.pick(element.title())
        self.do(self.key_of(who))
        self.number(target)
        self.expect(_PAWNS, "the device refuses this")

    def step_finish(self) -> None:
        self._go_to_pawns()
        self.pick("Yes")

    def _leave_final_scoring(self) -> None:
        if self.sees(_FINAL_TILE):
            self.do("6")
            self.pick("Plus or minus")

    def _return_to_final_scoring(self) -> None:
        if self.sees("^#:(Score the tiles|Special pawns)|#:Go on"):
            self.do("#")

    def _terrain_now(self) -> int:
        name = self.expect(_FINAL_TILE, "the device is not at final scoring")[1].lower()
        return next(index for index, terrain in enumerate(_TERRAINS) if terrain.endswith(name))

    def _go_to(self, terrain: int) -> None:
        ahead = terrain - self._terrain_now()
        if 0 <= ahead <= 3:
            self.do(*"9" * ahead)
        else:
            self.do("6")
            self.pick("Go to a terrain")
            self.do(str(terrain + 1))

    def _go_to_pawns(self) -> None:
        self._return_to_final_scoring()
        if not self.sees(_PAWNS):
            self._go_to(len(_TERRAINS) - 1)
            self.do("9")
