"""The device in a window, worked by mouse and keyboard."""

import os
import sys
from array import array

import pygame

from scorelight_desktop.drawing import KEY_RECTS, KNOB, PLUG, SIZE, Drawing
from scorelight_desktop.looks import TYPED
from scorelight_desktop.virtual.board import PUSH, Board

_FRAMES_A_SECOND = 30
_SAMPLES_A_SECOND = 22050
_ARROWS = {pygame.K_LEFT: -1, pygame.K_UP: -1, pygame.K_RIGHT: 1, pygame.K_DOWN: 1}
_MOUSE = -1
_SETTLE_MS = 25


def has_screen() -> bool:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"} & {
        *os.environ
    }:
        return False  # SDL would say so too, but noisily
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() != "offscreen"


class Window:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._drawing = Drawing()
        self._surface = pygame.display.set_mode(SIZE, pygame.RESIZABLE | pygame.SCALED)
        pygame.display.set_caption("Scorelight")
        self._held: dict[int, str] = {}  # by what holds it: a computer key, or the mouse
        self._clicks = 0
        self._tone = 0

    def run(self) -> None:
        clock = pygame.time.Clock()
        while all(self._handle(event) for event in pygame.event.get()):
            self._board.wait(clock.tick(_FRAMES_A_SECOND))
            self._draw()

    def show(self) -> None:
        """One frame for someone who is only watching."""
        if pygame.event.get(pygame.QUIT):
            raise KeyboardInterrupt
        pygame.event.clear()
        self._draw()

    def _draw(self) -> None:
        self._surface.blit(self._drawing.draw(self._board, set(self._held.values()), self._clicks))
        pygame.display.flip()
        self._sound(self._board.tone())

    def _handle(self, event: pygame.Event) -> bool:
        """False to quit."""
        if event.type == pygame.QUIT or (event.type == pygame.KEYDOWN and event.key == pygame.K_q):
            return False
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_p:
                self._switch_power()
            elif event.unicode in TYPED:
                self._hold(event.key, TYPED[event.unicode])
            self._turn(_ARROWS.get(event.key, 0))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if PLUG.collidepoint(event.pos):
                self._switch_power()
            for key, rect in (KEY_RECTS | {PUSH: KNOB}).items():
                if rect.collidepoint(event.pos):
                    self._hold(_MOUSE, key)
        elif event.type in (pygame.KEYUP, pygame.MOUSEBUTTONUP):
            if released := self._held.pop(
                event.key if event.type == pygame.KEYUP else _MOUSE, None
            ):
                self._board.hold(released, False)
        elif event.type == pygame.MOUSEWHEEL:
            self._turn(event.y)
        return True

    def _hold(self, holder: int, key: str) -> None:
        self._held[holder] = key
        self._board.wait(_SETTLE_MS)  # or two quick presses in one frame would pass for a bounce
        self._board.hold(key, True)

    def _turn(self, clicks: int) -> None:
        self._clicks += clicks
        self._board.turn(clicks)

    def _switch_power(self) -> None:
        (self._board.unplug if self._board.powered else self._board.plug_in)()

    def _sound(self, tone: int) -> None:
        if tone == self._tone:
            return
        self._tone = tone
        try:
            pygame.mixer.init(_SAMPLES_A_SECOND, channels=1, allowedchanges=0)
        except pygame.error:  # no sound card
            return
        pygame.mixer.stop()
        if tone:
            half = _SAMPLES_A_SECOND // tone // 2
            pygame.mixer.Sound(array("h", ([3000] * half + [-3000] * half) * 50)).play(loops=-1)
