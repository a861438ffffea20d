"""Putting right by hand all that the device tracks in SETI."""

from rules.entry import TOP_SCORE, Refused
from rules.seti import printed
from rules.seti.aliens import AMOEBA, CENTAURIANS, EMPTY, EXERTIANS, OF_THE_EXPANSION, UNDISCOVERED
from rules.seti.game import Seti
from rules.seti.gold import FIRST, TILES, UNMARKED
from rules.seti.milestones import FIRST_EXERTIAN, MESSAGE, REWARD
from rules.seti.state import BASE_GAME, ORGANIZATIONS
from scorelight.games.seti import names
from scorelight.ui.choice import Choice
from scorelight.ui.page import given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorelight.games.seti.board import SetiBoard
    from scorelight.ui.page import Page, Step, Then


def corrections(game: "SetiBoard", amend: "Then") -> Choice:
    def opened(place: int) -> "Step":
        page = pages[place](game)
        page.doing = "Correction"
        return page

    pages: tuple[Callable[[SetiBoard], Page], ...] = (
        _round,
        _space,
        gold_mark,
        _neutral,
        species,
        _milestone,
    )
    found = game.state.aliens.species
    labels = (
        "Round",
        "Spaces",
        "Gold",
        "Neutral",
        "Species",
        "Milestone" * (EXERTIANS in found or CENTAURIANS in found),
    )
    page = Choice("Correct what?").each(labels, opened)
    if game.state.counts:
        page.add("7", "Tally", amend)
    return page.add("8", "Set-up", lambda: _setup(game))


def gold_mark(game: "SetiBoard") -> Choice:
    gold = game.state.gold

    def on_tile(seat: int, tile: int) -> "Step":
        def put(place: int) -> "Step":
            return game.enter(Seti.set_gold(seat, tile, place))

        page = Choice("%s on %s" % (game.names[seat], game.tile_name(tile)))
        for place, name in enumerate(("First value", "Second value", "Later value"), FIRST):
            page.add(str(place), name, given(put, place), str(gold.value(tile, place)))
        return page.add("4", "Not on it", given(put, UNMARKED))

    def which(seat: int) -> "Step":
        tiles = [game.tile_name(tile) for tile in TILES]
        return Choice(game.names[seat] + ": which tile?").each(
            tiles, lambda tile: on_tile(seat, tile)
        )

    return game.ask_player("Whose gold marker?", which)


def species(game: "SetiBoard") -> Choice:
    in_base = game.state.expansion == BASE_GAME

    def which(side: int) -> "Step":
        def name(place: int) -> "Step":
            return game.enter(
                Seti.name_species(side, place + 1 if place < AMOEBA else UNDISCOVERED)
            )

        labels = [
            "" if in_base and each in OF_THE_EXPANSION else names.SPECIES[each]
            for each in range(1, AMOEBA + 1)
        ]
        return Choice("").each(labels + ["Not found"], name)

    found = [
        "%s: %s" % (side, names.SPECIES[each])
        for side, each in zip(names.SIDES, game.state.aliens.species)
    ]
    return Choice("Which species?").each(found, which)


def _round(game: "SetiBoard") -> "Page":
    from scorelight.ui.form import Field, number

    field = Field(
        "Round", game.state.first_round(), printed.LAST_ROUND, None, "Nobody has passed in it yet."
    )
    return number("Which round is it?", field, lambda round: game.enter(Seti.set_round(round)))


def _space(game: "SetiBoard") -> Choice:
    from scorelight.games.seti.spaces import ask_space

    spaces = game.state.aliens.spaces
    values = ["" if at == EMPTY else "full" for at in spaces]
    return ask_space(
        "Fill or empty which?",
        values,
        lambda at: game.enter(Seti.set_space(at, spaces[at] == EMPTY)),
    )


def _neutral(game: "SetiBoard") -> Choice:
    from scorelight.ui.form import Field, number

    def how_many(which: int) -> "Step":
        field = Field("Markers on %d" % printed.NEUTRAL_MILESTONES[which], 0, 2, markers[which])
        return number(
            "Neutral markers", field, lambda count: game.enter(Seti.set_markers(which, count))
        )

    markers = game.state.aliens.markers
    labels = ["On %d there are %d" % each for each in zip(printed.NEUTRAL_MILESTONES, markers)]
    return Choice("Neutral markers").each(labels, how_many)


def _milestone(game: "SetiBoard") -> Choice:
    from scorelight.ui.form import Field, number

    found = game.state.aliens.species
    labels = [label * (EXERTIANS in found) for label in ("Exertians' first", "Exertians' second")]
    labels += [
        label * (CENTAURIANS in found)
        for label in ("Centaurian reward", "Add a message", "Remove a message")
    ]

    def where(kind: int, seat: int) -> "Step":
        if kind > MESSAGE:
            values = [value for value, _, _ in game.state.track.held(MESSAGE, seat)][:8]
            if not values:
                raise Refused("no_message")
            page = Choice("Remove which?")
            return page.each(
                ["On %d" % value for value in values],
                lambda at: game.enter(Seti.drop_message(seat, values[at])),
            )
        is_message = kind == MESSAGE
        field = Field(
            "On score", int(is_message), TOP_SCORE, None, "" if is_message else "0 removes it."
        )
        return number(
            labels[kind - FIRST_EXERTIAN],
            field,
            lambda value: game.enter(Seti.set_milestone(seat, kind, value)),
        )

    def whose(place: int) -> "Step":
        kind = FIRST_EXERTIAN + place
        return (
            where(kind, 0)
            if kind < REWARD
            else game.ask_player("Whose?", lambda seat: where(kind, seat))
        )

    return Choice("Which milestone?").each(labels, whose)


def _setup(game: "SetiBoard") -> Choice:
    from scorelight.games.seti.setup import ask_expansion, ask_side

    def side(tile: int) -> "Step":
        return ask_side(tile, lambda side: game.enter(Seti.set_side(tile, side)))

    def relay() -> "Step":
        return game.ask_player(
            "Who is Mission Relay?",
            lambda seat: game.enter(Seti.set_relay(seat)),
            "Nobody",
            game.state.rival,
        )

    page = Choice("Set-up")
    page.add(
        "1",
        "Gold sides",
        lambda: Choice("Which tile?").each([game.tile_name(tile) for tile in TILES], side),
    )
    page.add(
        "2",
        "Space Agencies",
        lambda: ask_expansion(lambda how: game.enter(Seti.set_expansion(how))),
    )
    return page.add("3", "Mission Relay", relay) if game.state.expansion == ORGANIZATIONS else page
