"""The Doxygen page of the support library's Converter class, which shows its switch over operations."""

import re

from bs4 import BeautifulSoup

from opcoverage_scrapers.scraper import Claim, Reading, ScrapeError, Snapshot

BACKEND = "armnn-support-library"
RELEASE = "22.11"
# Each line of the listing starts with its number. Several labels may share the statement below them.
STEP = re.compile(r"case\s+OperationType::(?P<name>\w+)\s*:|return\s+(?P<result>\w+)")


def parse(snapshot: Snapshot) -> Reading:
    text = BeautifulSoup(snapshot.text, "html5lib").get_text()
    shown = re.search(r"Arm ?NN\s+(\d\d\.\d\d)", text)
    if shown and shown[1] != snapshot.release:
        raise ScrapeError(f"this is the page of {shown[1]}")
    claims: list[Claim] = []
    waiting: list[str] = []
    for step in STEP.finditer(text):
        if step["name"]:
            waiting.append(step["name"])
        else:
            status = "unsupported" if step["result"] == "false" else "supported"
            claims += [Claim(BACKEND, name, status) for name in waiting]
            waiting = []
    return Reading(claims, seen={BACKEND: None} if claims else {})
