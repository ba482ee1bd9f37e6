"""A parsed predicate."""

import ast
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from opcoverage.predicates.evaluator import Code, Evaluator, TooMuchWork, compiled
from opcoverage.predicates.explanation import Explainer
from opcoverage.predicates.scope import BUILT_IN_NAMES, CONSTANTS, Scope
from opcoverage.predicates.syntax import parse_expression
from opcoverage.predicates.values import truth


@dataclass(frozen=True)
class Predicate:
    text: str
    #: Every free name but `true`, `false` and `unknown`. A rule on a whole model has only `model`.
    names: frozenset[str]
    tree: ast.expr = field(repr=False, compare=False)

    @property
    def roles(self) -> frozenset[str]:
        """The free names that must be operand roles."""
        return self.names - BUILT_IN_NAMES

    @cached_property
    def reads_verdicts(self) -> bool:
        """Whether it asks if another node is accepted, so that its outcome differs between backends."""
        return "accepted" in self.text and any(
            isinstance(part, ast.Attribute) and part.attr == "accepted" for part in ast.walk(self.tree)
        )

    @cached_property
    def _code(self) -> Code:
        return compiled(self.tree)

    def value(self, scope: Scope) -> object:
        """The expression's value, or None if it is not known."""
        try:
            return self._code(Evaluator(scope), {})
        except TooMuchWork:
            return None

    def holds(self, scope: Scope) -> bool | None:
        """True for pass, False for fail, and None for cannot-tell."""
        return truth(self.value(scope))

    def explain(self, scope: Scope) -> str:
        """The values that decide the outcome, or that are missing. Empty if there are none to give."""
        try:
            return Explainer(scope).explain(self.tree)
        except TooMuchWork:
            return "the rule takes too many steps"


@lru_cache(maxsize=4096)
def parse(text: str) -> Predicate:
    """Parses a predicate, or raises a PredicateError that names the fault."""
    tree, names = parse_expression(text)
    return Predicate(text, names - frozenset(CONSTANTS), tree)
