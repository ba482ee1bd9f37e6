"""What a cell of a team's spreadsheet says."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from opcoverage.answers.naming import resolve_dtype
from opcoverage.errors import UnknownNameError

_YES = {"yes", "y", "x", "✓", "✔", "✅", "☑", "√", "true", "1", "ok", "supported"}
_NO = {"no", "n", "✗", "✘", "❌", "-", "–", "—", "false", "0", "unsupported", "not supported"}  # noqa: RUF001
_UNKNOWN = {"", "unknown"}


class Mark(NamedTuple):
    status: str
    dtypes: tuple[str, ...] = ()


def spelling(cell: str) -> str:
    """The cell without case, spare blanks, or the selector that makes a tick an emoji."""
    return " ".join(cell.replace("\ufe0f", "").casefold().split())


def read_mark(cell: str) -> Mark | None:
    """None where the cell is ambiguous. A list of types, as in `yes (int8, fp16)`, means yes for those."""
    text = spelling(cell)
    for status, words in (("supported", _YES), ("unsupported", _NO), ("unknown", _UNKNOWN)):
        if text in words:
            return Mark(status)
    types = [word for word in re.split(r"[\s,;/():]+", text) if word and word not in _YES | {"only"}]
    try:
        return Mark("supported", tuple(sorted({resolve_dtype(word) for word in types}))) if types else None
    except UnknownNameError:
        return None


def rival_of_cross(cells: Iterable[str]) -> str | None:
    """The one other mark of a sheet that has no word for no. Against it, `x` may well be the no."""
    used = {spelling(cell) for cell in cells}
    others = (used & _YES) - {"x"}
    return others.pop() if "x" in used and len(others) == 1 and not used & _NO else None
