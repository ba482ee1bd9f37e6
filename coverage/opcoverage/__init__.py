"""Which neural-network operators run on which edge backend, at which release, with evidence.

`__all__` is the whole public surface. Each name is imported when it is first used.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from opcoverage.answers.check import Cause, CheckResult, Cure, NodeResult, Reason, Report, Upgrade, check
    from opcoverage.answers.diff import Change, DiffResult, diff
    from opcoverage.answers.explain import ExplainResult, Finding, LogError, explain
    from opcoverage.answers.query import Matrix, QueryResult, matrix, query
    from opcoverage.answers.support import Support
    from opcoverage.errors import DataError, OpcoverageError, UnknownNameError
    from opcoverage.models.errors import ModelError

__all__ = [
    "Cause",
    "Change",
    "CheckResult",
    "Cure",
    "DataError",
    "DiffResult",
    "ExplainResult",
    "Finding",
    "LogError",
    "Matrix",
    "ModelError",
    "NodeResult",
    "OpcoverageError",
    "QueryResult",
    "Reason",
    "Report",
    "Support",
    "UnknownNameError",
    "Upgrade",
    "check",
    "diff",
    "explain",
    "matrix",
    "query",
]

_HOMES = {
    "answers.check": ("Cause", "CheckResult", "Cure", "NodeResult", "Reason", "Report", "Upgrade", "check"),
    "answers.diff": ("Change", "DiffResult", "diff"),
    "answers.explain": ("ExplainResult", "Finding", "LogError", "explain"),
    "answers.query": ("Matrix", "QueryResult", "matrix", "query"),
    "answers.support": ("Support",),
    "errors": ("DataError", "OpcoverageError", "UnknownNameError"),
    "models.errors": ("ModelError",),
}


def __dir__() -> list[str]:
    return list(__all__)


if not TYPE_CHECKING:  # so that a type checker still reports a misspelt name

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(importlib.import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
