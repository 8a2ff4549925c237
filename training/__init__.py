"""Trainers, tuners and matches for the coach and the solver. See docs/training.md."""
