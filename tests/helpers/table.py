"""A device on a table. Tests say what people did; only those of the keys spell keys out."""

from functools import cache
from pathlib import Path

from scorelight_desktop import archive, script
from scorelight_desktop.firmware import BoardName
from scorelight_desktop.story.format import load
from scorelight_desktop.story.play import play
from scorelight_desktop.virtual.board import Board
from scorelight_desktop.virtual.flash import BLANK

TESTS = Path(__file__).parents[1]
STORIES = sorted(path.stem for path in (TESTS / "stories").glob("*.json"))

# Set-ups from the first page, and the players' keys in them.
SETI_2 = "1 5 6 # 1 1 1 1 1 #"
SETI_4 = "1 5 6 7 8 # 1 1 1 1 1 #"
MARINE_2 = "2 5 7 # #"
MARINE_4 = "2 5 6 7 8 # 1 #"
ANY_2 = "3 2 #"
WHITE, ORANGE, GREEN, PURPLE = REPTILES, CEPHALOPODS, FISHES, CRUSTACEANS = "1234"
NEW_GAME = "0 4 2"


class Table(Board):
    def __init__(self, keys="", nvm=BLANK, archive=b"", name=BoardName.MACROPAD, **parts):
        super().__init__(name, nvm, archive, **parts)
        self.plug_in()
        self.press(keys)

    def __del__(self):
        if self.powered:  # or its suspended firmware is never collected
            self.unplug()

    def press(self, keys):
        script.run(self, keys)
        self.check_console()
        return self

    def score(self, player, points):
        self.press(player)
        return self.type(points)

    def type(self, *numbers):
        for number in numbers:
            self.press(" ".join(["0"] * (number < 0) + [*str(abs(number)), "#"]))
        return self

    def choose(self, *labels):
        """Each answer in turn, by the words that it begins with."""
        for label in labels:
            screen = self.screen
            answers = [(row.key, row.label) for row in screen.rows if row.key]
            answers += [(hint[0], hint[2:]) for hint in screen.hints]
            keys = sorted(
                (words != label, key) for key, words in answers if words.startswith(label)
            )
            assert keys, f"no {label!r} on {screen.lines}"
            self.press(keys[0][1])
        return self

    def menu(self, *labels):
        return self.press("0").choose(*labels)

    def open_entry(self, words):
        """The latest in the history that has those words."""
        self.menu("History")
        while not any(words in row.label for row in self.screen.rows):
            self.choose("Older")
        return self.press(next(row.key for row in self.screen.rows if words in row.label))

    def strike(self, words):
        return self.open_entry(words).choose("Strike")

    def undo(self):
        return self.press("*")

    def redo(self):
        return self.menu("Redo")

    def end_turn(self):
        return self.press("#")

    def end_play(self):
        return self.menu("More", "End the game")

    def leave_it(self, seconds):
        return self.press(f"wait:{round(seconds * 1000)}")

    def copy(self):
        """Another device, switched on with the same flash."""
        return Table(nvm=self.flash.image, archive=self.drive.archive())

    @property
    def text(self):
        return " ".join(self.screen.lines)

    @property
    def title(self):
        return self.screen.title

    @property
    def scores(self):
        return list(self.screen.scores.values())

    @property
    def game(self):
        return self.running.host.game

    @property
    def journal(self):
        return self.running.host.journal

    @property
    def shelf(self):
        return archive.read_shelf(self.drive.archive(), "the test")

    def past(self):
        return [(play.title, [score[2] for score in play.scores]) for play in self.shelf.plays()]


def story(name):
    return load(TESTS / "stories" / f"{name}.json")


@cache
def recording(name):
    """A story as played, and the nvm after each of its writes."""
    table = Table()
    images = [BLANK]
    table.flash.on_step = lambda image: images.append(image) or image
    return play(table, story(name)), images


def finished(name):
    return Table(nvm=recording(name)[1][-1])
