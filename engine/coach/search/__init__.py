"""The search over the visible cards, which ends in a few candidates for a plan."""
