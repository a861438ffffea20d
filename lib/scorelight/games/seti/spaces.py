"""The six discovery spaces as a list: 1-3 are the left species', and 4-6 the right's."""

from scorelight.ui.choice import Choice
from scorelight.ui.page import given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scorelight.ui.page import Step

_TRACES = (("Purple", 0x9000FF), ("Yellow", 0xFFD000), ("Blue", 0x0020FF))


def ask_space(title: str, values: "Sequence[str]", then: "Callable[[int], Step]") -> Choice:
    page = Choice(title)
    for side, heading in enumerate(("Left species", "Right species")):
        page.rows.append(("", heading, ""))
        for space in range(side * 3, side * 3 + 3):
            name, colour = _TRACES[space % 3]
            page.add(str(space + 1), name, given(then, space), values[space], colour)
    return page
