"""The database's tables. They are private: users' SQL reads the views in build/views.sql.

A `position` is a release's place in its project's order. A `key` numbers the rows of one build.
"""

import datetime
from typing import Any

from sqlalchemy import ARRAY, Integer, String
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel


class Table(SQLModel, registry=registry()):
    """Keeps our tables out of the metadata of a program that uses SQLModel itself."""


def _primary() -> Any:
    return Field(primary_key=True, sa_column_kwargs={"autoincrement": False})


def _list_of(item: type[String | Integer]) -> Any:
    return Field(sa_type=ARRAY(item))


class Build(Table, table=True):
    fingerprint: str = _primary()


class Project(Table, table=True):
    key: int = _primary()
    id: str
    title: str
    url: str | None
    description: str | None
    aliases: list[str] = _list_of(String)
    is_default: bool


class Release(Table, table=True):
    key: int = _primary()
    project: str
    id: str
    position: int
    date: datetime.date | None
    commit: str | None
    url: str | None
    aliases: list[str] = _list_of(String)
    abi: str | None
    build: str  # JSON
    side_line: str | None


class Backend(Table, table=True):
    key: int = _primary()
    id: str
    project: str
    title: str
    description: str | None
    aliases: list[str] = _list_of(String)
    positions: list[int] = _list_of(Integer)
    reads: list[str] = _list_of(String)
    computes: bool
    runs_on: list[str] = _list_of(String)
    refusal: str
    accelerates: bool
    limits_known: bool
    vocabularies: list[str] = _list_of(String)
    data_file: str


class Source(Table, table=True):
    key: int = _primary()
    id: str
    project: str
    title: str
    method: str
    exhaustive: bool
    vocabulary: str | None
    url: str | None
    credit: str | None
    licence: str | None
    last_release: str | None


class Operator(Table, table=True):
    key: int = _primary()
    id: str
    folded: str
    category: str
    description: str | None
    data_file: str


class Vocabulary(Table, table=True):
    key: int = _primary()
    id: str
    title: str
    lineage: list[str] = _list_of(String)
    spellings: list[str] = _list_of(String)


class Name(Table, table=True):
    key: int = _primary()
    vocabulary: str
    name: str
    folded: str
    operator: str
    relation: str  # operators, defining or family
    is_primary: bool
    predicate: str | None
    code: int | None
    inputs: list[str] = _list_of(String)
    outputs: list[str] = _list_of(String)


class Claim(Table, table=True):
    key: int = _primary()
    source: str
    backend: str
    method: str
    name: str | None  # None stands for everything that an exhaustive list leaves out
    status: str
    dtypes: list[str] = _list_of(String)
    layouts: list[str] = _list_of(String)
    signatures: list[str] = _list_of(String)
    opsets: str | None
    note: str | None
    url: str | None
    data_file: str


class Sighting(Table, table=True):
    """A source's list for a backend, as it was at one release."""

    key: int = _primary()
    source: str
    backend: str
    position: int
    url: str | None


class Rule(SQLModel):
    key: int = _primary()
    backend: str
    positions: list[int] = _list_of(Integer)
    via: list[str] = _list_of(String)
    text: str
    evidence: list[str] = _list_of(String)
    data_file: str


class Constraint(Rule, Table, table=True):
    id: str
    scope: str
    operators: list[str] = _list_of(String)
    predicate: str | None
    advice: str | None
    refusal: str | None
    messages: str  # JSON


class Lowering(Rule, Table, table=True):
    operator: str
    into: list[str] = _list_of(String)
    when: str | None
    binds: str  # JSON
    retypes: str  # JSON
    inherit_rules: bool


class Message(Table, table=True):
    key: int = _primary()
    id: str
    project: str
    role: str
    severity: str | None
    backends: list[str] = _list_of(String)
    positions: list[int] = _list_of(Integer)
    operators: list[str] = _list_of(String)
    vocabularies: list[str] = _list_of(String)
    names: str  # JSON
    types: str  # JSON
    text: str | None
    advice: str | None
    misleads: str | None
    missing: bool
    span: int | None
    within: list[str] = _list_of(String)
    run: str | None
    patterns: str  # JSON
    evidence: list[str] = _list_of(String)
    data_file: str


class Note(Table, table=True):
    key: int = _primary()
    project: str
    position: int
    kind: str
    text: str
    operators: list[str] = _list_of(String)
    backends: list[str] = _list_of(String)
    evidence: list[str] = _list_of(String)


class Chip(Table, table=True):
    key: int = _primary()
    id: str
    title: str
    aliases: list[str] = _list_of(String)
    description: str | None
    targets: list[str] = _list_of(String)
    evidence: list[str] = _list_of(String)


class Span(SQLModel):
    key: int = _primary()
    operator: str
    backend: str
    first: int
    last: int


class Run(Span, Table, table=True):
    """Resolved support, equal over a span of releases."""

    status: str
    own_status: str  # without what a lowering adds
    since: int | None
    method: str | None
    observed: int | None  # None when a source saw each release of the run, or none did
    dtypes: list[str] = _list_of(String)
    disputed: bool
    constraints: list[int] = _list_of(Integer)
    lowering: int | None  # the lowering on which the status rests
    evidence: list[int] = _list_of(Integer)  # these three hold keys of claims
    forms: list[int] = _list_of(Integer)
    layouts: list[int] = _list_of(Integer)


class Dispute(Span, Table, table=True):
    dtypes: list[str] = _list_of(String)  # empty when the sources disagree on yes or no
    affirmed_by: list[int] = _list_of(Integer)
    denied_by: list[int] = _list_of(Integer)
