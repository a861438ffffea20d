"""The main loop's one step: takes a press or a turn, or else sees to the timers."""

import gc

from hardware.clock import Stopwatch
from hardware.keys import PUSH
from hardware.leds import Leds
from scorelight.journal import NO_GAME
from scorelight.navigator import Navigator
from scorelight.page import TIMEOUT
from scorelight.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device
    from scorelight.knob import Knob
    from scorelight.table import Table

_FRAME_MS = 50
_REFUSAL_MS = 3000
_KNOB_MS = 10_000
_BACK_GUARD_MS = 1000
_DIM_MS = 60_000
_BLANK_MS = 2 * 60_000
_BLANK_IN_GAME_MS = 30 * 60_000
_FOR_THE_RESULT = (  # the largest first, while the heap has most room to compile them
    "adafruit_display_text",
    "adafruit_display_text.label",
    "hardware.art",
    "rules.result",
    "scorelight.screens.result",
)


class App:
    def __init__(self, device: "Device", table: "Table") -> None:
        self._keys = device.keys
        table.modules.keep()
        leds = Leds(device.wiring)
        self.table = table
        table.board = device.wiring.NAME
        table.strip_length, table.default_percent = leds.strip.length, leds.default_percent
        table.modules.release()  # the settings are read, and their code can go
        table.get_ready()
        self.navigator = Navigator(table)
        self._knob: Knob | None = None
        self._view = View(device, leds, table, self.navigator)
        self._warnings: list[list[str]] = []
        if table.problem or leds.problems:
            from scorelight.screens.trouble import warnings

            self._warnings = warnings(table, leds.problems)
        self._since_touch = Stopwatch()
        self._since_show = Stopwatch()
        self._since_frame = Stopwatch()
        self._since_back = Stopwatch()
        self._went_back = False
        self._untidy = False
        self._show()

    def step(self) -> bool:
        """Does one thing, and never waits. False if there was nothing to do."""
        keys, speaker = self._keys, self._view.speaker
        if speaker and speaker.playing:
            speaker.advance()
        key = keys.read()
        clicks = 0 if key else keys.turned()
        if key or clicks:
            if self._view.blank:
                pass  # the waking touch does nothing else
            elif key:
                self._press(key)
            else:
                self._turn(clicks)
            self._view.wake()
            self._show()
            self._since_touch.restart()
        elif self._untidy:
            self._tidy()
        elif self._since_frame.ms() >= _FRAME_MS:
            self._since_frame.restart()
            self._tick()
        else:
            return self.table.modules.import_next()
        return True

    def _press(self, key: str) -> None:
        navigator = self.navigator
        keys = key if key != PUSH else self._knob.keys if self._knob else ""
        self._knob = None
        if self._warnings and key in ("#", "*", PUSH):
            self._warnings.pop(0)
            return
        self._warnings.clear()  # whoever is scoring need not read them first
        if key == "*" and self._went_back and self._since_back.ms() < _BACK_GUARD_MS:
            return  # one "back" too many must not undo
        if not keys:
            navigator.refusal = "Turn the knob first"
        changes = self.table.changes
        for each in keys:
            navigator.press(each)
            if navigator.refusal:
                break
        self._went_back = key == "*" and changes == self.table.changes and navigator.at_root()
        if self._went_back:
            self._since_back.restart()

    def _turn(self, clicks: int) -> None:
        navigator = self.navigator
        page = navigator.page()
        navigator.refusal = ""
        self._warnings.clear()
        if page.scroll:
            for _ in range(abs(clicks)):
                navigator.press(page.scroll[clicks > 0])
            return
        if not self._knob:
            from scorelight.knob import Knob

            self._knob = Knob(self.table, navigator)
        self._knob.turn(clicks)

    def _show(self) -> None:
        warning = self._warnings[0] if self._warnings else None
        self._view.show(warning, self._knob.footer if self._knob else "")
        self._since_show.restart()
        self._untidy = True

    def _tidy(self) -> None:
        """Straight after a press is the least likely moment for another."""
        self._untidy = False
        table = self.table
        if table.game != NO_GAME:
            table.replay.catch_up()
            wanted = _FOR_THE_RESULT + table.play.FINAL_SCORING if table.state.over else ()
            if self.navigator.at_root():
                table.modules.release(spare=lambda name: name in wanted)
            table.modules.expect(*wanted)
        gc.collect()

    def _tick(self) -> None:
        navigator, view, table = self.navigator, self._view, self.table
        if not view.blank:
            shown_ms = self._since_show.ms()
            if 0 < navigator.page().timeout_ms <= shown_ms:
                self._knob = None
                navigator.press(TIMEOUT)
                self._show()
            elif navigator.refusal and shown_ms >= _REFUSAL_MS:
                navigator.refusal = ""
                self._show()
            elif self._knob and shown_ms >= _KNOB_MS:  # it was only knocked
                self._knob = None
                self._show()
            untouched_ms = self._since_touch.ms()
            if untouched_ms >= _DIM_MS:
                in_game = table.game != NO_GAME and not view.finished
                view.rest(untouched_ms >= (_BLANK_IN_GAME_MS if in_game else _BLANK_MS))
        view.animate()
