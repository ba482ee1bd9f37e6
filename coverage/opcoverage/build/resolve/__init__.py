"""Claims to support, by the rules in site/manual/evidence.md.

A `subject` is one operator on one backend, and a cell is a subject at one release `position`. A `witness`
is one source on one backend. A `bundle` numbers the set of claims that a witness makes on a cell.
"""

from dataclasses import dataclass

import polars as pl

from opcoverage.build.reference import Row
from opcoverage.build.resolve.cells import combine_fields, follow_lowerings, with_constraints, with_since
from opcoverage.build.resolve.disputes import find_disputes
from opcoverage.build.resolve.fields import decide_fields
from opcoverage.build.resolve.frames import Frames
from opcoverage.build.resolve.runs import dispute_runs, support_runs
from opcoverage.build.resolve.testimony import gather_testimony
from opcoverage.build.statements import Statements


@dataclass(frozen=True)
class Resolution:
    runs: pl.DataFrame
    disputes: pl.DataFrame


def resolve(statements: Statements, rows: dict[str, list[Row]]) -> Resolution:
    frames = Frames(statements, rows)
    testimony, bundles = gather_testimony(frames)
    fields = decide_fields(testimony)
    cells = with_constraints(combine_fields(frames, fields), frames)
    disputes = find_disputes(fields, cells)
    cells = with_since(follow_lowerings(cells, frames))
    return Resolution(support_runs(cells, disputes, bundles, frames), dispute_runs(disputes, bundles, frames))
