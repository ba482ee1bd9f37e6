"""The Doxygen page of ONE's AclCppOpGenerator, saved as text: a `visit` method for each MIR operation."""

import re

from opcoverage_scrapers.fetch.pages import SavedPage
from opcoverage_scrapers.scraper import Claim, Reading, ScrapeError, Scraper, Snapshot

BACKEND = "one-nnc-acl"
PATH = "compiler/nnc/backends/acl_soft_backend/AclCppOpGenerator.cpp"

_SIGNATURE = re.compile(r"AclCppOpGenerator::visit\s*\(\s*mir::ops::(\w+)")
_DEFINITION = re.compile(r"Definition at line (\d+) of file AclCppOpGenerator\.cpp\.[\s\d]*\{(.*)", re.S)


def parse(snapshot: Snapshot) -> Reading:
    members = snapshot.text.split("◆")[1:]
    claims = [_claim(found[1], member) for member in members if (found := _SIGNATURE.search(member))]
    if not claims:
        raise ScrapeError("the page documents no visit method")
    return Reading(claims, {BACKEND: PATH})


def _claim(operation: str, member: str) -> Claim:
    definition = _DEFINITION.search(member)
    if not definition:
        raise ScrapeError(f"the page does not show the body of visit({operation})")
    line, body = int(definition[1]), definition[2]
    if re.match(r"(\s|//.*\n)*throw\b", body):
        return Claim(
            BACKEND, operation, "unsupported", note="Its visit method only throws.", path=PATH, line=line
        )
    return Claim(BACKEND, operation, path=PATH, line=line)


SCRAPERS = [Scraper("one-acl-generator", SavedPage(("fffa44a7",)), parse, frozen=True)]
