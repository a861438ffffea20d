"""The pages and words of Dominant Species: Marine."""
