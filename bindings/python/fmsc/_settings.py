"""Joins a job's named arguments and its further settings."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from ._columns import name_of
from ._problems import refusal

# The arguments that are not named as their settings are.
_ARGUMENTS = {
    "auto_clusters": "n_clusters",
    "clusters": "n_clusters",
    "references": "reference",
    "seed": "random_state",
    "teams": "n_teams",
    "weight": "sample_weight",
}


def stated(settings: Mapping[str, Any] | None, **arguments: Any) -> dict[str, Any]:
    """Adds the settings to those arguments that were given, and refuses any that would change one."""
    spec = {key: value for key, value in arguments.items() if value is not None}
    for name, value in (settings or {}).items():
        key = str(name).lower()  # as the engine reads it
        if key == "protected":
            spec[key] = _merged(spec[key], value)
        elif key not in spec:
            spec[key] = value
        elif not np.array_equal(spec[key], value):
            argument = _ARGUMENTS.get(key, key)
            raise refusal(f"the setting {name!r} contradicts the argument {argument}", f"give it only as {argument}")
    return spec


def _merged(named: list[dict[str, str]], detailed: Any) -> list[Mapping[str, Any]]:
    """Gives the sensitive features the details, such as cuts, that the settings have for them, and adds any others."""
    if not isinstance(detailed, (list, tuple)) or not all(isinstance(each, Mapping) and "column" in each for each in detailed):
        raise refusal("the setting 'protected' is not a list of columns", 'write it as [{"column": "age", "cuts": [40]}]')
    merged: list[Mapping[str, Any]] = [*named]
    places = {each["column"].casefold(): place for place, each in enumerate(named)}
    for each in detailed:
        column = name_of(each["column"])
        place = places.pop(column.casefold(), None)
        if place is None:
            merged.append({**each, "column": column})
        else:
            merged[place] = {**each, **named[place]}
    return merged
