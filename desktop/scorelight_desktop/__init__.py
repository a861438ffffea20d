"""The `scorelight` command: simulator, story player and installer."""
