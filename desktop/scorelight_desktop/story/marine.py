"""A person who enters a game of Marine. They compare heaps by eye; the device breaks ties."""

from collections.abc import Callable
from typing import get_args

from scorelight_desktop.story.format import Animal, MarineSetup, Step, Story, Terrain
from scorelight_desktop.story.person import Person
from scorelight_desktop.virtual.board import Board

_ICONS = ("No event", "Extinction", "Survival", "Both")
_TERRAINS = [name.title() for name in get_args(Terrain)]


class MarinePerson(Person):
    PROMPTS = {
        "card": "^Icons on the new card",
        "extinction": "Extinction$",
        "survival": "^(Last )?Survival$",
        "reseed": "^Reseed$",
    }

    def __init__(self, board: Board, story: Story, watch: Callable[[], None]) -> None:
        self.setup: MarineSetup = story.setup
        self._next_steps = [*story.steps, ("finish",)]
        super().__init__(
            board, story, [each for each in get_args(Animal) if each in self.setup.animals], watch
        )

    def choose_game(self) -> None:
        self.pick("Marine")
        for animal in self.players:
            self.pick(animal.title())
        self.do("#")
        if len(self.players) == 4:
            pair = next((pair for pair in self.setup.pairs or () if "reptiles" in pair), ())
            partner = [animal.title() for animal in pair if animal != "reptiles"]
            self.pick(f"Reptiles + {partner[0]}" if partner else "Four players")

    def take(self, step: Step) -> None:
        del self._next_steps[0]
        super().take(step)

    def leave_form(self) -> None:
        if self._terrain():
            self.do("6")
            self.pick("Points, redo")
        super().leave_form()

    def step_tile(self, terrain: str, heaps: dict[str, int]) -> None:
        self.go_on()
        if self.screen.cells:
            self.do("5")
            self.pick(terrain.title())
            if self._rank(heaps):
                self.do("#")
            else:
                self.do("#", "7")
            return
        if not any(heaps.values()):  # it pays nobody, so it needs no press
            return
        wanted = _TERRAINS.index(terrain.title())
        if not self._terrain() or not 0 <= wanted - _TERRAINS.index(self._terrain()) <= 2:
            self.do("6", *"1" * bool(self._terrain()))
            self.pick(terrain.title())
        while self._terrain() != terrain.title():
            self.do("9")
        self._rank(heaps)
        following = self._next_steps[0]
        is_last = following[0] == "tile" and _TERRAINS.index(following[1].title()) > wanted
        self.do("9" if is_last or following[0] in ("pawn", "finish") else "#")

    def step_card(self, icons: list[str]) -> None:
        if "asteroid" in icons:
            self.pick("Asteroid")
        self.pick(_ICONS[("extinction" in icons) + 2 * ("survival" in icons)])

    def step_no_card(self) -> None:
        self.step_card([])

    def step_bonus(self, who: str, count: int) -> None:
        self._action("6")
        self.do(self.key_of(who))
        self._count(count)

    def step_dominate(self, who: str, element: str, copies: int, tiles: int) -> None:
        self._action("8")
        self.do(self.key_of(who))
        self.pick(element.title())
        self.answer(copies)
        self.answer(tiles)

    def step_retrieve(self, who: str) -> None:
        self._action("7")
        self.do(self.key_of(who))

    def step_extinction(self) -> None:
        self.pick("Done")

    step_reseed = step_extinction

    def step_survival(self, on_vents: dict[str, tuple[int, int]]) -> None:
        most = max((species for species, _ in on_vents.values()), default=0)
        leaders = [who for who, (species, _) in on_vents.items() if species == most]
        if not most or len(leaders) > 1:
            self.pick("A tie")
            return
        self.pick("One animal")
        self.do(self.key_of(leaders[0]))
        self._count(on_vents[leaders[0]][1])

    def step_end_game(self) -> None:
        self.do("0", "4", "1")
        self.pick("End play")

    def step_pawn(self, who: str, element: str, target: int) -> None:
        self._to_the_pawns()
        self.pick("Fix")
        self.pick(element.title())
        self.do(self.key_of(who))
        self.answer(target)

    def step_finish(self) -> None:
        self._to_the_pawns()
        self.pick("Yes")

    def _terrain(self) -> str:
        """The one that final scoring has got to, if that page is up."""
        return self.screen.title.partition(" ")[0] if self.screen.aside.startswith("tile") else ""

    def _to_the_pawns(self) -> None:
        self.go_on()
        while self._terrain():
            self.do("9")
        self.expect(self.screen.title == "Are the special pawns right?")

    def _action(self, key: str) -> None:
        """Under a prompt, the menu has the actions."""
        self.leave_form()
        self.do(*"0" * (not self.screen.cells), key)

    def _count(self, count: int) -> None:
        self.answer(count)
        self.expect(self.screen.title != "The bonus table", "only the board knows that bonus")

    def _rank(self, heaps: dict[str, int]) -> bool:
        """The title shows the places that pay, and smaller heaps need no press."""
        places = len(self.screen.title.split()) - 1
        order = sorted((who for who in self.players if heaps.get(who)), key=lambda who: -heaps[who])
        for place, who in enumerate(order):
            is_level = place and heaps[who] == heaps[order[place - 1]]
            if place >= places and not is_level:
                break
            self.do(*"5" * bool(is_level), self.key_of(who))
        return bool(order)
