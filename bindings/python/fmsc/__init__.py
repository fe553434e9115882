"""Clusters that are meaningful and fair, balanced teams, and audits of groupings that exist.

The engine is a program inside this package. Data reaches it through a pipe, and never a file or the network.
"""

from ._estimator import FairClustering
from ._jobs import audit, repair, teams
from ._problems import EngineError, FMSCAlert, FMSCNote, FMSCWarning, InputError
from ._result import Repair, Report, Result, Teams

__all__ = [
    "EngineError",
    "FMSCAlert",
    "FMSCNote",
    "FMSCWarning",
    "FairClustering",
    "InputError",
    "Repair",
    "Report",
    "Result",
    "Teams",
    "audit",
    "repair",
    "teams",
]
