"""Gives operands the roles that all vocabularies share."""

import re
from collections.abc import Sequence

from opcoverage_scrapers.catalogue.schemas import Native
from opcoverage_scrapers.catalogue.tables import Entry, Tables

# What the schemas call the second operand of a binary operator.
_SECOND_OPERANDS = {"rhs", "y", "b"}


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def roles(vocabulary: str, native: Native, tables: Tables, inherited: Entry | None = None) -> Entry:
    """The `inputs` and `outputs` of a name, each left out when it is the format's default."""
    derived = {
        "inputs": _inputs(native.inputs, tables.roles["synonyms"]),
        "outputs": ["output", *map(snake_case, native.outputs[1:])],
    } | (inherited or {})
    chosen = {side: tables.roles[side][vocabulary].get(native.name, derived[side]) for side in derived}
    return {side: list(names) for side, names in chosen.items() if names not in (["input"], ["output"])}


def _inputs(operands: Sequence[str], synonyms: dict[str, str]) -> list[str]:
    others = [snake_case(name) for name in operands[1:]]
    if others and others[0] in _SECOND_OPERANDS:
        others[0] = "input2"
    return ["input", *(synonyms.get(name, name) for name in others)]
