"""Renders the reports of `coverage check`."""
