"""Every kind of page, and the keys that lead to it from a blank device."""

from collections.abc import Iterator

from scorelight_desktop import script
from scorelight_desktop.virtual.board import Board

SETI = "1 5 6 7 8 # 1 1 1 1 1 #"
SETI_2 = "1 5 6 # 1 1 1 1 1 #"
AGENCIES = "1 5 6 7 # 2 5 1 1 1 1 #"
MARINE = "2 5 6 7 8 # 1 #"
SIX = "3 6 # 1 6 1 # 2 9 # 3 9 9 # 3 5 # 4 2 1 # 5 8 8 # 6 0 1 2 #"
_SCORES = f"{SETI} 1 2 1 # 2 1 9 # 3 1 5 # 4 9 # #"
_FOUND = f"{SETI} 6 1 1 6 2 2 6 3 3"
_GOLD = f"{SETI_2} 1 2 4 # # 6 5"
_TALLY = f"{_GOLD} 2 9 # 0 4 1 # 5"
_RESULT = f"{_TALLY} 1 4 # 3 # 7 2 # 7"
_MARINE = f"{MARINE} 5 1 2 1 # 5 6 3 4 # 8 4 1 3 # 5 #"
_TILES = f"{_MARINE} 0 4 1 1 5 6"
_PAWNS = f"{_TILES} 3 1 9 9 9 9 9 9 9 9"
_PAST = f"{_RESULT} 0 4 2 3 2 # 1 5 # 0 4 2 2 5 6 # # 0 4 2"
_CATAN = "4 4 4 #"
_MARS = "4 # 3 3 # 0 4 1"

# (heading, ((name, caption, keys), ...))
PAGES = (
    ("Scores and points", (
        ("scores", "The scoreboard", f"{_SCORES} 2 3 #"),
        ("open", "A player is open", f"{_SCORES} 2 wait:9000"),
        ("counted", "One digit counts at once", f"{_SCORES} 2 1"),
        ("typing", "More digits wait for #", f"{_SCORES} 3 1 5"),
        ("doubt", "No # came", f"{_SCORES} 2 1 5 wait:2500"),
        ("two-readings", "Two entries ran together", f"{SETI} 2 3 1 4 wait:2500"),
        ("lapsed", "A player was left open", f"{_SCORES} 2 wait:21000"),
        ("undo", "Undo", f"{_SCORES} 4 1 2 # *"),
        ("one-player", "One player", "3 1 # 1 0 9 9 #"),
        ("two-players", "Two players", "3 2 # 1 3 8 # 2 1 4 7 # 8"),
        ("hundreds", "Large scores", "3 3 # 1 9 9 9 # 8 2 4 5 6 # 8 3 0 9 9 #"),
        ("six-players", "Six players", SIX),
        ("refusal", "A refusal", f"{SETI} 2 0 9 #"),
        ("half-way", "An action was left half-way", f"{MARINE} 5 2 1 wait:121000"),
    )),
    ("The menu", (
        ("menu", "The menu", f"{_MARINE} 0"),
        ("more", "More", f"{SETI} 0 4"),
        ("history", "The history", f"{_MARINE} 2 5 # 0 2"),
        ("entry", "An entry", f"{_MARINE} 0 2 1"),
        ("change", "Changing an entry", f"{_SCORES} 0 2 2 1 8"),
        ("unlikely", "An unlikely number", f"{_SCORES} 0 2 2 1 8 8 #"),
        ("standings", "Standings", f"{_MARINE} 0 4 5"),
        ("options", "Sound and lights", f"{SETI} 0 4 3"),
        ("colours", "Colours", f"{SETI} 0 4 3 4 1"),
        ("name", "Typing a name", f"{SETI} 0 3 9 1 1 2 3 2"),
        ("about", "About", f"{SETI} 0 4 4"),
        ("self-test", "The self-test", "0 2 5 7"),
        ("lend", "Lending the drive", "0 2 6"),
    )),
    ("SETI", (
        ("title", "The first page", ""),
        ("seti-seats", "Seats", "1 7 5"),
        ("seti-agencies", "Space Agencies", "1 7 5 #"),
        ("seti-side", "A gold tile's side", "1 7 5 # 1 1"),
        ("seti-start", "Ready to start", "1 5 6 7 # 2 2 1 2 1 2"),
        ("seti-first", "The first scoreboard", SETI_2),
        ("seti-due", "Something is due", f"{SETI} 2 2 6 #"),
        ("seti-trace", "A discovery space", f"{SETI} 6 1 2 6 2"),
        ("seti-pass", "The first pass", f"{_SCORES} 5 3"),
        ("seti-round", "A round ends", f"{SETI_2} 5 1 5 2"),
        ("seti-whose", "Whose turn", f"{SETI} 1 2 4 # 2 2 4 # #"),
        ("seti-whose-prompt", "The same, left alone", f"{SETI} 1 2 4 # 2 2 4 # # *"),
        ("seti-split", "Several turns", f"{SETI} 1 2 4 # 2 2 4 # 3 2 4 # # 5"),
        ("seti-gold", "A gold tile", f"{SETI} 1 2 4 # # 5 2 2 4 # #"),
        ("seti-neutral", "A neutral marker", f"{SETI_2} 1 1 9 # #"),
        ("seti-species", "A discovery", f"{_FOUND} #"),
        ("seti-species-more", "With the expansion", f"{AGENCIES} 6 1 1 6 2 2 6 3 3 #"),
        ("seti-when", "A late #", f"{_FOUND} 4 9 # # 6"),
        ("seti-centaurians", "Where its milestones go", f"{_FOUND} # 6"),
        ("seti-reward", "A reward", f"{_FOUND} # 6 1 1 5 # #"),
        ("seti-message", "A message", f"{_FOUND} # 6 7 1 1 1 5 # # 6"),
        ("seti-exertian", "The Exertians' first", f"{_FOUND} # 5 1 2 2 # # 5"),
        ("seti-exertian-second", "And their second", f"{_FOUND} # 5 1 2 2 # # 5 5 1 2 0 # #"),
        ("seti-take-off", "After a correction", f"{_GOLD} 1 0 3 #"),
        ("seti-move", "Milestones that moved", f"{SETI} 4 9 # 6 1 1 6 2 2 6 3 3 # 5 0 2 # 2 #"),
        ("seti-undiscover", "A struck trace", f"{_FOUND} # 7 0 2 3 #"),
        ("seti-futurespan", "Futurespan", f"{AGENCIES} 8"),
        ("seti-tiles", "The gold tiles", f"{_GOLD} 9"),
        ("seti-milestones", "Next milestones", f"{_GOLD} 9 #"),
        ("seti-correct", "Corrections", f"{_FOUND} # 6 0 3"),
        ("seti-marks", "The marks are checked", f"{_GOLD} 0 4 1"),
        ("seti-solvay", "Solvay Conference", f"{_GOLD} 0 4 1 #"),
        ("seti-count", "A player's form", f"{_TALLY} 1 4 # 3"),
        ("seti-check", "Its last page", f"{_TALLY} 1 4 # 3 #"),
        ("seti-paused", "The form, left", f"{_TALLY} *"),
        ("seti-recount", "Play went on", f"{_RESULT} 0 3 1 5 # 0 4 1 #"),
        ("seti-late-gold", "Forgotten points", f"{_RESULT} 2 1 5 #"),
    )),
    ("Marine", (
        ("marine-animals", "The animals", "2 5 7"),
        ("marine-pairs", "Two animals each", "2 5 6 7 8 #"),
        ("marine-start", "Ready to start", "2 5 6 7 8 # 3"),
        ("marine-scores", "The scoreboard", f"{_MARINE} 0 4 1 3 5 2 3 # 7 3"),
        ("marine-terrain", "Evolution", f"{MARINE} 5"),
        ("marine-evolution", "The animals on a tile", f"{MARINE} 5 2 4 2 5 1"),
        ("marine-card", "The new card", f"{MARINE} 5 2 4 2 5 1 #"),
        ("marine-asteroid", "The Asteroid", f"{MARINE} 5 2 4 # 9"),
        ("marine-bonus", "Bonus points", f"{MARINE} 6 2 3"),
        ("marine-board", "Past the known table", f"{MARINE} 6 2 7 #"),
        ("marine-domination", "Domination", f"{MARINE} 8 2 4 3 # 5"),
        ("marine-extinction", "Extinction", f"{MARINE} 5 2 4 # 8"),
        ("marine-elements", "Checking a tile", f"{MARINE} 9 5 1 4"),
        ("marine-verdict", "Who is eliminated", f"{MARINE} 9 5 1 # 2 # 1 # 3 # #"),
        ("marine-survival", "Survival", f"{MARINE} 0 4 1 3 3 4 #"),
        ("marine-reseed", "Reseed", f"{MARINE} 7 1 7 2 7 4 7 3"),
        ("marine-step", "One of its steps", f"{MARINE} 7 1 7 2 7 4 7 3 6 #"),
        ("marine-next", "Who is next", f"{MARINE} 7 1 7 2 7 4 7 3 5"),
        ("marine-tables", "The tables", f"{_MARINE} 9"),
        ("marine-final", "Final scoring", f"{_TILES} 3 1 2 4 #"),
        ("marine-final-typed", "A tile being entered", f"{_TILES} 9 9 9 2 5 3"),
        ("marine-terrains", "Going to a terrain", f"{_TILES} 3 # 6 1"),
        ("marine-pawns", "The special pawns", _PAWNS),
    )),
    ("Any game and score sheets", (
        ("any-players", "How many", "3"),
        ("any-colours", "Picking colours", "3 7 7 5"),
        ("any-start", "Any game's choices", "3 4"),
        ("any-join", "Joining and leaving", "3 4 # 7"),
        ("more-games", "More games", "4"),
        ("sheet-awards", "Awards", f"{_CATAN} 7 1 8 3"),
        ("sheet-target", "The target", f"{_CATAN} 1 5 # 1 3 #"),
        ("sheet-winner", "Several on the target", f"{_CATAN} 1 5 # 1 3 # 2 5 # 2 3 # 7"),
        ("sheet-action", "An action", "4 # 4 2 # 7 1 5"),
        ("sheet-round", "A round", "4 # 2 3 # 7 1 7 # 0 2 # 5"),
        ("sheet-ender", "Who ended it", "4 # 2 3 # 7 1 7 # 0 2 # 5 #"),
        ("sheet-optional", "An optional row", _MARS),
        ("sheet-form", "A form", "4 2 2 # 4 # 2 # 6"),
        ("sheet-sets", "Sets", "4 1 3 # # # # # # # 2 # 1 # 1 # 1"),
        ("sheet-tie", "A tie-break", "4 # # 1 2 # # # # # # # 7 # # # # # # 7"),
    )),
    ("The result, and past games", (
        ("winner", "The winner", _RESULT),
        ("places", "The places", f"{_RESULT} #"),
        ("working", "The working", f"{_RESULT} # #"),
        ("what-next", "What next", f"{_RESULT} # # # #"),
        ("story", "Who led when",
         f"{_SCORES} 4 1 1 # 3 6 # 1 1 # 2 3 # 2 0 1 # 0 4 1 # 5 # 7 # 7 # 7 # 7 7"),
        ("story-words", "In words", f"{_RESULT} 7 #"),
        ("working-on-it", "Something slow", f"{_RESULT} 7"),
        ("saving", "Saving", f"{_RESULT} 5 1 #"),
        ("new-game", "New game", _PAST),
        ("parked", "A parked game", f"{_PAST} 6 1"),
        ("past", "Past games", f"{_PAST} 5 1"),
        ("record", "One player's record", f"{_PAST} 5 2 2"),
        ("no-room", "Three are parked",
         f"{SETI} 1 1 #" + " 0 4 2 3 2 # 1 1 #" * 3 + " 0 4 2 3 2 #"),
    )),
)  # fmt: skip


_PASSING = ("saving", "working-on-it")  # these take no time in the simulator


def _stop_at_first_picture(board: Board) -> None:
    board.running.navigator.work = lambda: board.chip.program.parent.switch()  # type: ignore[union-attr]


def boards() -> Iterator[tuple[str, Board]]:
    """Each page's name, with a board that shows it."""
    for _, pages in PAGES:
        for name, _, keys in pages:
            board = Board()
            board.plug_in()
            *words, last = keys.split() or ["wait:0"]
            script.run(board, " ".join(words))
            if name in _PASSING:
                _stop_at_first_picture(board)
            script.do(board, last)
            board.check_console()
            yield name, board
