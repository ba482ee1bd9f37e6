"""The values with which C++ is traced: situations, and what an expression is in each of them."""

from collections.abc import Callable
from dataclasses import dataclass, field

from opcoverage_scrapers.cpp import Node

Fact = tuple[str, str]
"""An enum and one of its members, such as `("LayerType", "Pad")`."""

Situation = tuple[Fact, ...]
"""What is assumed about the node that the code is asked about. Nothing else is known."""

Situations = frozenset[Situation]
NOWHERE: Situations = frozenset()


@dataclass(frozen=True)
class Truth:
    """Where a value may be true (or a success), and where it may be false. Where it is unknown, both."""

    yes: Situations = NOWHERE
    no: Situations = NOWHERE

    def __or__(self, other: "Truth") -> "Truth":
        return Truth(self.yes | other.yes, self.no | other.no)

    def __invert__(self) -> "Truth":
        return Truth(self.no, self.yes)

    def both(self, other: "Truth") -> "Truth":
        return Truth(self.yes & other.yes, self.no | other.no)


# A truth, an enum constant, a list of them, a function's name or one of the two markers below. None: unknown.
Value = Truth | Fact | frozenset[Fact] | str | None
DATA = "<the data input>"
DATA_TYPE = "<the data input's type>"


def truth(value: Value, alive: Situations) -> Truth:
    return Truth(value.yes & alive, value.no & alive) if isinstance(value, Truth) else Truth(alive, alive)


def is_one_of(subject: Value, constants: frozenset[Fact], alive: Situations) -> Truth:
    """Any unknown value of an assumed enum is the assumed member, except that tensors differ in type."""
    if isinstance(subject, tuple):
        if subject[0] not in dict(constants):  # perhaps the same enum under an alias
            return truth(None, alive)
        return Truth(yes=alive) if subject in constants else Truth(no=alive)
    enums = {enum for enum, _ in constants if enum != "DataType" or subject == DATA_TYPE}
    settled = where(alive, lambda fact: fact[0] in enums)
    matching = where(settled, constants.__contains__)
    return Truth(matching | (alive - settled), alive - matching)


def where(situations: Situations, holds: Callable[[Fact], bool]) -> Situations:
    return frozenset(situation for situation in situations if any(map(holds, situation)))


@dataclass
class State:
    """The situations that reach a point in a function, and its variables there."""

    alive: Situations
    variables: dict[str, Value] = field(default_factory=dict)

    def only(self, situations: Situations) -> "State":
        return State(self.alive & situations, dict(self.variables))

    def join(self, other: "State") -> "State":
        if not (self.alive and other.alive):
            return self if self.alive else other
        variables: dict[str, Value] = {}
        for name in self.variables.keys() | other.variables.keys():
            mine, theirs = self.variables.get(name), other.variables.get(name)
            if isinstance(mine, Truth) or isinstance(theirs, Truth):
                variables[name] = truth(mine, self.alive) | truth(theirs, other.alive)
            elif mine == theirs:
                variables[name] = mine
        return State(self.alive | other.alive, variables)


@dataclass(frozen=True)
class Function:
    path: str
    node: Node
