"""Builds the database file."""

from collections.abc import Iterable, Sequence
from importlib import resources
from pathlib import Path
from typing import Any

import duckdb
import polars as pl
import sqlalchemy
from sqlalchemy.dialects import postgresql
from sqlalchemy.schema import CreateTable

from opcoverage.arrow import ArrowStream
from opcoverage.build import messages, reference, rules
from opcoverage.build.reference import Row
from opcoverage.build.resolve import resolve
from opcoverage.build.statements import Statements, gather_statements
from opcoverage.datafiles.dataset import Dataset, load_dataset
from opcoverage.schema.tables import Table

_POLARS_TYPES: dict[type, Any] = {
    sqlalchemy.Integer: pl.Int32,
    sqlalchemy.Boolean: pl.Boolean,
    sqlalchemy.Date: pl.Date,
}


def build_database(folders: Sequence[Path], path: Path, fingerprint: str) -> None:
    dataset = load_dataset(folders)
    frames = table_frames(dataset, gather_statements(dataset))
    frames["build"] = pl.DataFrame({"fingerprint": [fingerprint]})
    with duckdb.connect(path) as connection:
        connection.execute("BEGIN; CREATE SCHEMA internal; USE internal")
        for name, table in Table.metadata.tables.items():
            connection.execute(str(CreateTable(table).compile(dialect=postgresql.dialect())))  # type: ignore[no-untyped-call]
            connection.from_arrow(ArrowStream(frames[name].select(table.columns.keys()))).insert_into(
                f'"{name}"'
            )
        connection.execute("USE main")
        connection.execute(resources.files(__package__).joinpath("views.sql").read_text(encoding="utf-8"))
        connection.execute("COMMIT")


def table_frames(dataset: Dataset, statements: Statements) -> dict[str, pl.DataFrame]:
    """The contents of each table. Raises DataError for an entry that refers to something unknown."""
    unnumbered: dict[str, Iterable[Row]] = {
        "project": reference.project_rows(dataset),
        "release": reference.release_rows(dataset),
        "backend": reference.backend_rows(dataset),
        "source": reference.source_rows(dataset, statements.last_seen),
        "operator": reference.operator_rows(dataset),
        "vocabulary": reference.vocabulary_rows(dataset),
        "name": reference.name_rows(dataset),
        "note": reference.note_rows(dataset),
        "chip": reference.chip_rows(dataset),
        "constraint": rules.constraint_rows(dataset),
        "lowering": rules.lowering_rows(dataset),
        "message": messages.message_rows(dataset),
        "claim": statements.claims,
        "sighting": statements.sightings,
    }
    rows = {name: [row | {"key": key} for key, row in enumerate(each)] for name, each in unnumbered.items()}
    resolution = resolve(statements, rows)
    return {name: _frame(name, each) for name, each in rows.items()} | {
        "run": resolution.runs.with_row_index("key"),
        "dispute": resolution.disputes.with_row_index("key"),
    }


def _frame(table: str, rows: list[Row]) -> pl.DataFrame:
    schema = {column.name: _polars_type(column.type) for column in Table.metadata.tables[table].columns}
    return pl.DataFrame({column: [row[column] for row in rows] for column in schema}, schema)


def _polars_type(column_type: Any) -> Any:
    if isinstance(column_type, sqlalchemy.ARRAY):
        return pl.List(_polars_type(column_type.item_type))
    return _POLARS_TYPES.get(type(column_type), pl.String)
