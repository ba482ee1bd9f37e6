"""Scrapers: `fetch` brings a vendor's files, `projects` parses them, and `run` writes the claims as YAML."""
