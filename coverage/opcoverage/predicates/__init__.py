"""Constraint predicates: expressions that yield pass, fail or cannot-tell, and never run as Python."""

from opcoverage.predicates.predicate import Predicate, parse
from opcoverage.predicates.scope import Scope
from opcoverage.predicates.syntax import PredicateError

__all__ = ["Predicate", "PredicateError", "Scope", "parse"]
