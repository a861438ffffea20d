"""Puts the table and the page on the strip, the display, the keys and the speaker."""

from hardware.clock import Stopwatch
from scorelight.journal import NO_GAME
from scorelight.lights import Lights
from scorelight.preferences import BRIGHTNESS, SOUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device
    from hardware.leds import Leds
    from hardware.sound import Speaker, Tune
    from scorelight.navigator import Navigator
    from scorelight.table import Table

_POINTS = ((1319, 50),)
_MILESTONE = ((988, 80), (1319, 80), (1976, 120))
_REFUSAL = ((220, 150),)
_WIN = ((784, 120), (1047, 120), (1319, 120), (1568, 400))
_TEST_COLOUR = 0xFFFFFF


class View:
    def __init__(
        self, device: "Device", leds: "Leds", table: "Table", navigator: "Navigator"
    ) -> None:
        self._wiring = device.wiring
        self._display = device.display
        self._leds = leds
        self.speaker: Speaker | None = None  # until there is something to play
        self._table = table
        self._navigator = navigator
        self._lights = Lights(table, leds.strip.length, alarm=not device.has_display)
        self._since_change = Stopwatch()
        self._changes = 0
        self._dimmed = False
        self.blank = False
        self.finished = False
        self._set_brightness()

    def show(self, warning: "list[str] | None", knob_footer: str) -> None:
        """The marker moves first, then the text, then all that can wait."""
        table, display, lights = self._table, self._display, self._lights
        if table.must_restart:
            display.show(("", "Loading the game...", "", "", ""))
            return
        changed = table.changes != self._changes and table.game != NO_GAME
        scored = changed and lights.follow_scores()
        if changed:
            self._leds.strip.show(lights.track(0))
        refusal = self._navigator.refusal
        if warning:
            display.show(warning)
        else:
            page = self._navigator.page()
            display.show(page.lines(refusal or knob_footer or table.remark), page.art)
        if changed:
            self._follow_change(scored)
        elif refusal:
            self._play(_REFUSAL)
        self._set_brightness()
        self._light()

    def wake(self) -> None:
        if self._dimmed:
            self._dimmed = self.blank = False
            self._display.dim(False)

    def animate(self) -> None:
        if self._lights.moving:
            self._light()

    def rest(self, blank: bool) -> None:
        """Saves the display from burning in. The track stays lit."""
        if not self._dimmed:
            self._dimmed = True
            self._display.dim(True)
        if blank:
            self.blank = True
            self._display.show(("",) * 5)
            self._light()

    def _follow_change(self, scored: bool) -> None:
        table = self._table
        starting = not self._changes
        self._changes = table.changes
        self._since_change.restart()
        finished = table.finished()
        due = self._lights.follow_milestones(finished)
        if not starting and not table.undid:
            won = finished and not self.finished
            self._play(_WIN if won else _MILESTONE if due else _POINTS if scored else ())
        self.finished = finished

    def _play(self, tune: "Tune") -> None:
        if tune and self._table.journal.preferences.get(SOUND):
            if not self.speaker:
                from hardware.sound import Speaker

                self.speaker = Speaker(self._wiring)
            self.speaker.play(tune)

    def _set_brightness(self) -> None:
        chosen = self._table.journal.preferences
        self._leds.set_brightness(chosen.get(BRIGHTNESS, self._leds.default_percent))

    def _light(self) -> None:
        leds, lights = self._leds, self._lights
        page = self._navigator.page()
        ms = self._since_change.ms()
        testing = page.test_pixel >= 0 and not self.blank
        track = {page.test_pixel: _TEST_COLOUR} if testing else lights.track(ms)
        leds.strip.show(track)
        if leds.keys:
            active = "" if self.blank else self._navigator.live_keys()
            colours = (
                self._table.key_colours if page.at_table and not page.colours else page.colours
            )
            leds.show_keys(lights.keys(active, colours, ms))
