"""The engine's errors as exceptions, and its notices as warnings."""

from __future__ import annotations

import inspect
import warnings
from collections.abc import Iterable, Mapping
from typing import Any


class InputError(ValueError):
    """Data or settings that the caller can mend. The message ends with the remedy.

    `code` is stable, unlike the wording. It is empty if the error has none.
    """

    def __init__(self, message: str, code: str = "", cause: str = "", remedy: str = "") -> None:
        super().__init__(message)
        self.code, self.cause, self.remedy = code, cause, remedy


class EngineError(RuntimeError):
    """The engine could not start, or stopped without an answer."""


class FMSCWarning(UserWarning):
    """A guess or a loss that is worth checking, and the base of the other notices."""

    def __init__(self, text: str, code: str = "") -> None:
        super().__init__(text)
        self.code = code


class FMSCNote(FMSCWarning):
    """Something was done as one would expect."""


class FMSCAlert(FMSCWarning):
    """Something bears on whether to trust the result, such as a missed target."""


# The engine's remedies speak of files and flags. These take their place, by code.
_GIVE_GROUPS = "give predict the new rows' sensitive_features=, or drop hold_target"
_REMEDIES = {
    "needs-cuts": "split it into bands, as pd.cut and pd.qcut do",
    "groups-unknown": _GIVE_GROUPS,
    "target-needs-groups": _GIVE_GROUPS,
    "too-few-clusters": 'give n_clusters as 1 or more, or "auto"',
    "unknown-person": 'check the name, or say which column holds the names, in settings={"id": ...}. '
    "A frame's index is used only if it holds distinct strings",
}
# Advice in notices, and what to do instead in Python.
_ADVICE = {
    "set its kind to words": "turn it into features first, as TfidfVectorizer does,",
    "set its kind to category": 'convert it with astype("category")',
}
_LAST_SENTENCES = {
    "sent-far": "Compare with predict without hold_target, or fit all the rows again.",
    "rows-by-number": "A frame's integer index is not used; to name rows by it, make it a column and give that as the ID.",
}


def input_error(message: str, problem: Mapping[str, str]) -> InputError:
    """Words an error of the engine for Python."""
    code = problem.get("code", "")
    remedy = _REMEDIES.get(code, problem["remedy"])
    return InputError(message.removesuffix(problem["remedy"]) + remedy, code, problem["cause"], remedy)


def refusal(cause: str, remedy: str) -> InputError:
    return InputError(f"{cause}; {remedy}", cause=cause, remedy=remedy)


def warn(warning: FMSCWarning) -> None:
    """Warns from the nearest line outside this package."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(warning, stacklevel=level)


def warn_of(notices: Iterable[Mapping[str, Any]]) -> None:
    for notice in notices:
        category = {"note": FMSCNote, "alert": FMSCAlert}.get(notice["severity"], FMSCWarning)
        text, code = notice["text"], notice["code"]
        if code in _LAST_SENTENCES:
            text = f"{text.rpartition('. ')[0]}. {_LAST_SENTENCES[code]}"
        for advice, instead in _ADVICE.items():
            text = text.replace(advice, instead)
        warn(category(text, code))
