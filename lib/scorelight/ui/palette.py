"""The colours that players can have. Saves hold a colour's place in these lists."""

NAMES = ("White", "Orange", "Green", "Purple", "Cyan", "Brown", "Red", "Blue", "Yellow")
LIGHTS = (0xC0C0C0, 0xFF4800, 0x00FF00, 0x9000FF, 0x00D0D0, 0x602808, 0xFF0000, 0x0020FF, 0xFFD000)
WHITE, ORANGE, GREEN, PURPLE, CYAN, BROWN, RED, BLUE, YELLOW = range(9)


def dimmed(colour: int, sixteenths: int) -> int:
    red_blue = (colour & 0xFF00FF) * sixteenths >> 4
    green = (colour & 0x00FF00) * sixteenths >> 4
    return red_blue & 0xFF00FF | green & 0x00FF00
