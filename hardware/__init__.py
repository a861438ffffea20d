"""Boards, keys, display, lights, sound and storage. Knows nothing of games."""
