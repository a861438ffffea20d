"""The game in play, its journal, the archive and migration."""
