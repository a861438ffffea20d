"""Reads a story file, and says where it is wrong. docs/commands.md describes the format."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StrictInt,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from scorelight_desktop.errors import UserError
from scorelight_desktop.sheets.library import library
from scorelight_desktop.sheets.model import Sheet, slug

_LARGEST_FILE = 1_000_000

Colour = Literal["white", "orange", "green", "purple"]
Palette = Literal["white", "orange", "green", "purple", "cyan", "brown", "red", "blue", "yellow"]
Animal = Literal["reptiles", "cephalopods", "fishes", "crustaceans"]
Terrain = Literal["land", "kelp", "reef", "seamount", "seagrass", "sand", "ocean", "vent"]
Element = Literal["sun", "worms", "plankton", "gastropods", "sponges", "algae"]
Tile = Literal["tech", "mission", "income", "other"]
Side = Literal["left", "right"]
Trace = Literal["purple", "yellow", "blue"]
Species = Literal[
    "exertians",
    "centaurians",
    "glyphids",
    "anomalies",
    "oumuamua",
    "mascamites",
    "arkhos",
    "amoeba",
]
Count = Annotated[StrictInt, Field(ge=0, le=999)]
Points = Annotated[StrictInt, Field(ge=-999, le=999)]
Three = tuple[Count, Count, Count]
Step = tuple[Any, ...]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Sides(Strict):
    tech: Literal["sets", "pairs"]
    mission: Literal["missions", "pairs"]
    income: Literal["sets", "most"]
    other: Literal["traces", "wins"]


class SetiSetup(Strict):
    players: list[Colour] = Field(min_length=2, max_length=4)
    sides: Sides
    rival: Colour | None = None
    organizations: bool = False
    mission_relay: Colour | None = None

    @model_validator(mode="after")
    def _fits_the_table(self) -> Self:
        if not {self.rival, self.mission_relay} <= {None, *self.players}:
            raise ValueError("rival and mission_relay must be among the players")
        if self.rival and len(self.players) > 2:
            raise ValueError("a solo game has two players, the rival included")
        if self.mission_relay and (not self.organizations or self.mission_relay == self.rival):
            raise ValueError("mission_relay needs organizations, and is not the rival")
        return self


class MarineSetup(Strict):
    animals: list[Animal] = Field(min_length=2, max_length=4)
    pairs: tuple[tuple[Animal, Animal], tuple[Animal, Animal]] | None = None

    @model_validator(mode="after")
    def _fits_the_table(self) -> Self:
        if self.pairs and sorted(self.pairs[0] + self.pairs[1]) != sorted(self.animals):
            raise ValueError("pairs must share out the four animals")
        return self


class Tally(Strict):
    techs: Three | None = None
    income: Three | None = None
    traces: Three | None = None
    missions: Count | None = None
    end_cards: Count | None = None
    card_points: Count | None = None
    wins: Count | None = None
    figures: Count | None = None
    solvay: bool = False
    exertian_points: Count | None = None
    danger: Count | None = None
    glyphs: list[Count] | None = Field(None, max_length=7)
    objectives: Count | None = None


class Outcome(Strict):
    totals: dict[str, int]
    winners: list[str]


class SheetSetup(Strict):
    players: list[Palette] = Field(min_length=1, max_length=6)


class Story(Strict):
    game: str
    setup: Any
    steps: list[Annotated[Step, Field(min_length=1)]]
    result: Outcome | None = None
    sheet: Sheet | None = Field(None, exclude=True)  # found from `game`


def _one_of(words: Any) -> Any:
    return Literal[words]


def _step_shapes(story: Story, who: Any) -> dict[str, Any]:
    game = story.game
    shared: dict[str, Any] = {"gain": tuple[who, Points], "scores": tuple[dict[who, Points]]}
    shared |= dict.fromkeys(("undo", "end_game", "power_cut"), tuple[()])
    if game not in ("seti", "marine"):
        actions = story.sheet.action if story.sheet else []
        counted: Any = tuple(slug(each.name) for each in actions if each.points) or ("none",)
        awards: Any = tuple(slug(each.name) for each in actions if each.award) or ("none",)
        keys: Any = (
            *(row.key or slug(row.name) for row in (story.sheet.row if story.sheet else ())),
            "tie",
        )
        counted, awards, keys = map(_one_of, (counted, awards, keys))
        return shared | {
            "round": tuple[dict[who, Points], who | None],
            "action": tuple[counted, who, Count],
            "award": tuple[awards, who | None],
            "tally": tuple[who, dict[keys, Points | list[Count]]],
        }
    if game == "seti":
        return shared | {
            **dict.fromkeys(("end_turn", "pass", "message", "exertians", "received"), tuple[who]),
            "trace": tuple[who, Side, Trace],
            "tally": tuple[who, Tally],
            "gold": tuple[who, Tile],
            "neutral": tuple[Literal[20, 30], Side, Trace],
            "species": tuple[Side, Species],
            "centaurians": tuple[who, Literal[0, 8]],
        }
    return shared | {
        **dict.fromkeys(("no_card", "extinction", "reseed", "finish"), tuple[()]),
        "tile": tuple[Terrain, dict[who, Count]],
        "card": tuple[list[Literal["asteroid", "extinction", "survival"]]],
        "bonus": tuple[who, Count],
        "dominate": tuple[who, Element, Count, Count],
        "retrieve": tuple[who],
        "survival": tuple[dict[who, tuple[Count, Count]]],
        "pawn": tuple[who, Element, Count],
    }


def _checked[T](adapter: TypeAdapter[T], value: object, where: str) -> T:
    try:
        return adapter.validate_python(value)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        place = ".".join(str(part) for part in error["loc"])
        raise UserError(f"{where}: {f'at {place}, ' if place else ''}{error['msg']}.") from None


def load(path: Path, sheets: Path | None = None) -> Story:
    if path.stat().st_size > _LARGEST_FILE:
        raise UserError(f"{path} is too large for a story: the most is {_LARGEST_FILE} bytes.")
    try:
        data = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is not JSON: {error}.") from None
    story = _checked(TypeAdapter(Story), data, str(path))
    if story.game not in ("seti", "marine", "any"):
        known = library(sheets)
        if story.game not in known:
            names = ", ".join(["seti", "marine", "any", *known][:20])
            raise UserError(f"{path}: at game, there is no {story.game!r}: use {names}.")
        story.sheet = known[story.game]
    model: Any = {"seti": SetiSetup, "marine": MarineSetup}.get(story.game, SheetSetup)
    story.setup = _checked(TypeAdapter(model), story.setup, f"{path}, setup")
    players = story.setup.animals if story.game == "marine" else story.setup.players
    if len(set(players)) < len(players):
        raise UserError(f"{path}, setup: someone is listed twice.")
    shapes = {
        name: TypeAdapter(shape)
        for name, shape in _step_shapes(story, _one_of(tuple(players))).items()
    }
    for index, (name, *details) in enumerate(story.steps):
        where = f"{path}, step {index + 1} {json.dumps(story.steps[index])}"
        if not isinstance(name, str) or name not in shapes:
            raise UserError(f"{where}: {story.game} has no such step.")
        story.steps[index] = (name, *_checked(shapes[name], details, where))
    return story
