"""Sound, brightness and colours. Each choice is remembered."""

from scorelight.store.journal import BRIGHTNESS, COLOUR_BLIND, SOUND
from scorelight.ui.choice import Choice
from scorelight.ui.page import Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.screens.host import Host
    from scorelight.ui.page import Step

_PERCENTS = (5, 10, 25, 50, 75, 100)


def options(host: "Host") -> Choice:
    journal, game = host.journal, host.game
    chosen = journal.numbers

    def choose(key: int, value: int, notice: str = "") -> "Step":
        journal.set_number(key, value)
        return Swap(options(host), notice)

    def switch(key: int) -> "Step":
        on = not chosen.get(key)
        return choose(key, int(on), "Markers wink their key" if on and key == COLOUR_BLIND else "")

    def brightness() -> "Step":
        page = Choice("Brightness")
        page.fleeting = True
        labels = ["%d%%" % percent for percent in _PERCENTS]
        return page.each(labels, lambda place: choose(BRIGHTNESS, _PERCENTS[place]))

    def colours() -> "Step":
        from scorelight.screens.players import recolour

        assert game
        return recolour(game)

    page = Choice("Sound and lights")
    page.add("1", "Sound", lambda: switch(SOUND), "on" if chosen.get(SOUND) else "off")
    page.add("2", "Brightness", brightness, "%d%%" % chosen.get(BRIGHTNESS, host.default_percent))
    winks = "on" if chosen.get(COLOUR_BLIND) else "off"
    page.add("3", "Colour-blind", lambda: switch(COLOUR_BLIND), winks)
    return page.add("4", "Players' colours", colours) if game else page
