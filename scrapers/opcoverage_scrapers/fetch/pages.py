"""Snapshots from pages that were saved to disk."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from opcoverage_scrapers.scraper import Request, ScrapeError, Snapshot


def read_page(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise ScrapeError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ScrapeError(f"{path} is not UTF-8 text; save it as UTF-8") from None


@dataclass(frozen=True)
class SavedPage:
    """One page that describes the given releases. Its claims cite the source's `url`."""

    releases: tuple[str, ...]

    def __call__(self, request: Request) -> Iterator[Snapshot]:
        if len(request.locations) != 1:
            raise ScrapeError("give the one saved page with --from")
        (path,) = request.locations
        for release in self.releases:
            yield Snapshot(release, {path.name: read_page(path)})
