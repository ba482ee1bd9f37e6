"""Arm NN."""

from opcoverage_scrapers.projects.armnn import documents

SCRAPERS = [*documents.SCRAPERS]
