"""The day on which the shipped data last changed."""

import datetime
from pathlib import Path

from opcoverage.folders import SHIPPED_DATA

_FILE_NAME = "updated.txt"


def data_date(folder: Path = SHIPPED_DATA) -> str:
    return (folder / _FILE_NAME).read_text(encoding="utf-8").strip()


def mark_updated(folder: Path) -> None:
    today = datetime.datetime.now(datetime.UTC).date()
    (folder / _FILE_NAME).write_text(f"{today}\n", encoding="utf-8", newline="\n")
