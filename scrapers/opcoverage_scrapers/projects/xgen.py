"""The appendix of XGen's manual, saved as text, in which the names of each list run together."""

import re
from collections.abc import Iterator, Sequence

from opcoverage_scrapers.catalogue.schemas import onnx_operators
from opcoverage_scrapers.fetch.pages import SavedPage
from opcoverage_scrapers.scraper import Claim, Reading, ScrapeError, Scraper, Snapshot

RELEASES = ("before-1.0.28", "1.0.28")
PROCESSORS = {"CPU": "xgen-cpu", "GPU": "xgen-gpu"}
FALLBACK = "xgen-fallback"
FALLBACK_LISTS = {
    "Advanced Optimizations": "Has an optimised implementation.",
    "Other Supported Operators": None,
}

_DEEPOPT_ENTRY = re.compile(r"([\w-]+) ?\(([CG]PU(?:, *[CG]PU)?)\)(?:\s*v([\d.]+) or later)?")


def parse(snapshot: Snapshot) -> Reading:
    deepopt, heading, fallback = snapshot.text.partition("Supported by Fallback Code Generation")
    if not heading or not _DEEPOPT_ENTRY.search(deepopt):
        raise ScrapeError("the page lacks the DeepOpt list or the fallback lists")
    claims = [*_deepopt_claims(deepopt, snapshot.release), *_fallback_claims(fallback)]
    return Reading(claims, dict.fromkeys([*PROCESSORS.values(), FALLBACK]))


def _deepopt_claims(text: str, release: str) -> Iterator[Claim]:
    """A name that is marked for one processor is denied to the other."""
    for name, processors, first in _DEEPOPT_ENTRY.findall(text):
        if first and first not in RELEASES:
            raise ScrapeError(f"{name} names the unknown release {first}")
        has_arrived = not first or RELEASES.index(first) <= RELEASES.index(release)
        for processor, backend in PROCESSORS.items():
            yield Claim(
                backend, name, "supported" if has_arrived and processor in processors else "unsupported"
            )


def _fallback_claims(text: str) -> Iterator[Claim]:
    known = [operator.name for operator in onnx_operators()]
    for heading, note in FALLBACK_LISTS.items():
        found = re.search(rf"{heading}.*\s+(\w+) *$", text, re.M)
        if not found:
            raise ScrapeError(f"the page has no list under {heading!r}")
        splits = list(_ascending_splits(found[1], known))
        if len(splits) != 1:
            raise ScrapeError(
                f"the list under {heading!r} splits into sorted ONNX names in {len(splits)} ways"
            )
        yield from (Claim(FALLBACK, name, note=note) for name in splits[0])


def _ascending_splits(text: str, known: Sequence[str], previous: str = "") -> Iterator[list[str]]:
    """Only the ASCII order of a list tells that ConvTranspose is one name and not two."""
    if not text:
        yield []
    for name in known:
        if name > previous and text.startswith(name):
            yield from ([name, *rest] for rest in _ascending_splits(text.removeprefix(name), known, name))


SCRAPERS = [Scraper("xgen-manual", SavedPage(RELEASES), parse, frozen=True)]
