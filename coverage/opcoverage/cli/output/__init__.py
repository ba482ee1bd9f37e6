"""Turns answers into text: a terminal's, Markdown, JSON or CSV."""
