"""Arm NN."""

from opcoverage_scrapers.projects.armnn import code, documents

SCRAPERS = [*documents.SCRAPERS, *code.SCRAPERS]
