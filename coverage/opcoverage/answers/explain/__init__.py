"""`explain`: from a log to the causes of its refusals, and their fixes.

lines -> statements (what one line says) -> events (with the lines around it) -> diagnosis -> remedies
"""

from opcoverage.answers.explain.explainer import explain
from opcoverage.answers.explain.lines import LogError
from opcoverage.answers.explain.results import Detected, ExplainResult, Finding, Unrecognised

__all__ = ["Detected", "ExplainResult", "Finding", "LogError", "Unrecognised", "explain"]
