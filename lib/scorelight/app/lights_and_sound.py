"""Puts the game on the strip, the keys and the speaker."""

from hardware.leds import Leds
from micropython import const
from scorelight.store.journal import BRIGHTNESS, COLOUR_BLIND, SOUND
from scorelight.ui.lights import Lights

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device
    from hardware.sound import Speaker, Tune
    from scorelight.screens.host import Host
    from scorelight.ui.navigator import Navigator

_POINTS = ((1319, 50),)
_MILESTONE = ((988, 80), (1319, 80), (1976, 120))
_REFUSAL = ((220, 150),)
_WIN = ((784, 120), (1047, 120), (1319, 120), (1568, 400))
_FRAME_MS = const(50)
_DIGIT_DUE_MS = const(500)  # after a player's key


class LightsAndSound:
    def __init__(self, device: "Device", host: "Host", navigator: "Navigator") -> None:
        self._wiring = device.wiring
        self._host = host
        self._navigator = navigator
        self._leds = Leds(device.wiring, device.settings)
        self._lights = Lights(device.settings.length, alarm=not device.display)
        self._speaker: Speaker | None = None  # until there is something to play
        self._changes = 0  # of the session, as last seen
        self._changed_at = 0
        self._next_frame = 0
        self._scored: bool | None = None  # None unless the markers are ahead of all else
        self._finished = False
        self.keys_off = False

    def move_markers(self) -> None:
        """Comes before the display, which is slower."""
        game = self._host.game
        if not game or game.state.over:  # totals are slow to work out, and can wait
            return
        if game.session.changes != self._changes and self._changes:
            self._scored = self._lights.follow_scores(game.markers(), game.colours)
            self._leds.strip.show(self._lights.track(0), True)

    def follow(self, now: int) -> None:
        """All that can wait until the display is done."""
        game, lights, chosen = self._host.game, self._lights, self._host.journal.numbers
        lights.winks = bool(chosen.get(COLOUR_BLIND))
        self._leds.set_brightness(chosen.get(BRIGHTNESS, self._host.default_percent))
        if not game:
            self._changes = 0
        tune: Tune = _REFUSAL if self._navigator.refused else ()
        if game and game.session.changes != self._changes:
            if self._scored is None:
                lights.follow_scores(game.markers(), game.colours)
            due = lights.follow_milestones(*game.spots())
            finished = game.session.finished()
            lights.winners = game.state.result().winners() if finished else ()
            if self._changes and not self._navigator.notice:
                won = finished and not self._finished
                tune = _WIN if won else _MILESTONE if due else _POINTS if self._scored else ()
            self._changes, self._changed_at = game.session.changes, now
            self._finished, self._scored = finished, None
        if tune and chosen.get(SOUND):
            self._play(tune, now)
        self._light_track(now)
        self._light_keys(now)
        if self._navigator.awaits_digit() and now != self._changed_at:
            self._next_frame = self._navigator.touched + _DIGIT_DUE_MS

    def animate(self, now: int) -> None:
        if self._speaker and self._speaker.playing:
            self._speaker.advance(now)
        if self._lights.moving and now >= self._next_frame:
            self._light_track(now)
            if self._lights.pulsing_keys:
                self._light_keys(now)

    def _play(self, tune: "Tune", now: int) -> None:
        if not self._speaker:
            from hardware.sound import Speaker

            self._speaker = Speaker(self._wiring)
        self._speaker.play(tune, now)

    def _light_track(self, now: int) -> None:
        lights, navigator = self._lights, self._navigator
        self._next_frame = now + _FRAME_MS
        frame = navigator.page().track(now - navigator.touched)
        if frame is None:
            frame = lights.track(now - self._changed_at)
        else:
            lights.moving = True
        self._leds.strip.show(frame)

    def _light_keys(self, now: int) -> None:
        if self._leds.keys:
            live = {} if self.keys_off else self._navigator.live_keys()
            self._leds.show_keys(self._lights.keys(live, now - self._changed_at))
