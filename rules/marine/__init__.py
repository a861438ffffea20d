"""Dominant Species: Marine. An animal's cubes are its species."""
