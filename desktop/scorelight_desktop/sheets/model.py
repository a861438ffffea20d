"""What a sheet's TOML file may say, and its compact form. docs/sheets.md is the manual."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from scorelight_desktop import firmware

MOST_ROWS = 30
MOST_COUNTS = 40
Compact = dict[str, Any]


def _fitting(pixels: int, lines: int = 1) -> AfterValidator:
    def check(text: str) -> str:
        text = " ".join(text.split())
        for letter in text:
            if not " " <= letter <= "~":
                raise ValueError(
                    f"the display lacks the letter {letter!r}: use plain A-Z, digits and signs"
                )
        if not text:
            raise ValueError("it is empty: write something, or leave the line out")
        layout = firmware.module("scorelight.ui.layout")

        def fits(part: str) -> bool:
            wrapped = layout.wrap([part])
            widest = max(map(layout.text_width, wrapped))
            return len(wrapped) <= lines and widest <= pixels and layout.CUT not in "".join(wrapped)

        if len(text) > 30 * lines or not fits(text):
            room = max(size for size in range(30 * lines) if fits(text[:size]))
            raise ValueError(
                f"{text[:70]!r} will not fit the display: shorten it to about {room} letters"
            )
        return text

    return AfterValidator(check)


def _loosely(value: Any) -> Any:
    return " ".join(value.lower().split()) if isinstance(value, str) else value


def _no_truth_values(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it must be a whole number")
    return value


Word = BeforeValidator(_loosely)
Whole = BeforeValidator(_no_truth_values)
Score = Annotated[int, Whole, Field(ge=-999, le=999)]
Positive = Annotated[int, Whole, Field(ge=1, le=999)]
Players = Annotated[int, Whole, Field(ge=1, le=6)]
Prizes = Annotated[list[Score], Field(min_length=1, max_length=6)]
Label = Annotated[str, _fitting(92)]
Hint = Annotated[str, _fitting(126, 2)]


def slug(name: str) -> str:
    return re.sub(r"\W+", "_", name.lower()).strip("_")


def _short(**parts: tuple[Any, Any]) -> Compact:
    """Each part is (value, the board's default), and is left out if they are the same."""
    return {key: value for key, (value, default) in parts.items() if value != default}


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid")

    def only_with(self, needed: str, *names: str) -> None:
        for name in names:
            if name in self.model_fields_set and not getattr(self, needed):
                raise ValueError(f"{name} means nothing without {needed}: add that, or take it out")


class Row(Part):
    name: Label
    key: str = ""  # what a story calls it, if not its name
    hint: Hint | None = None
    each: Score | None = None
    per: Positive | None = None
    least: Score | None = None
    most: Positive = 999
    in_all: Positive | None = None
    thresholds: list[Score] = Field(default=[], max_length=12)
    points: list[Score] = []
    kinds: list[Label] = Field(default=[], max_length=6)
    wild: Label | None = None
    set: Annotated[Score, Field(ge=0)] = 0
    majority: dict[Players, Prizes] = {}
    level: Annotated[Literal["split", "in full"], Word] | None = None
    solo_from: Positive | None = None
    optional: bool = False

    @model_validator(mode="before")
    @classmethod
    def _one_list_of_prizes_serves_all(cls, data: Any) -> Any:
        if isinstance(data, dict) and isinstance(data.get("majority"), list):
            return data | {"majority": {1: data["majority"]}}
        return data

    @model_validator(mode="after")
    def _is_one_kind_of_row(self) -> Self:
        self.only_with("thresholds", "points")
        self.only_with("kinds", "wild", "set")
        self.only_with("majority", "level", "solo_from")
        multiplies = self.each is not None or self.per is not None
        if bool(self.thresholds) + bool(self.kinds) + bool(multiplies or self.majority) > 1:
            raise ValueError(
                "thresholds, kinds and each, per or majority are different rows: keep one"
            )
        if self.thresholds != sorted({*self.thresholds}):
            raise ValueError("the thresholds are out of order: list them from lowest to highest")
        if self.thresholds and len(self.points) != len(self.thresholds) + 1:
            raise ValueError(
                f"points needs {len(self.thresholds) + 1} numbers: "
                "one for below the first threshold, and one for each"
            )
        if self.majority and not self.level:
            raise ValueError('say what level players get: level = "split" or level = "in full"')
        if self.lowest() > self.most:
            raise ValueError("least is more than most: swap them")
        return self

    def lowest(self) -> int:
        """Typed points may be negative, and counts may not."""
        counted = (
            self.each is not None or self.per or self.thresholds or self.kinds or self.majority
        )
        return self.least if self.least is not None else 0 if counted else -999

    def labels(self) -> list[str]:
        return [*self.kinds, *([self.wild] if self.wild else [])] or [self.name]

    def compact(self) -> Compact:
        each = self.each if self.each is not None else int(bool(self.per) or not self.majority)
        prizes = [
            self.majority[
                max((n for n in self.majority if n <= players), default=min(self.majority))
            ]
            for players in range(1, max(self.majority, default=0) + 1)
        ]
        return {"n": self.name} | _short(
            h=(self.hint, None), e=(each, 1), p=(self.per or 1, 1), l=(self.lowest(), 0),
            m=(self.most, 999), a=(self.in_all, None), t=(self.thresholds, []), v=(self.points, []),
            k=(self.kinds, []), s=(self.set, 0), w=(self.wild, None), j=(prizes, []),
            x=(int(self.level == "split"), 0), f=(self.solo_from, None), o=(int(self.optional), 0),
        )  # fmt: skip


class Action(Part):
    name: Annotated[str, _fitting(62)]
    ask: Label | None = None
    points: list[Score] = Field(default=[], max_length=30)
    award: Score = 0
    nobody: bool = False

    @model_validator(mode="after")
    def _is_a_count_or_an_award(self) -> Self:
        if bool(self.points) == bool(self.award):
            raise ValueError("give it either points, for counts of 1, 2, 3 ..., or an award")
        self.only_with("points", "ask")
        self.only_with("award", "nobody")
        return self

    def compact(self) -> Compact:
        rest = _short(q=(self.ask, None), v=(self.points, []), a=(self.award, 0))
        return {"n": self.name} | rest | _short(o=(int(self.nobody), 0))


class Tie(Part):
    ask: Label | None = None
    hint: Hint | None = None
    row: str | None = None
    points_of: str | None = None
    fewest: bool = False

    @model_validator(mode="after")
    def _compares_one_thing(self) -> Self:
        if [self.ask, self.row, self.points_of].count(None) != 2:
            raise ValueError("give it just one of ask, row and points_of")
        self.only_with("ask", "hint")
        return self


class Milestone(Part):
    at: Positive
    short: Annotated[str, _fitting(70)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _a_number_will_do(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else {"at": data}


class Track(Part):
    start: Score = 0
    milestones: list[Milestone] = Field(default=[], max_length=20)
    target: Score | None = None
    ends: Annotated[Literal["at once", "with the round"], Word] | None = None
    cap: bool = False
    reminder: Hint | None = None

    @model_validator(mode="after")
    def _has_a_whole_target(self) -> Self:
        if self.target is None:
            self.only_with("target", "ends", "cap", "reminder")
        elif not self.ends:
            raise ValueError(
                'say when the target ends the game: ends = "at once" or "with the round"'
            )
        elif self.target == self.start or (self.cap and self.target < self.start):
            raise ValueError("the target must differ from the start, and with cap lie above it")
        return self


class Rounds(Part):
    ender_doubles: bool = False


class Sheet(Part):
    name: Annotated[str, _fitting(100)]
    players: tuple[Players, Players] = (1, 6)
    wins: Annotated[Literal["highest", "lowest"], Word] = "highest"
    likely: Positive = 99
    bgg: Annotated[int, Field(ge=0, le=9_999_999)] = 0
    track: Track | None = None
    rounds: Rounds | None = None
    action: list[Action] = Field(default=[], max_length=3)
    row: list[Row] = Field(default=[], max_length=MOST_ROWS)
    tie: list[Tie] = Field(default=[], max_length=4)

    @model_validator(mode="before")
    @classmethod
    def _one_number_of_players_will_do(cls, data: Any) -> Any:
        count = data.get("players")
        return data | {"players": [count, count]} if isinstance(count, int) else data

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if self.players[0] > self.players[1]:
            raise ValueError("players is the fewest and then the most: swap them")
        if self.rounds and len(self.action) > 2:
            raise ValueError("rounds take one of the three action keys: keep two actions")
        if self.action and self.row and not (self.track or self.rounds):
            raise ValueError("actions score during play: add a [track] line")
        labels = [slug(label) for row in self.row for label in {row.name, *row.labels()}]
        labels += [slug(tie.ask) for tie in self.tie if tie.ask]
        for label in labels:
            if labels.count(label) > 1:
                raise ValueError(f"two rows are called {label!r}: give each its own name")
        if sum(len(row.labels()) for row in self.row) + len(self.tie) > MOST_COUNTS:
            raise ValueError(
                f"it asks each player for more than {MOST_COUNTS} numbers: join some rows"
            )
        for tie in self.tie:
            self._row_of(tie)
        return self

    def _row_of(self, tie: Tie) -> int:
        wanted = tie.row or tie.points_of
        names = [slug(row.name) for row in self.row]
        if wanted is not None and slug(wanted) not in names:
            raise ValueError(
                f"a tie compares {wanted!r}, but no row has that name: use a row's name"
            )
        return -1 if wanted is None else names.index(slug(wanted))

    def compact(self) -> Compact:
        track = self.track or Track()
        ties = [
            _short(q=(tie.ask, None), h=(tie.hint, None), r=(self._row_of(tie), -1))
            | _short(p=(int(bool(tie.points_of)), 0), f=(int(tie.fewest), 0))
            for tie in self.tie
        ]
        milestones = sorted([each.at, each.short or ""] for each in track.milestones)
        return {"n": self.name} | _short(
            p=(self.players, (1, 6)), w=(int(self.wins == "lowest"), 0), g=(self.likely, 99),
            b=(self.bgg, 0), k=(int(bool(self.track or not self.row)), 1), s=(track.start, 0),
            m=(milestones, []), t=(track.target, None), o=(int(track.ends == "at once"), 0),
            c=(int(track.cap), 0), q=(track.reminder, None), d=(int(bool(self.rounds)), 0),
            e=(int(bool(self.rounds and self.rounds.ender_doubles)), 0),
            a=([each.compact() for each in self.action], []),
            r=([each.compact() for each in self.row], []), i=(ties, []),
        )  # fmt: skip
