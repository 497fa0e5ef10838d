"""Burn's releases, and the one place that decides which of them the user has."""
