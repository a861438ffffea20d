"""Score sheets: from the TOML that owners write to the compact form that the board reads."""
