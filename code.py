if __name__ == "__main__":  # pdb imports `code`
    import board

    if hasattr(board, "DISPLAY"):  # its console is slow
        board.DISPLAY.auto_refresh = False

    from scorelight.app.start import run

    run()
