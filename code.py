try:  # first: at any `if`, CircuitPython would spend 50 ms drawing its console
    import supervisor

    supervisor.runtime.autoreload = False  # or a computer's stray write restarts the game
    import board

    board.DISPLAY.auto_refresh = False  # type: ignore[attr-defined]
except (ImportError, AttributeError):  # a computer, or a board with no display of its own
    pass

if __name__ == "__main__":  # pdb imports `code`
    import gc

    gc.disable()  # until the heap has its full size
    from scorelight.app.start import run

    run()
