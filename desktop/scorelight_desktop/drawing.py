"""A picture of the device, for the window and for the docs."""

import math

import pygame

from scorelight_desktop.looks import HELP, glare
from scorelight_desktop.virtual.board import KEYS, Board, Colour
from scorelight_desktop.virtual.oled import HEIGHT, WIDTH

SIZE = (800, 720)
_CASE = pygame.Rect(150, 86, 500, 548)
_DISPLAY = pygame.Rect(172, 108, WIDTH * 3, HEIGHT * 3)
KNOB = pygame.Rect(570, 130, 66, 66)
PLUG = pygame.Rect(570, 244, 66, 40)
KEY_RECTS = {
    key: pygame.Rect(259 + 96 * (index % 3), 322 + 76 * (index // 3), 88, 68)
    for index, key in enumerate(KEYS)
}
_TRACK = pygame.Rect(42, 36, 716, 630)
_TABLE, _BODY, _CAP, _INK, _FAINT = (
    (24, 26, 31),
    (52, 55, 64),
    (30, 32, 38),
    (235, 238, 245),
    (135, 141, 155),
)


def _along_track(index: int, length: int) -> tuple[pygame.Vector2, pygame.Vector2]:
    """A pixel's place, clockwise round the edge from the top left, and the way inward."""
    corners = [
        pygame.Vector2(at)
        for at in (_TRACK.topleft, _TRACK.topright, _TRACK.bottomright, _TRACK.bottomleft)
    ]
    side, along = divmod(4 * (index + 0.5) / length, 1)
    start, end = corners[int(side)], corners[(int(side) + 1) % 4]
    return start.lerp(end, along), (end - start).normalize().rotate(90)


class Drawing:
    def __init__(self) -> None:
        pygame.font.init()
        self.surface = pygame.Surface(SIZE)
        self._small, self._large = pygame.font.Font(None, 20), pygame.font.Font(None, 46)

    def draw(
        self, board: Board, held: set[str], clicks: int = 0, footer: str = HELP
    ) -> pygame.Surface:
        self.surface.fill(_TABLE)
        pygame.draw.rect(self.surface, _BODY, _CASE, border_radius=20)
        self._track(board.strip())
        self._display(board)
        lights = board.key_lights() or [(0, 0, 0)] * len(KEYS)
        for (key, rect), light in zip(KEY_RECTS.items(), lights, strict=True):
            cap = pygame.Color(_CAP) + pygame.Color(glare(light))
            pygame.draw.rect(
                self.surface, cap, rect.inflate(-8, -8) if key in held else rect, border_radius=10
            )
            ink = _TABLE if cap.grayscale().r > 140 else _INK
            self._text(self._large, key, rect.center, ink)
        pygame.draw.ellipse(self.surface, _CAP, KNOB)
        angle = clicks * math.tau / 20
        notch = KNOB.center + pygame.Vector2(math.sin(angle), -math.cos(angle)) * 22
        pygame.draw.circle(self.surface, _INK, notch, 4)
        pygame.draw.rect(
            self.surface, _CAP if board.powered else (170, 50, 50), PLUG, border_radius=8
        )
        self._text(self._small, "Unplug" if board.powered else "Plug in", PLUG.center, _INK)
        self._text(self._small, footer, (SIZE[0] // 2, SIZE[1] - 20), _FAINT)
        return self.surface

    def _track(self, strip: list[Colour]) -> None:
        for index, colour in enumerate(strip):
            place, inward = _along_track(index, len(strip))
            pygame.draw.circle(
                self.surface, glare(colour) if any(colour) else (38, 41, 48), place, 9
            )
            if (index + 1) % 5 == 0:
                self._text(self._small, str(index + 1), place + inward * 23, _FAINT)

    def _display(self, board: Board) -> None:
        pygame.draw.rect(self.surface, "black", _DISPLAY.inflate(14, 14), border_radius=6)
        picture = pygame.image.frombytes(
            board.picture().convert("RGB").tobytes(), (WIDTH, HEIGHT), "RGB"
        )
        picture.set_alpha(round(110 + 145 * board.brightness))
        self.surface.blit(pygame.transform.scale(picture, _DISPLAY.size), _DISPLAY)

    def _text(
        self, font: pygame.font.Font, text: str, centre: pygame.typing.Point, colour: Colour
    ) -> None:
        image = font.render(text, True, colour)
        self.surface.blit(image, image.get_rect(center=centre))
