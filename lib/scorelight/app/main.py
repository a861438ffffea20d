"""The main loop's one step: takes a press or a turn, or else does one short piece of work."""

from hardware import faults
from micropython import const
from scorelight.app.host import DeviceHost
from scorelight.screens.scoreboard import Scoreboard
from scorelight.ui.canvas import Canvas
from scorelight.ui.layout import lay_out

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
        self.marks: list[Mark] = []
        self.page: Page | None = None  # the one on the display
        self._dimmed = self.blank = self._untidy = False
        self.notice = "Restarted after a fault" if fault else ""
        if host.game and not host.game.session.question:  # presses queue up while the rest loads
            self._draw(Scoreboard(host.game), 0)
        faults.feed()
        from scorelight.app import upkeep
        from scorelight.app.lights_and_sound import LightsAndSound
        from scorelight.screens.home import Home
        from scorelight.ui.navigator import Navigator

        navigator = self.navigator = Navigator(Home(host))
        navigator.notice = self.notice
        host.close_pages = navigator.close_all_but_top
        self._lights = LightsAndSound(device, host, navigator)
        memory.keep_all()
        if host.game or host.journal.problem:
            memory.add_table_of_names()
        self._time_left = self._next_tick = 0
        self._on_probation = faults.count() > 0
        self._job: Iterator[None] | None = None
        for name, problem in device.settings.problems:
            navigator.warnings.append(upkeep.warning("In settings.toml", name + " " + problem))
        if host.journal.problem:
            from scorelight.app.recovery import recover

            navigator.go(recover(host))
        else:
            navigator.resume()
            self._job = upkeep.check_archive(host, navigator)
        self._show(device.clock.now())

    def step(self) -> bool:
        """Does one thing, and never waits. False if there was nothing to do."""
        keys, navigator = self._device.keys, self.navigator
        now = self._device.clock.now()
        key = keys.pad.read()
        if key:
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
        self._rest(False, False)
        self._show(now)
        return True

    def _idle(self, now: int) -> bool:
        navigator, host = self.navigator, self.host
        if self._untidy:  # straight after a press is the least likely moment for another
            self._untidy = False
            asking = host.game and host.game.session.question and not host.game.session.finished()
            host.memory.collect(bool(asking), bool(navigator.stack))
            if host.game and not self._has_room_for_checkpoints():
                host.game.session.replay.drop_checkpoints()
        elif navigator.page().work:
            if navigator.work():
                self._show(now)
        elif host.game and self._has_room_for_checkpoints() and host.game.session.replay.catch_up():
            pass
        elif self._job and host.memory.has_some():
            self._work_on_job(now)
        else:
            self._lights.animate(now)
            if now >= self._next_tick:
                self._next_tick = now + _TICK_MS
                return self._tick(now)
            return False
        return True

    def _has_room_for_checkpoints(self) -> bool:
        """Final scoring's pages are the largest."""
        host = self.host
        return (
            host.memory.has_plenty()
            if host.game and host.game.state.over
            else host.memory.has_some()
        )

    def _work_on_job(self, now: int) -> None:
        assert self._job
        try:
            next(self._job)
        except StopIteration:
            self._job = None
            self._show(now)

    def _tick(self, now: int) -> bool:
        navigator, game = self.navigator, self.host.game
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
        self.notice = navigator.notice
        self._time_left = navigator.time_left(now)
        self._draw(navigator.page(), self._time_left)
        self._lights.follow(now)
        self._untidy = True

    def _draw(self, page: "Page", time_left: int) -> None:
        page.update()
        self.page = page
        before, self.marks = self.marks, [] if self.blank else lay_out(page, self.notice, time_left)
        if self._canvas:
            self._canvas.show(self.marks)
        elif self.marks != before:
            print(" | ".join([mark[3] for mark in self.marks if isinstance(mark[3], str)]))
