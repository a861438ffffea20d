"""Kinds of page, number entry, navigation, the renderer and the lights."""
