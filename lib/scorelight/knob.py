"""The knob is a short cut: it turns through a page's numbers or keys, and a push types one."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.page import Page


def typed(number: int) -> str:
    """The keys that enter a number."""
    digits = str(abs(number))
    return ("0" if number < 0 else "") + "#" * (len(digits) - 1) + digits


class Knob:
    def __init__(self) -> None:
        self.rest()

    def rest(self) -> None:
        self._position: int | None = None
        self.keys = ""  # what a push would press
        self.footer = ""

    def turn(self, clicks: int, page: "Page", keys: str, labels: dict[str, str]) -> None:
        if page.dial:
            number = min(max((self._position or 0) + clicks, page.dial[0]), page.dial[-1])
            self._position = number
            signed = page.dial[0] < 0
            self.keys = typed(number) if number or not signed else ""
            self.footer = ("%+d" if signed else "%d") % number + ": push to enter"
            return
        options = [key for key in "123456789#0*" if key in keys]
        start = self._position if self._position is not None else -(clicks > 0)
        self._position = (start + clicks) % len(options)
        self.keys = key = options[self._position]
        label = labels.get(key, "")
        self.footer = key + ">" + label if label else "Push for key " + key
