"""VeriSilicon's Android NNAPI driver, as NXP ships it."""

from opcoverage_scrapers.fetch.git import GitTags
from opcoverage_scrapers.projects.nn_imx.driver import parse_driver
from opcoverage_scrapers.scraper import Scraper


def describe_release(release: str) -> dict[str, str]:
    return {"side_line": "automotive"} if release.startswith("automotive-") else {}


SCRAPERS = [
    Scraper(
        "nn-imx-driver",
        GitTags(r"((?:android|automotive)-\d.*)"),
        parse_driver,
        describe_release=describe_release,
    )
]
