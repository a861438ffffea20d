"""Plays a story by pressing keys and reading the screen."""
