import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from opcoverage.cli.options import Command, Group, format_option
from opcoverage.cli.output.blocks import Block, Heading, Item, Paragraph
from opcoverage.cli.output.show import resolutions, show
from opcoverage.cli.output.words import counted
from opcoverage.store.database import open_database

if TYPE_CHECKING:
    from opcoverage.team.importing import ImportResult

_FOLDER = click.Path(file_okay=False, path_type=Path)
_INIT = "coverage data init our-data"
_IMPORT = "coverage data import operators.csv --out our-data"


@click.group("data", cls=Group, examples=[_INIT, _IMPORT])
def command() -> None:
    """Start a folder of your own data, to use with --data."""


@command.command("init", cls=Command, examples=[_INIT])
@click.argument("folder", type=_FOLDER, metavar="DIR")
@format_option("table", "json")
def init(folder: Path, style: str) -> None:
    """Write a commented example, and a JSON Schema for editors."""
    from opcoverage.team.folder import init_folder

    result = init_folder(folder)
    show(result, style, [_wrote(result.files), _try("query TRANSPOSE -b example-npu", folder)])


@command.command("import", cls=Command, examples=[_IMPORT])
@click.argument("sheet", type=click.Path(exists=True, dir_okay=False, path_type=Path), metavar="FILE.csv")
@click.option("-o", "--out", required=True, type=_FOLDER, metavar="DIR", help="The data folder to write in.")
@click.option("--replace", is_flag=True, help="Replace the file of an earlier import, with any edits to it.")
@format_option("table", "json")
def import_(sheet: Path, out: Path, replace: bool, style: str) -> None:
    """Turn a spreadsheet into data: a row for each operator, a column for each backend.

    A cell holds yes, no, a list of types, or "limited: THE LIMIT". An empty cell is unknown.
    """
    from opcoverage.team.importing import import_sheet

    result = import_sheet(open_database([]), sheet, out, replace)
    show(result, style, _import_blocks(result, out))


def _wrote(files: list[Path]) -> Block:
    return Paragraph(f"Wrote {' and '.join(map(str, files))}.")


def _try(arguments: str, folder: Path) -> Block:
    return Paragraph(
        f"Try: coverage {arguments} --data {shlex.quote(folder.as_posix())}".replace(" ", "\xa0")
    )


def _import_blocks(result: "ImportResult", out: Path) -> Iterator[Block]:
    yield from resolutions(result.resolved)
    yield _wrote(result.files)
    backends = ", ".join(result.backends)
    yield Paragraph(f"{counted(result.operators, 'operator')} on {backends}, for .{result.reads} models.")
    if result.limits:
        yield Paragraph(f"Kept as text, which `check` cannot test: {counted(result.limits, 'limit')}.")
    if result.ignored_columns:
        yield Paragraph(f"Ignored columns: {', '.join(result.ignored_columns)}.")
    if result.empty_cells:
        yield Paragraph(f"Left unknown: {counted(result.empty_cells, 'empty cell')}.")
    yield _try(f"matrix -b {result.backends[0]}", out)
    if result.unmapped:
        yield Heading(f"Not imported: {counted(len(result.unmapped), 'name')} that we could not map")
        yield from (Item(f"row {each.row}, {each.name}: {each.reason}") for each in result.unmapped)
