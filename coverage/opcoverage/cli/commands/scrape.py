from pathlib import Path

import click

from opcoverage.datafiles.dataset import load_dataset
from opcoverage.folders import SHIPPED_DATA
from opcoverage_scrapers.run import choose_scrapers, scrape


@click.command("scrape")
@click.argument("sources", nargs=-1)
@click.option("--from", "locations", multiple=True, type=click.Path(exists=True, path_type=Path))
@click.option("--into", type=click.Path(exists=True, file_okay=False, path_type=Path), default=SHIPPED_DATA)
def command(sources: tuple[str, ...], locations: tuple[Path, ...], into: Path) -> None:
    """Read vendors' sources and update the scraped data."""
    failed = False
    scrapers = choose_scrapers(sources, load_dataset([into]))
    for outcome in scrape(scrapers, into, locations, lambda text: click.echo(text, err=True)):
        click.echo(
            f"{outcome.source}: {outcome.state}, {outcome.reason or f'{len(outcome.releases)} releases'}"
        )
        for label in ("new_releases", "unmapped", "problems"):
            for item in getattr(outcome, label):
                click.echo(f"  {label}: {item}")
        failed |= outcome.state == "failed"
    raise SystemExit(2 if failed else 0)
