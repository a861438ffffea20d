"""The screens of Dominant Species: Marine."""
