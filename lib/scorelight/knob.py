"""The knob is a short cut: it turns through a page's numbers or keys, and a push types one."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.navigator import Navigator
    from scorelight.page import Page
    from scorelight.table import Table


class Knob:
    """Lasts from the first click on a page until the next press."""

    def __init__(self, table: "Table", navigator: "Navigator") -> None:
        self._page = navigator.page()
        self._options = [key for key in "123456789#0*" if key in navigator.live_keys()]
        self._labels = _labels(table, self._page)
        self._position: int | None = None
        self.keys = ""  # what a push would press
        self.footer = ""

    def turn(self, clicks: int) -> None:
        dial = self._page.dial
        if dial:
            self._position = number = min(max((self._position or 0) + clicks, dial[0]), dial[-1])
            signed = dial[0] < 0
            self.keys = _typed(number) if number or not signed else ""
            self.footer = ("%+d" if signed else "%d") % number + ": push to enter"
            return
        start = self._position if self._position is not None else -(clicks > 0)
        self._position = (start + clicks) % len(self._options)
        self.keys = key = self._options[self._position]
        self.footer = (
            key + ">" + self._labels[key] if key in self._labels else "Push for key " + key
        )


def _typed(number: int) -> str:
    digits = str(abs(number))
    return ("0" if number < 0 else "") + "#" * (len(digits) - 1) + digits


def _labels(table: "Table", page: "Page") -> dict[str, str]:
    """What the keys stand for, where that is known."""
    labels = {"*": "Back"}
    if page.at_table:
        labels = {"0": "Menu", "*": "Undo"}
        labels.update(zip(table.keys, table.names))
        if table.paused or not table.question:
            labels.update({key: action[0] for key, action in table.play.actions(table).items()})
    labels.update(page.labels or {})
    return labels
