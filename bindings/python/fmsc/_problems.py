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
        warn(category(notice["text"], notice["code"]))
