"""The sentences that say why a hint is worth following."""
