"""`check`: will this model run on that target; if not, why, and what fixes it?"""

from opcoverage.answers.check.checker import check
from opcoverage.answers.check.results import Cause, CheckResult, Cure, NodeResult, Reason, Report, Upgrade

__all__ = ["Cause", "CheckResult", "Cure", "NodeResult", "Reason", "Report", "Upgrade", "check"]
