"""The main loop's one step: takes a press or a turn, or else does one short piece of work."""

from hardware import faults
from micropython import const
from scorelight.app.host import DeviceHost
from scorelight.ui.canvas import Canvas
from scorelight.ui.layout import lay_out, pressed_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from hardware.device import Device
    from scorelight.app.memory import Memory
    from scorelight.ui.canvas import Mark
    from scorelight.ui.page import Page

_DIM_MS = const(60_000)
_BLANK_MS = const(120_000)
_BLANK_IN_GAME_MS = const(1_800_000)
_HEALTHY_MS = const(60_000)
_TICK_MS = const(20)
_PAUSE_MS = const(1500)
_TIDY_EARLY = const(200)  # free slots in the journal
_TIDY_SOON = const(24)
_TIDY_NOW = const(8)


class App:
    def __init__(self, device: "Device", memory: "Memory", drive_is_lent: bool, fault: str) -> None:
        self._device = device
        self._canvas = device.display and Canvas(device.display)
        host = self.host = DeviceHost(device, memory, drive_is_lent)
        faults.feed()
        host.open_game()
        self.marks: list[Mark] = []
        self.page: Page | None = None  # the one on the display
        self._dimmed = self.blank = self._untidy = self._awaits_digit = False
        self.notice = "Restarted after a fault" if fault else ""
        if host.game and not host.game.session.question:  # presses queue up while the rest loads
            from scorelight.screens.scoreboard import Scoreboard

            self._draw(Scoreboard(host.game), 0)
        faults.feed()
        before = memory.loaded()
        from scorelight.app.lights_and_sound import LightsAndSound
        from scorelight.screens.home import Home
        from scorelight.ui.navigator import Navigator

        memory.keep(before)
        navigator = self.navigator = Navigator(Home(host))
        navigator.notice = self.notice
        host.close_pages = navigator.close_all_but_top
        self._lights = LightsAndSound(device, host, navigator)
        memory.let_go((self.page.__module__,) if self.page else ())  # of what starting up needed
        self._time_left = self._next_tick = 0
        self._on_probation = faults.count() > 0
        self._checking: Iterator[None] | None = None  # the archive
        self._is_checked = bool(host.journal.problem)
        for name, problem in device.settings.problems:
            from scorelight.app.upkeep import warning

            navigator.warnings.append(warning("In settings.toml", name + " " + problem))
        if host.journal.problem:
            from scorelight.app.recovery import recover

            navigator.go(recover(host))
        else:
            navigator.resume()
        self._show(device.clock.now())
        while not (host.journal.used or self._is_checked):  # the archive may hold the only copy
            self._check_archive(device.clock.now())

    def step(self) -> bool:
        """Does one thing, and never waits. False if there was nothing to do."""
        keys, navigator = self._device.keys, self.navigator
        now = self._device.clock.now()
        key = keys.pad.read()
        if key:
            if self._canvas and (not self._awaits_digit or key in "*#"):  # its page may be slow
                self._canvas.show(self.marks + [pressed_key(self.marks, key)])
            self.page = None  # so that what it holds can go as soon as it is answered
            navigator.press(key, keys.pad.time)
        else:
            pushed, clicks = keys.push.read(), keys.turned()
            if not (pushed or clicks):
                return self._idle(now)
            if self.blank:  # only the knob merely wakes it
                navigator.touched = now
            else:
                if clicks:
                    navigator.turn(clicks, now)
                if pushed:
                    navigator.push(now)
        self._lights.move_markers()
        self._checking = None  # it needs the room of a page, and begins again in a pause
        if self._dimmed:
            self._rest(False, False)
        self._show(now)
        return True

    def _idle(self, now: int) -> bool:
        navigator, host = self.navigator, self.host
        if self._untidy:  # straight after a press is the least likely moment for another
            self._untidy = False
            host.memory.collect(navigator.page())
        elif navigator.page().work:
            if navigator.work():
                host.memory.work_is_done()
                self._show(now)
        elif host.game and not self._awaits_digit and host.game.session.replay.catch_up():
            host.memory.work_is_done()
        elif not self._is_checked and self._has_time_and_room(now):
            self._check_archive(now)
        else:
            self._lights.animate(now)
            if now >= self._next_tick:
                self._next_tick = now + _TICK_MS
                return self._tick(now)
            return False
        return True

    def _has_time_and_room(self, now: int) -> bool:
        navigator, game = self.navigator, self.host.game
        if navigator.stack or (navigator.touched and now - navigator.touched < _PAUSE_MS):
            return False
        return not (game and game.session.question) or game.session.finished()

    def _check_archive(self, now: int) -> None:
        if not self._checking:
            from scorelight.app.upkeep import check_archive

            self._checking = check_archive(self.host, self.navigator)
        try:
            next(self._checking)
        except StopIteration:
            self._checking, self._is_checked = None, True
            self.host.memory.work_is_done()
            self._show(now)

    def _tick(self, now: int) -> bool:
        navigator, game = self.navigator, self.host.game
        self._device.keys.pad.unstick(now)
        idle = now - navigator.touched
        changed = navigator.tick(now) or self._tidy_if_due(idle)
        if idle >= _DIM_MS:
            in_game = game and not game.session.finished()
            changed |= self._rest(True, idle >= (_BLANK_IN_GAME_MS if in_game else _BLANK_MS))
        if changed or navigator.time_left(now) != self._time_left:
            self._show(now)
        if self._on_probation and now > _HEALTHY_MS:
            self._on_probation = False
            faults.forget()
        return changed

    def _tidy_if_due(self, idle_ms: int) -> bool:
        """The fuller the journal, the shorter the pause that will do."""
        host, navigator = self.host, self.navigator
        journal, free = host.journal, host.journal.free()
        if free >= _TIDY_EARLY or host.archive_fault or journal.problem or navigator.is_busy():
            return False
        wait = 0 if free < _TIDY_NOW else _PAUSE_MS if free < _TIDY_SOON else _DIM_MS
        if idle_ms < wait or journal.waste() < max(free // 2, _TIDY_NOW):
            return False
        if wait and navigator.notice:  # the restart would take it off the screen unread
            return False
        from scorelight.screens.saving import tidy

        navigator.go(tidy(host))
        return True

    def _rest(self, dimmed: bool, blank: bool) -> bool:
        """Saves the display from burning in. The track stays lit. True if the picture changes."""
        if dimmed != self._dimmed and self._device.display:
            self._device.display.dim(dimmed)
        changed = blank != self.blank
        self._dimmed, self.blank, self._lights.keys_off = dimmed, blank, blank
        return changed

    def _show(self, now: int) -> None:
        navigator = self.navigator
        if not (navigator.stack or self.host.game) and self.host.journal.texts:
            from scorelight.ui.choice import prompt

            self._draw(prompt("Back to the game", "One moment"), 0)  # it must be replayed
        self.notice = navigator.notice
        self._time_left = navigator.time_left(now)
        self._draw(navigator.page(), self._time_left)
        self._lights.follow(now)
        self._untidy, self._awaits_digit = True, navigator.awaits_digit()

    def _draw(self, page: "Page", time_left: int) -> None:
        page.update()
        self.page = page
        before, self.marks = self.marks, [] if self.blank else lay_out(page, self.notice, time_left)
        if self._canvas:
            self._canvas.show(self.marks)
        elif self.marks != before:
            print(" | ".join([mark[3] for mark in self.marks if isinstance(mark[3], str)]))
