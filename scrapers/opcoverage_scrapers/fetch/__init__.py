"""Fetchers: each yields one snapshot of a source for every release that it can find."""
