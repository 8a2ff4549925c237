"""Tuning whole-number weights by playing with them."""
