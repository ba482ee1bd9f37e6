"""Starts a data folder for a team: from an example, or from a spreadsheet."""
