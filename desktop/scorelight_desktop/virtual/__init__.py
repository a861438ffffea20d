"""One virtual board, on which the unmodified firmware runs."""
