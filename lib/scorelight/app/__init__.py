"""Start-up, the one-step main loop, and crashes."""
