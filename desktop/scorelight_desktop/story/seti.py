"""A person who enters a game of SETI."""

from collections.abc import Callable
from typing import get_args

from scorelight_desktop.story.format import SetiSetup, Sides, Step, Story, Tally, Tile, Trace
from scorelight_desktop.story.person import Disagreement, Person
from scorelight_desktop.virtual.board import Board

_FIELDS: dict[str, tuple[str, int | None]] = {  # for each label, a tally's field and place in it
    "Card points": ("card_points", None),
    "Probe techs": ("techs", 0),
    "Telescope techs": ("techs", 1),
    "Computer techs": ("techs", 2),
    "Techs": ("techs", None),
    "Missions": ("missions", None),
    "End cards": ("end_cards", None),
    "Credit income": ("income", 0),
    "Energy income": ("income", 1),
    "Card income": ("income", 2),
    "Purple traces": ("traces", 0),
    "Yellow traces": ("traces", 1),
    "Blue traces": ("traces", 2),
    "Sector wins": ("wins", None),
    "Orbiters, landers": ("figures", None),
    "Objectives": ("objectives", None),
    "Exertian points": ("exertian_points", None),
    "Glyph tokens": ("glyphs", None),
    **{f"Glyph kind {kind + 1}": ("glyphs", kind) for kind in range(7)},
    "Danger": ("danger", None),
}


class SetiPerson(Person):
    PROMPTS = {
        "gold": ": gold tile for",
        "neutral": ": neutral marker$",
        "species": "species: which is it",
        "exertians": ": Exertians$",
        "centaurians": ": Centaurian reward$",
        "received": ": message$",
    }

    def __init__(self, board: Board, story: Story, watch: Callable[[], None]) -> None:
        self.setup: SetiSetup = story.setup
        self._tallies = {step[1]: step[2] for step in story.steps if step[0] == "tally"}
        self._named = {step[2] for step in story.steps if step[0] == "species"}
        self._turn = ""  # whose has ended
        super().__init__(board, story, list(self.setup.players), watch)

    def choose_game(self) -> None:
        setup = self.setup
        self.pick("SETI")
        colours = {row.label.lower(): row.key for row in self.screen.rows}
        self.expect({*self.players} <= {*colours}, "the device has other colours")
        self.do(*[colours[who] for who in self.players if who != setup.rival], "#")
        if setup.rival:
            self.do(colours[setup.rival])
            self.pick("The rival" if self.players[0] == setup.rival else "You")
        new_species = self._named & {"glyphids", "arkhos", "amoeba"} or self._in_play("glyphs")
        self.pick("Yes" if setup.organizations else "Only" if new_species else "No")
        if setup.organizations:
            self.do(self.key_of(setup.mission_relay) if setup.mission_relay else "5")
        for tile, side in setup.sides:
            self.do(str(1 + get_args(Sides.model_fields[tile].annotation).index(side)))

    def take(self, step: Step) -> None:
        """A story's table is punctual, and leaves the markers where they are after a minus."""
        super().take(step)
        while True:
            if self.screen.title == "Reached in whose turn?":
                self.do(self.key_of(self._turn) if self._turn else "5")
            elif self.screen.title == "Whose turn was it?":
                self.pick("Different turns" if step[0] == "gain" or not self._turn else "One turn")
            elif self.screen.title == "The first turn ended after":
                self.do("1")
            else:
                answers = ("Just now", "Leave the board", "No: end-of-game", "Say which")
                found = [label for label in answers if self.key_for(label)]
                if not found:
                    return
                self.pick(found[0])

    def step_trace(self, who: str, side: str, colour: str) -> None:
        self.do(
            "6", self.key_of(who), str(1 + 3 * (side == "right") + get_args(Trace).index(colour))
        )

    def step_end_turn(self, who: str) -> None:
        self.expect(self.screen.cells, "play is over")
        self._turn = who
        self.do("#")

    def step_pass(self, who: str) -> None:
        self.expect(self.screen.cells, "play is over")
        self._turn = who
        self.do("5", self.key_of(who))

    def step_message(self, who: str) -> None:
        self.do("7", self.key_of(who))

    def step_end_game(self) -> None:
        self._turn = ""
        self.do("0", "4", "1")

    def step_gold(self, who: str, tile: str) -> None:
        self._expect_for(who)
        self.do(str(5 + get_args(Tile).index(tile)))

    def step_neutral(self, milestone: int, side: str, colour: str) -> None:
        move = f"from {milestone} to the {side} {colour}"
        self.expect(move in self.screen.text, "the device moves another marker")
        self.pick("Done")

    def step_species(self, side: str, species: str) -> None:
        self.expect(
            self.screen.title.startswith(side.title()), "the device has found the other species"
        )
        name = "'Oumuamua" if species == "oumuamua" else species.title()
        if not self.key_for(name):
            self.pick("One of the other")
        self.pick(name)

    def step_exertians(self, who: str) -> None:
        self._expect_for(who)
        self.pick("Done")

    step_received = step_exertians

    def step_centaurians(self, who: str, points: int) -> None:
        self._expect_for(who)
        self.pick(f"The {points} points" if points else "Another reward")

    def step_tally(self, who: str, tally: Tally) -> None:
        if self.screen.title == "Are the gold marks right?":
            self._begin_tally()

        def value_of(label: str) -> int:
            field, place = _FIELDS[label]
            value = getattr(tally, field)
            if value is None:
                raise Disagreement(f"the device asks for {field}, which the story does not give")
            if isinstance(value, int):
                return value
            return int(sum(value if place is None else value[place : place + 1]))

        self.fill_in(who, value_of)

    def _expect_for(self, who: str) -> None:
        self.expect(
            self.screen.title.startswith(self.name_of(who) + ":"), "the device asks someone else"
        )

    def _in_play(self, field: str) -> bool:
        return any(getattr(tally, field) is not None for tally in self._tallies.values())

    def _begin_tally(self) -> None:
        for species, field in (("exertians", "danger"), ("glyphids", "glyphs")):
            if self._in_play(field) and species not in self._named:  # the table never logged it
                self.pick("Species")
                self.do(
                    next(row.key for row in self.screen.rows if row.label.endswith("not found"))
                )
                self.pick(species.title())
        self.pick("Yes")
        holders = [who for who, tally in self._tallies.items() if tally.solvay]
        self.expect(len(holders) < 2, "there is only one Solvay Conference")
        self.do(self.key_of(holders[0]) if holders else "5")
