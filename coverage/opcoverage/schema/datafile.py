"""One YAML file of a data folder."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from opcoverage.schema.base import Entry, Id
from opcoverage.schema.claims import Listing
from opcoverage.schema.messages import Message
from opcoverage.schema.operators import Operator, Vocabulary
from opcoverage.schema.projects import Backend, Chip, Note, Project, Release, Source
from opcoverage.schema.rules import Constraint, Lowering

FORMAT = 1


def _spelt_out(value: Any) -> Any:
    return {"id": value} if isinstance(value, str) else value


class DataFile(Entry):
    format: Literal[1]
    project: Annotated[Project, BeforeValidator(_spelt_out, json_schema_input_type=str | Project)] | None = (
        None
    )
    releases: list[Release] = []
    backends: list[Backend] = []
    sources: list[Source] = []
    operators: list[Operator] = []
    vocabularies: list[Vocabulary] = []
    commits: dict[Id, dict[Id, Id]] = {}
    listings: list[Listing] = []
    constraints: list[Constraint] = []
    lowerings: list[Lowering] = []
    messages: list[Message] = []
    notes: list[Note] = []
    chips: list[Chip] = []
