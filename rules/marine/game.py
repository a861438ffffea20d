"""A game of Dominant Species: Marine: every entry that a table can make, and what it does."""

from rules.entry import ANYONE, NOBODY, PLAYER, POINTS, YES_NO, Refused
from rules.game import SHARED_ENTRIES, Game
from rules.marine import SETUP, printed
from rules.marine.scoring import bonus_points, tile_payout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.game import Payout, Question
    from rules.result import Result

TERRAIN = range(8)
ELEMENT = range(6)
RANK = range(5)  # 1 has the most species, level animals share a rank, and 0 is not on the tile
COUNT = range(1, 100)
TILE = (TERRAIN, RANK, RANK, RANK, RANK)
EVENTS = ("card", "extinction", "survival", "reseed")  # in this order when they come together
CARD, EXTINCTION, SURVIVAL, RESEED = range(4)
SOURCES = ("evolve", "bonus", "survive", "gain", "final_tile")  # the entries that pay
ALL_TILES_DONE = len(TERRAIN)
MOST_TILES = 50  # of one terrain; earth has 36 in all


class Marine(Game):
    SETUP = SETUP
    ENTRIES = SHARED_ENTRIES + (
        ("evolve", TILE),
        ("deal", (YES_NO, YES_NO)),
        ("take_asteroid", (YES_NO,)),
        ("bonus", (PLAYER, COUNT, POINTS)),
        ("retrieve", (PLAYER, YES_NO)),
        ("dominate", (PLAYER, ELEMENT, range(1, 10), COUNT)),
        ("start_event", (range(EXTINCTION, RESEED + 1),)),
        ("end_event", (range(EXTINCTION, RESEED + 1),)),
        ("survive", (PLAYER, COUNT, POINTS)),
        ("reseed_step", (range(16),)),
        ("go_to_terrain", (range(ALL_TILES_DONE + 1),)),
        ("final_tile", TILE),
        ("set_pawn", (ANYONE, ELEMENT, POINTS)),
        ("confirm_pawns", ()),
        ("set_elements", (PLAYER,) + (YES_NO,) * 6),
        ("set_carnivore", (ANYONE,)),
    )

    def __init__(self, setup: "Sequence[int]") -> None:
        super().__init__(setup)
        self.partner = setup[4]
        paired = self.partner != NOBODY
        if list(self.pieces) != sorted(self.pieces) or (
            paired and (self.players < 4 or not self.partner)
        ):
            raise Refused("bad_table")
        self.round = 1
        self.retrieved = [False] * self.players
        self.pawns = [(NOBODY, printed.FIRST_TARGET)] * len(ELEMENT)  # (owner, target)
        self.pending = [False] * len(EVENTS)
        self.reseed_page = 0
        self.asteroid = False
        self.elements = [
            tuple([int(name in printed.ANIMALS[animal][1]) for name in printed.ELEMENTS])
            for animal in self.pieces
        ]
        self.carnivore = NOBODY
        self.terrain = 0  # where final scoring has got to
        self.tiles_done = [0] * len(TERRAIN)
        self.pawns_confirmed = False
        self.earned = [0] * len(SOURCES) * self.players  # each source's points, seat after seat

    # Actions

    def evolve(self, terrain: int, *ranks: int) -> None:
        self._expect_play()
        self._score_tile("evolve", terrain, ranks)
        self.pending[CARD] = True

    def deal(self, extinction: int, survival: int) -> None:
        """The icons on the newly dealt card."""
        self._expect("card")
        self.pending[CARD] = False
        self.pending[EXTINCTION] |= bool(extinction)
        self.pending[SURVIVAL] |= bool(survival)

    def take_asteroid(self, taken: int) -> None:
        self._expect_play()
        self.asteroid = bool(taken)

    def bonus(self, seat: int, count: int, from_board: int) -> None:
        self.pay("bonus", ((seat, bonus_points(count, from_board)),))

    def retrieve(self, seat: int, done: int) -> None:
        self._expect_play()
        self.retrieved[seat] = bool(done)
        if all(self.retrieved) or not done:
            self.pending[RESEED] = bool(done)

    def dominate(self, seat: int, element: int, copies: int, tiles: int) -> None:
        target = self.pawns[element][1]
        if copies * tiles <= target:
            raise Refused("not_above", copies * tiles, target)
        self.pawns[element] = (seat, copies * tiles)

    # Events

    def start_event(self, event: int) -> None:
        self._expect_play()
        self.pending[event] = True

    def end_event(self, event: int) -> None:
        """Also a Survival that nobody won."""
        self._expect(EVENTS[event])
        self.pending[event] = False
        if event == RESEED:
            self.retrieved = [False] * self.players
            self.reseed_page = 0
            self.round += 1

    def survive(self, seat: int, vent_tiles: int, from_board: int) -> None:
        self._expect("survival")
        self.pay("survive", ((seat, bonus_points(vent_tiles, from_board)),))
        self.pending[SURVIVAL] = False

    def reseed_step(self, page: int) -> None:
        self._expect("reseed")
        self.reseed_page = page

    def set_elements(self, seat: int, *held: int) -> None:
        self.elements[seat] = held

    def set_carnivore(self, seat: int) -> None:
        self.carnivore = seat

    # The end

    def end_game(self) -> None:
        self._expect_play()
        if self.pending[EXTINCTION] or self.pending[SURVIVAL]:
            raise Refused("answer_first")
        self.over = True
        self.pending = [event in (EXTINCTION, SURVIVAL) for event in range(len(EVENTS))]

    def go_to_terrain(self, terrain: int) -> None:
        self._expect("tiles", "pawns", "result")
        self.terrain = terrain
        self.pawns_confirmed = False

    def final_tile(self, terrain: int, *ranks: int) -> None:
        self._expect("tiles")
        if self.tiles_done[terrain] >= MOST_TILES:
            raise Refused("too_many", MOST_TILES)
        self._score_tile("final_tile", terrain, ranks)
        self.tiles_done[terrain] += 1

    def set_pawn(self, seat: int, element: int, target: int) -> None:
        self.pawns[element] = (seat, target)

    def confirm_pawns(self) -> None:
        self._expect("pawns")
        self.pawns_confirmed = True

    # What every game supplies

    def payout(self, name: str, fields: "Sequence[int]") -> "Payout | None":
        if name in ("evolve", "final_tile"):
            return tile_payout(fields[0], fields[1:])
        if name in ("bonus", "survive"):
            return ((fields[0], bonus_points(fields[1], fields[2])),)
        return super().payout(name, fields)

    def scored(self, source: str, seat: int, points: int) -> None:
        self.earned[seat * len(SOURCES) + SOURCES.index(source)] += points

    def taken_back(self, name: str, fields: "Sequence[int]") -> None:
        if name == "final_tile":
            self.tiles_done[fields[0]] -= 1

    def settle(self) -> None:
        # The Asteroid's round ends with no Reseed, once its own events are done.
        if self.asteroid and self.pending[RESEED] and self.pending.index(True) == RESEED:
            self.end_game()

    def question(self) -> "Question | None":
        if True in self.pending:
            return (EVENTS[self.pending.index(True)], NOBODY, 0)
        if not self.over:
            return None
        if self.terrain < ALL_TILES_DONE:
            return ("tiles", NOBODY, self.terrain)
        return ("result" if self.pawns_confirmed else "pawns", NOBODY, 0)

    def result(self) -> "Result":
        from rules.marine.final import result

        return result(self)

    def _score_tile(self, source: str, terrain: int, ranks: "Sequence[int]") -> None:
        if any(ranks[self.players :]):
            raise Refused("out_of_range")
        self.pay(source, tile_payout(terrain, ranks))

    def _expect_play(self) -> None:
        if self.over:
            raise Refused("over")

    def _expect(self, *topics: str) -> None:
        question = self.question()
        if not question or question[0] not in topics:
            raise Refused("not_asked")
