"""A list that is longer than the screen: `#` turns the page, and comes round to the first."""

from scorelight.ui.choice import Choice
from scorelight.ui.page import Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scorelight.ui.page import Step

ON_A_PAGE = 4


def paged(
    title: str,
    count: int,
    row: "Callable[[int], Sequence[str]]",
    then: "Callable[[int], Step] | None" = None,
    start: int = 0,
) -> Choice:
    """`row` gives an item's label and value. With `then`, keys 1-4 pick the items shown."""
    page = Choice(title)
    places = range(start, min(start + ON_A_PAGE, count))
    for place in places:
        label, value = row(place)
        if then:
            page.add(str(place - start + 1), label, lambda place=place: then(place), value)  # type: ignore[misc]
        else:
            page.rows.append(("", label, value))
    if count > ON_A_PAGE:
        following = start + ON_A_PAGE if start + ON_A_PAGE < count else 0
        page.aside = "%d/%d" % (start // ON_A_PAGE + 1, (count - 1) // ON_A_PAGE + 1)
        page.hint("#", "More", lambda: Swap(paged(title, count, row, then, following)))
    return page
