"""The screens of SETI."""
