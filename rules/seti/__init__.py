"""SETI: Search for Extraterrestrial Intelligence, with Space Agencies and solo."""
