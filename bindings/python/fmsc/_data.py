"""Gathers X and the columns that have roles, such as sensitive_features, into the files of one job."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ._columns import Column, as_array, column, is_pandas, name_of
from ._engine import File
from ._problems import FMSCWarning, refusal, warn
from ._views import View, columns_of, matrix_of, named_columns, views_of


@dataclass(frozen=True)
class Shape:
    """What new rows must have in common with a view that was clustered."""

    width: int
    # None for a matrix.
    names: tuple[str, ...] | None


class Data:
    """The rows of a job. They are matched by position, as everywhere in scikit-learn."""

    def __init__(self, X: Any) -> None:
        self._index: Any = None
        self.views = [] if X is None else views_of(X)
        for table in X if len(self.views) > 1 else [X]:
            self._compare_index("X", table)
        self.shapes = [Shape(v.width, None if v.matrix is not None else tuple(c.name for c in v.columns)) for v in self.views]

    def files(self) -> list[File]:
        return [view.file() for view in self.views]

    def reading(self) -> dict[str, bool]:
        """Keeps the engine from looking for a key on which to join the views."""
        return {"row_order": len(self.views) > 1}

    def add_one(self, argument: str, values: Any, name: str | None = None) -> str | None:
        """Is add for a role that a single column has."""
        refs = self.add(argument, values, None if name is None else [name])
        if len(refs) > 1:
            raise refusal(f"{argument} has {len(refs)} columns", "give one value for each row")
        return refs[0] if refs else None

    def add(self, argument: str, values: Any, names: Sequence[str] | None = None) -> list[str]:
        """Takes in an argument's columns, or finds those of X that it names, and returns the engine's names for them.

        `names`, for new rows, are those that the old rows' columns were given.
        """
        if values is None:
            return []
        if isinstance(values, str):
            return [self._find(argument, values)]
        if self._lists_names(values):
            return [self._find(argument, name) for name in values]
        self._compare_index(argument, values)
        columns, named = _columns_in(argument, values)
        if names is not None and len(names) != len(columns):
            raise refusal(f"{argument} has {len(columns)} column(s), and had {len(names)} in fit", "give the same ones")
        if names is not None and {c.name for c in columns} != set(names):
            columns, named = [replace(c, name=name) for c, name in zip(columns, names, strict=True)], True
        return [self._take(argument, c, named) for c in columns]

    def conform(self, shapes: Sequence[Shape], optional: Sequence[str]) -> None:
        """Gives new rows the form of the old. Named columns are matched by name, and the `optional` ones may be absent."""
        if len(self.views) != len(shapes):
            raise refusal(f"X has {len(self.views)} view(s), and had {len(shapes)} in fit", "give the same views")
        for view, old in zip(self.views, shapes, strict=True):
            if view.named and old.names is not None:
                present = {c.name for c in view.columns}.union(optional)
                if lacking := [name for name in old.names if name not in present]:
                    raise refusal(f"{view.name} lacks the columns {lacking}", "give those that were given to fit")
            elif view.width != old.width:
                cause = f"{view.name} has {view.width} features, but FairClustering is expecting {old.width} features as input"
                raise refusal(cause, "give those that were given to fit")
            elif old.names is None and view.matrix is None:
                view.columns, view.matrix = [], matrix_of(view.columns)
            elif old.names is not None and view.matrix is not None:
                view.columns, view.matrix = columns_of(view.matrix, old.names), None
            elif old.names is not None:
                view.columns = [replace(c, name=name) for c, name in zip(view.columns, old.names, strict=True)]

    def _named(self, name: str) -> list[tuple[View, Column]]:
        return [(view, c) for view in self.views for c in view.columns if c.name == name]

    def _lists_names(self, values: Any) -> bool:
        if not isinstance(values, (list, tuple)) or not self.views or len(values) == self.views[0].rows:
            return False
        return all(isinstance(value, str) for value in values) and any(self._named(name_of(value)) for value in values[:10])

    def _find(self, argument: str, label: str) -> str:
        found = self._named(name_of(label))
        if len(found) != 1:
            cause = f"{argument} names the column {label!r}, and X has {len(found) or 'none'} of that name"
            raise refusal(cause, "name one of its columns, or give the values themselves")
        return found[0][1].name

    def _take(self, argument: str, new: Column, named: bool) -> str:
        if not self.views:
            self.views.append(View("X", len(new.values)))
        if len(new.values) != self.views[0].rows:
            raise refusal(f"{argument} has {len(new.values)} rows, and X has {self.views[0].rows}", "give one value for each row")
        # If X holds this very column, that takes the role, and so is no feature.
        for view, shape in zip(self.views, self.shapes, strict=False):
            for c in view.columns[: len(shape.names or ())]:
                if (c.name == new.name or not named) and c.holds_same(new):
                    namesakes = self._named(c.name)
                    if len(namesakes) == 1:
                        return c.name
                    if next(other for owner, other in namesakes if owner is view) is c:  # the engine renames the others
                        return f"{view.name}:{c.name}"
        taken = {c.name.casefold() for view in self.views for c in view.columns}
        name, number = new.name, 1
        while name.casefold() in taken:
            number += 1
            name = f"{new.name} ({number})"
        self.views[0].columns.append(replace(new, name=name))
        return name

    def _compare_index(self, argument: str, values: Any) -> None:
        if not is_pandas(values, "Series", "DataFrame"):
            return
        ours, theirs = self._index, values.index
        if ours is None:
            self._index = theirs
        elif len(ours) == len(theirs) and not ours.equals(theirs) and ours.isin(theirs).all():
            text = f"The index of {argument} is in another order than the first frame's. Rows are matched by position, not by index."
            warn(FMSCWarning(text, "index-order"))


def _columns_in(argument: str, values: Any) -> tuple[list[Column], bool]:
    """Returns an argument's columns, and whether the caller named them."""
    columns = named_columns(values)
    if columns is not None:
        return columns, True
    if isinstance(values, (list, tuple)) and values and all(is_pandas(each, "Series") for each in values):
        return [_columns_in(argument, each)[0][0] for each in values], False
    if is_pandas(values, "Series", "Index", "Categorical"):
        label = getattr(values, "name", None)
        return [column(argument if label is None else name_of(label), values)], label is not None
    array = as_array(values)
    if array.ndim == 2 and array.shape[1] > 1:
        return columns_of(array, [f"{argument} {number + 1}" for number in range(array.shape[1])]), False
    return [column(argument, array[:, 0] if array.ndim == 2 and array.size else array)], False


def stated(settings: Mapping[str, Any] | None, **arguments: object) -> dict[str, Any]:
    """Lays the caller's further settings over those arguments that were given."""
    return {key: value for key, value in arguments.items() if value is not None} | dict(settings or {})
