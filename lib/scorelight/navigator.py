"""Runs the screens: takes a key, and knows which page is showing."""

from rules.entry import Refused
from scorelight.journal import JournalFull
from scorelight.page import AGAIN, BACK, TIMEOUT, Go, Swap
from scorelight.screens import home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorelight.contract import Flow
    from scorelight.page import Page
    from scorelight.table import Table

_HOME = Go(home.home)
_LONGEST_WAY_BACK = 60  # presses remembered in one flow; past that, * starts it over


class Navigator:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._stack: list[tuple[Go, list[str]]] = [(_HOME, [])]  # each flow, and its keys so far
        self._page: Page | None = None
        self._running: Flow
        self._blocked_key = ""
        self.refusal = ""  # why the latest press did nothing

    def page(self) -> "Page":
        """Made only when asked for, so that the lights need not wait for the text."""
        if self._page is None:
            go, keys = self._stack[-1]
            self._running = go.flow(self._table, *go.args)
            page = next(self._running)
            for key in keys:
                page = self._running.send(key)
            self._page = page
        return self._page

    def at_root(self) -> bool:
        return len(self._stack) == 1 and not self._stack[0][1]

    def live_keys(self) -> str:
        """Those that do something now."""
        page = self.page()
        return page.keys + (self._table.keys + "0" if page.at_table else "") + "*"

    def press(self, key: str) -> None:
        page = self.page()
        self.refusal = self._table.remark = ""
        try:
            if key in page.keys or key == TIMEOUT:
                self._answer(key)
            elif page.at_table and key in self.live_keys():
                self._go(home.table_key(self._table, key))
            elif key == "*":
                self._back()
            else:
                from scorelight.screens.refusals import unused_key

                self.refusal = unused_key(self._table, page, key)
        except Refused as refusal:
            from scorelight.screens.refusals import reason

            self.refusal = reason(self._table, refusal)
            self._page = None
        except JournalFull:
            from scorelight.screens.trouble import tidy

            self._blocked_key = key
            self._go(Go(tidy))

    def _answer(self, key: str) -> None:
        keys = self._stack[-1][1]
        try:
            self._page = self._running.send(key)
        except StopIteration as end:
            self._go(end.value)
            return
        keys.append(key)
        if len(keys) > _LONGEST_WAY_BACK:
            self._go(Swap(self._stack[-1][0].flow, *self._stack[-1][0].args))

    def _go(self, go: "Go | None") -> None:
        self._page = None
        if go is None:
            self._stack = [(_HOME, [])]
        elif go is BACK or go is AGAIN:
            self._stack.pop()
            if go is AGAIN:
                self.press(self._blocked_key)
        else:
            if isinstance(go, Swap) and len(self._stack) > 1:
                self._stack.pop()
            self._stack.append((go, []))

    def _back(self) -> None:
        keys = self._stack[-1][1]
        if keys:
            keys.pop()
        elif len(self._stack) > 1:
            self._stack.pop()
        else:
            home.leave_prompt(self._table)
        self._page = None
