"""Runs the device, and restarts it into the same game whatever goes wrong."""

import time

import supervisor

from hardware import faults
from hardware.clock import Stopwatch

_REPEATS = 3  # faults in a row after which restarting is no use
_HEALTHY_MS = 60_000
_NAP_SECONDS = 0.001


def run() -> None:
    supervisor.runtime.autoreload = False  # or a computer's stray write restarts the game
    cause = faults.take_cause()
    try:
        if faults.count() >= _REPEATS:
            from scorelight.crash import stop

            stop(cause)
        else:
            faults.watch(True)
            _play("Restarted after fault" if cause else "")
    except Exception as error:  # Ctrl-C is not one, and reaches the REPL
        import traceback

        traceback.print_exception(error)
        if faults.count() > _REPEATS:  # the crash screen itself fails
            raise
        faults.record("%s: %s" % (type(error).__name__, error))
    finally:
        faults.watch(False)
    supervisor.reload()


def _play(remark: str) -> None:
    from hardware.device import Device

    device = Device()
    from scorelight.journal import NO_GAME, Journal
    from scorelight.screens.scores import score_page
    from scorelight.table import Table

    table = Table(Journal(device.storage))
    table.remark = remark
    if table.game != NO_GAME:  # the scores first; presses queue up while the rest loads
        footer = "One moment..." if table.question and not table.paused else remark
        device.display.show(score_page(table).lines(footer))
    from scorelight.app import App

    app = App(device, table)
    running = Stopwatch()
    on_probation = faults.count() > 0
    while not table.must_restart:
        faults.feed()
        if not app.step():
            time.sleep(_NAP_SECONDS)
            if on_probation and running.ms() > _HEALTHY_MS:
                on_probation = False
                faults.forget()
