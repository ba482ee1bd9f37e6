"""Rows as they are read. schema/tables.py defines the tables, but SQLModel is too slow to import here."""

import datetime
from typing import NamedTuple

from opcoverage.terms import MessageRole, Method, Refusal, RuleRefusal, Severity, Status


class Project(NamedTuple):
    id: str
    title: str
    url: str | None
    description: str | None
    aliases: list[str]
    is_default: bool


class Release(NamedTuple):
    project: str
    id: str
    position: int
    date: datetime.date | None
    commit: str | None
    url: str | None
    aliases: list[str]
    abi: str | None
    build: str  # JSON: pinned dependency to version
    side_line: str | None


class Backend(NamedTuple):
    id: str
    project: str
    title: str
    description: str | None
    aliases: list[str]
    positions: list[int]  # of the releases that ship it
    reads: list[str]
    computes: bool
    runs_on: list[str]
    refusal: Refusal
    accelerates: bool
    limits_known: bool
    vocabularies: list[str]
    data_file: str


class Source(NamedTuple):
    id: str
    project: str
    title: str
    method: Method
    exhaustive: bool
    vocabulary: str | None
    url: str | None
    credit: str | None
    licence: str | None
    last_release: str | None


class Operator(NamedTuple):
    id: str
    category: str
    description: str | None
    data_file: str


class Vocabulary(NamedTuple):
    id: str
    title: str
    lineage: list[str]  # itself, then those that it extends
    spellings: list[str]  # other ways to write each name, such as `*Layer`


class Name(NamedTuple):
    vocabulary: str
    name: str
    operator: str
    relation: str  # operators, defining or family
    is_primary: bool
    predicate: str | None  # tells a node of this operator from the name's others
    code: int | None
    inputs: list[str]
    outputs: list[str]


class Claim(NamedTuple):
    key: int
    source: str
    backend: str
    method: Method
    name: str | None  # None stands for everything that an exhaustive list leaves out
    status: str
    dtypes: list[str]
    layouts: list[str]
    signatures: list[str]
    opsets: str | None
    note: str | None
    url: str | None
    data_file: str


class Sighting(NamedTuple):
    source: str
    backend: str
    position: int
    url: str | None


class Constraint(NamedTuple):
    key: int
    id: str
    backend: str
    positions: list[int]
    scope: str
    operators: list[str]
    via: list[str]
    text: str
    predicate: str | None
    advice: str | None
    refusal: RuleRefusal | None
    messages: str  # JSON: a list of pattern, example and misleads
    evidence: list[str]
    data_file: str


class Lowering(NamedTuple):
    key: int
    backend: str
    positions: list[int]
    operator: str
    into: list[str]
    via: list[str]
    when: str | None
    text: str
    binds: str  # JSON: role to expression
    retypes: str  # JSON: a type to the one that it becomes
    inherit_rules: bool
    evidence: list[str]
    data_file: str


class Message(NamedTuple):
    key: int
    id: str
    project: str
    role: MessageRole
    severity: Severity | None
    backends: list[str]
    positions: list[int]
    operators: list[str]
    vocabularies: list[str]
    names: str  # JSON: a name or a number, as the log prints it, to operators
    types: str  # JSON: the same for types
    text: str | None
    advice: str | None
    misleads: str | None
    missing: bool
    span: int | None
    within: list[str]
    run: str | None
    patterns: str  # JSON: a list of pattern and example
    evidence: list[str]
    data_file: str


class Note(NamedTuple):
    project: str
    position: int
    kind: str
    text: str
    operators: list[str]
    backends: list[str]
    evidence: list[str]


class Chip(NamedTuple):
    id: str
    title: str
    aliases: list[str]
    description: str | None
    targets: list[str]
    evidence: list[str]


class Run(NamedTuple):
    """Resolved support, equal from position `first` to `last`."""

    operator: str
    backend: str
    first: int
    last: int
    status: Status
    own_status: Status  # without what a lowering adds: supported, unsupported or unknown
    since: int | None
    method: Method | None
    observed: int | None  # None when a source saw each release of the run, or none did
    dtypes: list[str]
    disputed: bool
    constraints: list[int]  # keys; a lowered operator has those of what it becomes, too
    lowering: int | None  # the key of the lowering on which the status rests
    evidence: list[int]  # keys of claims, the best first
    forms: list[int]  # keys of the claims whose signatures and opsets hold
    layouts: list[int]  # keys of the claims whose layouts hold


class Dispute(NamedTuple):
    operator: str
    backend: str
    first: int
    last: int
    dtypes: list[str]  # empty when the sources disagree on yes or no
    affirmed_by: list[int]
    denied_by: list[int]
