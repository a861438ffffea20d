"""The pages and words of SETI."""
