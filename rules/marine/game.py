"""A game of Dominant Species: Marine: every entry that a table can make, and what it does."""

from rules.entry import ANYONE, NOBODY, PLAYER, POINTS, YES_NO, Kinds, Refused
from rules.game import Game
from rules.marine import printed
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
EVENTS = ("card", "extinction", "survival", "reseed")  # in this order when they come together
CARD, EXTINCTION, SURVIVAL, RESEED = range(4)
EVENT = range(len(EVENTS))
SOURCES = ("evolve", "bonus", "survive", "gain", "final_tile")  # the entries that pay

entry = Kinds(Game.KINDS)


class Marine(Game):
    KINDS = entry
    STRIKABLE = SOURCES + (
        "deal", "take_asteroid", "retrieve", "dominate", "start_event", "set_pawn", "end_game",
    )  # fmt: skip

    def __init__(self, setup: "Sequence[int]", entries: "Sequence[int]") -> None:
        """The set-up: the reptiles' partner if players run two each, then the animals in play."""
        self.partner = setup[0]
        self.animals = tuple(setup[1:])  # down the food chain
        super().__init__(len(self.animals), entries)
        if self.players < 2 or list(self.animals) != sorted(set(self.animals)):
            raise Refused("bad_table")
        self.round = 1
        self.round_began = 0  # at this index
        self.owed_a_card = False  # the Evolution just struck had not had its card
        self.retrievals: list[tuple[int, int]] = []  # (index, seat), in this round
        self.next_up = NOBODY  # whose turn follows the latest Reseed, if that is known
        self.claims: list[tuple[int, int, int, int]] = []  # (when, element, owner, target)
        self.pending: list[tuple[int, int]] = []  # (event, index of the entry that called it)
        self.asteroid = False
        self.survivals: list[tuple[int, int]] = []  # (when, who took the card)
        self.elements = [
            tuple([int(name in printed.ANIMALS[animal][1]) for name in printed.ELEMENTS])
            for animal in self.animals
        ]
        self.carnivore = NOBODY
        self.ended_by: list[int] = []  # the entries that the end of play rests on
        self.tiles_done = [0] * len(TERRAIN)
        self.all_tiles_done = False
        self.pawns_confirmed = False
        self.earned = [0] * len(SOURCES) * self.players  # each source's points, seat after seat

    def pawn(self, element: int) -> tuple[int, int]:
        """(owner, target)"""
        claims = [claim for claim in self.claims if claim[1] == element]
        return max(claims)[2:] if claims else (NOBODY, printed.FIRST_TARGET)

    def has_retrieved(self, seat: int) -> bool:
        return seat in [each[1] for each in self.retrievals]

    def survivor(self) -> int:
        """Who holds the Survival card."""
        return max(self.survivals)[1] if self.survivals else NOBODY

    # Actions

    @entry(9, TERRAIN, RANK, RANK, RANK, RANK)
    def evolve(self, terrain: int, *ranks: int) -> None:
        if self.length not in self.dates:
            self.expect_play()
        self._score_tile("evolve", terrain, ranks)
        if self.length not in self.dates or self.owed_a_card:
            self._call(CARD)

    @entry(10, YES_NO, YES_NO)
    def deal(self, extinction: int, survival: int) -> None:
        """The icons on the newly dealt card."""
        cards = [each for each in self.pending if each[0] == CARD]
        self.expect(bool(cards))
        self.pending.remove(cards[0])
        if extinction:
            self._call(EXTINCTION)
        if survival:
            self._call(SURVIVAL)

    @entry(11, YES_NO)
    def take_asteroid(self, taken: int) -> None:
        self.expect_play()
        self.asteroid = bool(taken)

    @entry(12, PLAYER, COUNT, POINTS)
    def bonus(self, seat: int, count: int, from_board: int) -> None:
        self.pay("bonus", ((seat, bonus_points(count, from_board)),), self.now())

    @entry(13, PLAYER, YES_NO)
    def retrieve(self, seat: int, done: int) -> None:
        if self.now() < self.round_began:  # corrects a round that has been reseeded since
            return
        self.expect_play()
        if done:
            self.retrievals.append((self.length, seat))
        else:
            self.retrievals = [each for each in self.retrievals if each[1] != seat]
            self._dismiss(RESEED)

    @entry(14, PLAYER, ELEMENT, range(1, 10), COUNT)
    def dominate(self, seat: int, element: int, copies: int, tiles: int) -> None:
        earlier = [claim for claim in self.claims if claim[1] == element and claim[0] < self.now()]
        target = max(earlier)[3] if earlier else printed.FIRST_TARGET
        if copies * tiles <= target:
            raise Refused("not_above", copies * tiles, target)
        self.claims.append((self.now(), element, seat, copies * tiles))

    # Events

    @entry(15, EVENT)
    def start_event(self, event: int) -> None:
        self.expect_play()
        self._call(event)

    @entry(16, range(EXTINCTION, RESEED + 1))
    def end_event(self, event: int) -> None:
        """Also a Survival that nobody won."""
        self._expect_topic(EVENTS[event])
        if event == SURVIVAL:
            self.survivals.append((self.length, NOBODY))
        elif event == RESEED:
            # Turns run up the food chain, on from the animal whose retrieval ended the round.
            ended = self._round_ender()
            self.next_up = NOBODY if ended == NOBODY else (ended - 1) % self.players
            self.retrievals = []
            self.round += 1
            self.round_began = self.length
        self._dismiss(event)

    @entry(17, PLAYER, COUNT, POINTS)
    def survive(self, seat: int, vent_tiles: int, from_board: int) -> None:
        if self.length not in self.dates:
            self._expect_topic("survival")
        self.pay("survive", ((seat, bonus_points(vent_tiles, from_board)),), self.now())
        self.survivals.append((self.now(), seat))
        if self.length not in self.dates:
            self._dismiss(SURVIVAL)

    @entry(18, PLAYER, YES_NO, YES_NO, YES_NO, YES_NO, YES_NO, YES_NO)
    def set_elements(self, seat: int, *held: int) -> None:
        self.elements[seat] = held

    @entry(19, ANYONE)
    def set_carnivore(self, seat: int) -> None:
        self.carnivore = seat

    # The end

    @entry(20, TERRAIN, RANK, RANK, RANK, RANK)
    def final_tile(self, terrain: int, *ranks: int) -> None:
        self._expect_topic("tiles", "pawns", "result")
        self._score_tile("final_tile", terrain, ranks)
        self.tiles_done[terrain] += 1

    @entry(21, YES_NO)
    def finish_tiles(self, done: int) -> None:
        self._expect_topic("tiles", "pawns", "result")
        self.all_tiles_done = bool(done)
        self.pawns_confirmed = False

    @entry(22)
    def confirm_pawns(self) -> None:
        self._expect_topic("pawns")
        self.pawns_confirmed = True

    # By hand

    @entry(23, ANYONE, ELEMENT, POINTS)
    def set_pawn(self, seat: int, element: int, target: int) -> None:
        self.claims.append((self.now(), element, seat, target))

    @entry(24, range(NOBODY, 4))
    def set_partner(self, partner: int) -> None:
        if partner != NOBODY and (self.players < 4 or not partner):
            raise Refused("bad_table")
        self.partner = partner

    # What every game supplies

    def paid(self, name: str, fields: "Sequence[int]", index: int) -> "Payout":
        if name in ("evolve", "final_tile"):
            return tile_payout(fields[0], fields[1:])
        if name in ("bonus", "survive"):
            return ((fields[0], bonus_points(fields[1], fields[2])),)
        return ()

    def scored(self, source: str, seat: int, points: int, when: int) -> None:
        self.earned[seat * len(SOURCES) + SOURCES.index(source)] += points

    def check_strike(self, name: str, index: int) -> None:
        if self._ended_play(name, index):
            last_survival = [each for each in self.survivals if each[0] > max(self.ended_by)]
            if any(self.tiles_done) or [each for each in last_survival if each[1] != NOBODY]:
                raise Refused("scoring_begun")

    def taken_back(self, name: str, fields: "Sequence[int]", index: int) -> None:
        when = self.dates.get(index, index)
        if self._ended_play(name, index):
            self.over = self.all_tiles_done = self.pawns_confirmed = False
            self.pending = []
        self.owed_a_card = (CARD, index) in self.pending
        self.pending = [each for each in self.pending if each[1] != index]
        self.retrievals = [each for each in self.retrievals if each[0] != index]
        self.claims = [each for each in self.claims if each[0] != when]
        self.survivals = [each for each in self.survivals if each[0] != when]
        if name == "final_tile":
            self.tiles_done[fields[0]] -= 1
        elif name == "take_asteroid":
            self.asteroid = not fields[0]
        elif name == "deal" and not self.over:
            self._call(CARD)

    def end_play(self) -> None:
        if [each for each in self.pending if each[0] in (EXTINCTION, SURVIVAL)]:
            raise Refused("answer_first")
        self._finish([self.length])

    def settle(self) -> None:
        # The Asteroid's round ends with no Reseed, once its own events are done.
        if self.asteroid and not self.over and self._event() == RESEED:
            self._finish([index for index, _ in self.retrievals] + [self.length - 1])

    def question(self) -> "Question | None":
        event = self._event()
        if event != NOBODY:
            return (EVENTS[event], NOBODY, 0)
        if not self.over:
            return None
        if not self.all_tiles_done:
            return ("tiles", NOBODY, 0)
        return ("result" if self.pawns_confirmed else "pawns", NOBODY, 0)

    def result(self) -> "Result":
        from rules.result import Result

        seats = range(self.players)
        pawns = [self.pawn(element) for element in ELEMENT]
        outcome = Result(
            [
                list(zip(SOURCES, self.earned[seat * len(SOURCES) :]))
                + [
                    (name, pawn[1])
                    for name, pawn in zip(printed.ELEMENTS, pawns)
                    if pawn[0] == seat
                ]
                for seat in seats
            ]
        )
        merits = [(outcome.totals[seat], -seat) for seat in seats]
        if self.partner != NOBODY:  # a player's result is their weaker animal's
            pair = (0, self.partner)
            merits = [
                min([merits[other] for other in seats if (other in pair) == (seat in pair)])
                for seat in seats
            ]
        outcome.rank(merits)
        if self.partner != NOBODY:
            outcome.places = [min(place, 2) for place in outcome.places]
        return outcome

    def _event(self) -> int:
        """The one to resolve now."""
        if self.pending:
            return min(self.pending)[0]
        return RESEED if not self.over and self._round_ender() != NOBODY else NOBODY

    def _round_ender(self) -> int:
        """The animal whose retrieval put the last cube on the right."""
        if len(self.retrievals) < self.players:
            return NOBODY
        seen: list[int] = []
        for _, seat in self.retrievals:
            if seat not in seen:
                seen.append(seat)
        return seen[-1] if len(seen) == self.players else NOBODY

    def _ended_play(self, name: str, index: int) -> bool:
        if not self.over:
            return False
        if name == "take_asteroid":
            return self.read(self.ended_by[-1])[0] != "end_game"
        return index in self.ended_by and name in ("retrieve", "end_game", "start_event")

    def _finish(self, causes: list[int]) -> None:
        self.over = True
        self.ended_by = causes
        self.pending = [(EXTINCTION, NOBODY), (SURVIVAL, NOBODY)]

    def _call(self, event: int) -> None:
        self.pending.append((event, self.length))

    def _dismiss(self, event: int) -> None:
        """One event, as each card that shows it starts its own."""
        for each in self.pending:
            if each[0] == event:
                self.pending.remove(each)
                return

    def _score_tile(self, source: str, terrain: int, ranks: "Sequence[int]") -> None:
        if any(ranks[self.players :]):
            raise Refused("no_player")
        self.pay(source, tile_payout(terrain, ranks), self.now())

    def _expect_topic(self, *topics: str) -> None:
        question = self.question()
        self.expect(question is not None and question[0] in topics)
