"""Knows which page is up, gives it keys and time, and sees to the pages that are left alone."""

from micropython import const
from rules.entry import Refused
from scorelight.ui.choice import prompt
from scorelight.ui.page import BACK, STAY, Back, Complaint, Go, Page, Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from scorelight.ui.page import Step

    class Home(Protocol):
        """The scoreboard, or the prompt in its place, and the keys that work under both."""

        def page(self, waiting: Page | None) -> Page: ...
        def keys(self) -> dict[str, int]: ...
        def press(self, key: str, now: int) -> Step: ...
        def overhear(self, key: str, now: int) -> Step: ...
        def forget(self) -> None: ...
        def reason(self, refusal: Refused) -> str: ...


_LAPSE_MS = const(20_000)
_SHOW_LAPSE_MS = const(4000)  # the time left is shown from here on
_ANSWERED_MS = const(120_000)  # people count pieces
_BACK_GUARD_MS = const(1000)
_KNOB_MS = const(10_000)


class Navigator:
    def __init__(self, home: "Home") -> None:
        self._home = home
        self._root: Page | None = None
        self._unfinished: list[list[Page]] = []  # actions that were left half-way
        self._guard_ends = 0
        self.stack: list[Page] = []  # the pages opened from the root
        self.warnings: list[Page] = []  # shown over the root until any key; `#` shows the next
        self.touched = 0
        self.notice = ""  # stays until the next press
        self.refused = False  # the notice is a refusal

    def page(self) -> Page:
        if self.stack:
            return self.stack[-1]
        if self.warnings:
            return self.warnings[0]
        if not self._root:
            self._root = self._home.page(self._unfinished_prompt() if self._unfinished else None)
        return self._root

    def resume(self) -> None:
        """After a restart, opens the page that was being answered, if it is one that waits."""
        opens = None if self.warnings else self.page().opens
        page = opens() if opens else None
        if isinstance(page, Page) and page.waits:
            self.go(page)

    def close_all_but_top(self) -> None:
        del self.stack[:-1]
        self._root, self._unfinished = None, []
        self._home.forget()

    def is_busy(self) -> bool:
        """Whether a restart now would lose something that was typed."""
        return bool(self._unfinished or (self.stack and not self.stack[-1].resumes))

    def awaits_digit(self) -> bool:
        """A player is open, so nothing should be begun that their points would wait for."""
        return bool(self.stack and self.stack[-1].cells)

    def live_keys(self) -> dict[str, int]:
        keys = {"*": 0x202020} if self.stack else self._home.keys()
        keys.update(self.page().keys())
        return keys

    def press(self, key: str, now: int) -> None:
        self.tick(now)
        if key == "*" and not self.stack and now < self._guard_ends:
            return  # one "back" too many must not undo
        self._touch(now)
        if self.warnings and not self.stack:
            del self.warnings[: 1 if key in "*#" else len(self.warnings)]
            if key in "*#":
                return
        opened = bool(self.stack)
        self._guard_ends = 0
        if self._attempt(self._press, key, now) is BACK and opened and not self.stack:
            self._guard_ends = now + _BACK_GUARD_MS

    def turn(self, clicks: int, now: int) -> None:
        self.tick(now)
        self._touch(now)
        self.page().turn(clicks)

    def push(self, now: int) -> None:
        self.tick(now)
        self._touch(now)
        if self.warnings and not self.stack:
            del self.warnings[0]
        else:
            self._attempt(self.page().push, now)

    def tick(self, now: int) -> bool:
        """Lets time pass up to `now`. True if the page has changed."""
        idle = now - self.touched
        if not self.stack:
            knocked = self._root is not None and self._root.cursor >= 0 and idle >= _KNOB_MS
            if knocked:
                self._root = None
            return knocked
        step = self.stack[-1].tick(now)
        if step is not STAY:
            self.go(step)
            return True
        if idle < _LAPSE_MS or not 0 < self._patience() <= idle:
            return False
        if self._patience() == _ANSWERED_MS:
            self._unfinished.append(self.stack)
            self.go(Go())
        else:
            self.go(Go(max([page.lapsed() for page in self.stack])))
        return True

    def time_left(self, now: int) -> int:
        """Before the page lapses, in 32nds. 0 if it will not, or it is too early to show."""
        idle = now - self.touched
        patience = self._patience() if self.stack and idle >= _SHOW_LAPSE_MS else 0
        return patience and max(0, 32 - 32 * idle // patience)

    def work(self) -> bool:
        """One short step of the page's work. True if that finished it."""
        page = self.page()
        assert page.work
        try:
            next(page.work)
        except StopIteration as end:
            page.work = None
            self._attempt(page.worked, end.value)
            return True
        except Refused as refusal:
            self.go(Go(self._home.reason(refusal)))
            return True
        return False

    def go(self, step: "Step") -> None:
        if step is STAY:
            return
        self._root = None
        if isinstance(step, Page):
            self.stack.append(step)
            return
        if isinstance(step, Swap):
            at = self.stack.index(step.page) if step.page in self.stack else -1
            self.stack[at:] = [step.page]
        elif isinstance(step, Back):
            del self.stack[-1:]
        else:
            self.stack = []
        if step:
            self.notice = step.notice or self.notice
        else:
            opens = self.page().opens
            if opens:
                self.go(opens())

    def _touch(self, now: int) -> None:
        self.touched = now
        self.notice = ""
        self.refused = False

    def _press(self, key: str, now: int) -> "Step":
        step = self._home.overhear(key, now)
        if step is not STAY:
            return step
        page = self.page()
        if page.takes(key):
            return page.press(key, now)
        if not self.stack:
            return self._home.press(key, now)
        if key == "*":
            return BACK
        raise Refused("no_choice", key)

    def _attempt(self, handler: "Callable[..., Step]", *arguments: object) -> "Step":
        depth = len(self.stack)
        fleeting = depth and self.stack[-1].fleeting
        try:
            step = handler(*arguments)
            if fleeting and step is not BACK:
                self.stack.pop()
            self.go(step)
            return step
        except Refused as refusal:
            self.notice = self._home.reason(refusal)
        except Complaint as complaint:
            self.notice = complaint.args[0]
            if len(complaint.args) > 1:  # the page is over, too
                self.go(complaint.args[1])
        self.refused = True
        return STAY

    def _patience(self) -> int:
        """How long the open pages wait. 0 is for ever."""
        stack = self.stack
        for depth in range(len(stack)):
            if stack[depth].waits:
                return 0
            if stack[depth].doing and (stack[-1].answered or depth < len(stack) - 1):
                return _ANSWERED_MS
        return _LAPSE_MS

    def _unfinished_prompt(self) -> Page:
        name = max([page.doing for page in self._unfinished[0]])

        def answer(go_on: bool) -> "Step":
            stack = self._unfinished.pop(0)
            if not go_on:
                return Go(name + ": not entered")
            self.stack, self._root = stack, None
            return STAY

        page = prompt(name, "It was left half-way.")
        return page.add("7", "Go on", lambda: answer(True)).add(
            "9", "Drop it", lambda: answer(False)
        )
