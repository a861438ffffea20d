"""A person who plays SETI."""

from collections.abc import Callable
from typing import get_args

from scorelight_desktop.story.format import Colour, SetiSetup, Sides, Story, Tally, Tile
from scorelight_desktop.story.person import Disagreement, Person
from scorelight_desktop.virtual.board import Board

_QUESTIONS: dict[
    str, tuple[str, int | None]
] = {  # words on the screen: field of the tally, place in it
    "their points in all": ("card_points", None),
    "Probe techs": ("techs", 0),
    "Telescope techs": ("techs", 1),
    "Computer techs": ("techs", 2),
    "Techs of all types": ("techs", None),
    "Completed missions": ("missions", None),
    "How many end-of-game": ("end_cards", None),
    "Tucked credit": ("income", 0),
    "Tucked energy": ("income", 1),
    "Tucked card": ("income", 2),
    "Purple traces": ("traces", 0),
    "Yellow traces": ("traces", 1),
    "Blue traces": ("traces", 2),
    "Sector wins": ("wins", None),
    "Orbiters and landers": ("figures", None),
    "Objectives you left": ("objectives", None),
    "Points from": ("exertian_points", None),
    "Glyph tokens in all": ("glyphs", None),
    **{f"kind {kind + 1} of 7": ("glyphs", kind) for kind in range(7)},
    "Danger": ("danger", None),
}
_OWN_SCORING = ("exertians", "centaurians", "glyphids")


def _colour_key(colour: str) -> str:
    return str(5 + get_args(Colour).index(colour))


class SetiPerson(Person):
    TITLE = "SETI"
    PROMPTS = {
        "gold": "^mark a gold tile",
        "neutral": "^Neutral marker on",
        "species": "species found!",
        "exertians": " may play an$",
        "centaurians": "^Centaurian reward:",
        "received": "^message has arrived",
    }

    def __init__(self, board: Board, story: Story, watch: Callable[[], None]) -> None:
        self.setup: SetiSetup = story.setup
        super().__init__(board, story, list(self.setup.players), watch)

    def seat_players(self) -> None:
        setup = self.setup
        self.do(*[_colour_key(who) for who in self.players if who != setup.rival], "#")
        if setup.rival:
            self.do(_colour_key(setup.rival))
            self.pick("The rival" if self.players[0] == setup.rival else "You")
        self.pick("Yes" if setup.organizations else "No")
        if setup.organizations:
            self.do(self.key_of(setup.mission_relay) if setup.mission_relay else "5")
        for tile, side in setup.sides:
            self.do(str(1 + get_args(Sides.model_fields[tile].annotation).index(side)))

    def step_trace(self, who: str, side: str, colour: str) -> None:
        self.do("6", self.key_of(who))
        self.pick(f"{side[0].upper()} {colour}")
        self.expect_accepted()

    def step_end_turn(self, who: str) -> None:
        if self.sees("^Play is over"):
            raise Disagreement("play is over")
        self.do("#")
        if self.sees("^Whose turn"):
            self.do(self.key_of(who))

    def step_pass(self, who: str) -> None:
        self.do("5", self.key_of(who))
        self.expect_accepted()

    def step_message(self, who: str) -> None:
        self.do("7")
        self.expect("^Centaurian card", "the device has no Centaurians")
        self.do(self.key_of(who))
        self.expect_accepted()

    def step_end_game(self) -> None:
        self.do("0", "4")
        self.pick("End the game")
        if self.sees("^Whose turn"):
            self.pick("Different turns")
        self.expect_accepted()

    def step_gold(self, who: str, tile: str) -> None:
        self.expect(f"^{self.name_of(who)} reached", "the device asks someone else")
        self.pick(("Tech", "Mission", "Income", "(?:Traces|Wins)")[get_args(Tile).index(tile)])

    def step_neutral(self, milestone: int, side: str, colour: str) -> None:
        self.expect(f"on {milestone}\ngoes to {side} {colour}", "the device moves another marker")
        self.pick("Done")

    def step_species(self, side: str, species: str) -> None:
        self.expect(f"^{side.title()} species", "the device has found the other species")
        self.pick(species.title() if species in _OWN_SCORING else "Another")

    def step_exertians(self, who: str) -> None:
        self.expect(f"^{self.name_of(who)}\\b", "the device asks someone else")
        self.pick("Done")

    step_received = step_exertians

    def step_centaurians(self, who: str, points: int) -> None:
        self.expect(f"^{self.name_of(who)} takes", "the device asks someone else")
        self.pick(f"The {points} points" if points else "Another reward")

    def step_tally(self, who: str, tally: Tally) -> None:
        if self.sees("^#:Check gold marks"):
            self._begin_tally()
        elif self.sees(f"^#:{self.name_of(who)}'s tally"):
            self.do("#")
        title = rf"\A{self.name_of(who)} (\d+)/(\d+)"
        for place in range(1, int(self.expect(title)[2]) + 1):
            if self.expect(title)[1] != str(place):
                raise Disagreement("the device refuses this")
            self.number(self._answer(tally))
        if self.sees(title):
            raise Disagreement("the device refuses this")

    def _begin_tally(self) -> None:
        tallies = {step[1]: step[2] for step in self.story.steps if step[0] == "tally"}
        named = {step[1]: step[2] for step in self.story.steps if step[0] == "species"}
        self.do("#")
        for species, field in (("exertians", "danger"), ("glyphids", "glyphs")):
            in_play = any(getattr(tally, field) is not None for tally in tallies.values())
            if in_play and species not in named.values():  # the table never logged it
                self.pick("Species")
                self.pick("(?:Left|Right): unknown")
                self.pick(species.title())
        self.do("#")
        holders = [who for who, tally in tallies.items() if tally.solvay]
        if len(holders) > 1:
            raise Disagreement("there is only one Solvay Conference")
        self.do(self.key_of(holders[0]) if holders else "5")

    def _answer(self, tally: Tally) -> int:
        field, place = next(value for words, value in _QUESTIONS.items() if self.sees(f"^{words}"))
        value = getattr(tally, field)
        if value is None:
            raise Disagreement(f"the device asks for {field}, which the story does not give")
        if isinstance(value, int):
            return value
        return int(sum(value if place is None else value[place : place + 1]))
