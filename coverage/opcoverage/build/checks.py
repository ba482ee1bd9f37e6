"""Checks on what one entry says about others."""

from collections import defaultdict
from collections.abc import Iterable, Set

from opcoverage.datafiles.dataset import Dataset, look_up
from opcoverage.datafiles.loading import Origin
from opcoverage.predicates import PredicateError, parse

EVERY_NODES_ROLES = ("input", "output")


def check_operators(dataset: Dataset, operators: Iterable[str], origin: Origin) -> None:
    for operator in operators:
        look_up(dataset.operators, operator, "operator", origin)


def check_predicate(text: str | None, roles: Set[str], origin: Origin) -> None:
    if text is None:
        return
    try:
        unknown = set(parse(text).roles) - roles if roles else set(parse(text).names) - {"model"}
    except PredicateError as error:
        raise origin.error(str(error)) from None
    if unknown:
        known = (
            f"the operands are {', '.join(sorted(roles))}" if roles else "a rule on a model has only `model`"
        )
        raise origin.error(f"unknown name {min(unknown)!r}; {known}")


def roles_by_operator(dataset: Dataset) -> dict[str, set[str]]:
    """The roles that an operator's operands have in any vocabulary."""
    roles: dict[str, set[str]] = defaultdict(lambda: set(EVERY_NODES_ROLES))
    for names in dataset.names.values():
        for declared in names.values():
            for operator in declared.entry.members:
                roles[operator].update(declared.entry.inputs, declared.entry.outputs)
    return roles
