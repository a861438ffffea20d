"""CircuitPython runs this file. The guard is for CPython, whose debugger imports `code`."""

if __name__ == "__main__":
    from scorelight.start import run

    run()
