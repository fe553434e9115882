"""Gathers X and the columns that have roles, such as sensitive_features, into the files of one job."""

from __future__ import annotations

import itertools
import numbers
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ._columns import Column, as_array, column, is_date, is_numeral, is_pandas, name_of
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
        # The columns that have roles, by the engine's names for them.
        self.roles: dict[str, Column] = {}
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
        if labels := self._labels_in(values):
            return [self._find(argument, label) for label in labels]
        self._compare_index(argument, values)
        columns, named = _columns_in(argument, values)
        if names is not None and len(names) != len(columns):
            raise refusal(f"{argument} has {len(columns)} column(s), and had {len(names)} in fit", "give the same ones")
        if names is not None and {c.name for c in columns} != set(names):
            columns, named = [replace(c, name=name) for c, name in zip(columns, names, strict=True)], True
        return [self._take(argument, c, named) for c in columns]

    def add_rules(self, kind: str, values: Any) -> list[dict[str, str]]:
        """Is add for together and apart. The engine binds only the true rows of a mask."""
        listed = isinstance(values, (list, tuple, set)) and not self._labels_in(values)
        if listed and self.views and len(values) != self.views[0].rows and not all(is_pandas(each, "Series") for each in values):
            cause = f"{kind} takes a value for each of the {self.views[0].rows} rows, and has {len(values)}"
            raise refusal(cause, f'to name people, write rules="{kind}: Ana, Ben"')
        return [{"kind": kind, "column": ref} for ref in self.add(kind, values)]

    def add_index(self) -> str | None:
        """Takes in the first frame's index, if it can serve as the rows' IDs."""
        index = self._index
        if index is None or index.inferred_type != "string" or not index.is_unique:
            return None
        return self.add_one("index", index)

    def given(self, values: Any, ref: str) -> Any:
        """Returns an argument's values, or the column of X that it names."""
        return self.roles[ref].given if self._labels_in(values) or isinstance(values, Mapping) else values

    def warn_of_strings(self) -> None:
        with_roles = [id(c) for c in self.roles.values()]
        features = [c for view in self.views for c in view.columns if id(c) not in with_roles]
        if names := [c.name for c in features if c.mostly_spells(is_date)]:
            text = f"The columns {names} hold dates as strings, so they are not read as dates. Convert them with pd.to_datetime."
            warn(FMSCWarning(text, "dates-as-strings"))
        if names := [c.name for c in features if c.mostly_spells(is_numeral)]:
            text = f"The columns {names} hold numbers as strings, so they are not read as numbers. "
            advice = 'Convert them with pd.to_numeric(..., errors="coerce"), or with astype("category") if they are codes.'
            warn(FMSCWarning(text + advice, "numbers-as-strings"))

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

    def _labels_in(self, values: Any) -> Sequence[object]:
        """Returns the labels of X's columns that an argument gives in place of values, if it does."""
        if isinstance(values, (str, numbers.Integral)):
            return [values]
        if not isinstance(values, (list, tuple)) or not self.views or len(values) == self.views[0].rows:
            return []
        if all(isinstance(value, str) for value in values):
            return values if any(self._named(name_of(value)) for value in values[:10]) else []
        # Numbers could as well be too few values, so they must all be labels, and none may recur.
        distinct = all(isinstance(value, (str, numbers.Integral)) for value in values) and len(set(values)) == len(values)
        return values if distinct and all(self._named(name_of(value)) for value in values) else []

    def _find(self, argument: str, label: object) -> str:
        found = self._named(name_of(label))
        if len(found) != 1:
            cause = f"{argument} names the column {label!r}, and X has {len(found) or 'none'} of that name"
            raise refusal(cause, "name one of its columns, or give the values themselves")
        return self._give_role(found[0][1].name, found[0][1])

    def _give_role(self, ref: str, c: Column) -> str:
        self.roles[ref] = c
        return ref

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
                        typed = replace(new, name=c.name) if c.kind == "text" and new.kind != "text" else c  # the caller's type wins
                        view.columns[view.columns.index(c)] = typed
                        return self._give_role(c.name, typed)
                    if next(other for owner, other in namesakes if owner is view) is c:  # the engine renames the others
                        return self._give_role(f"{view.name}:{c.name}", c)
        taken = {c.name.casefold() for view in self.views for c in view.columns}
        marks = ["groups"] if argument == "sensitive_features" else []
        others = (f"{new.name} ({mark})" for mark in itertools.chain(marks, itertools.count(2)))
        name = next(name for name in itertools.chain([new.name], others) if name.casefold() not in taken)
        self.views[0].columns.append(replace(new, name=name))
        return self._give_role(name, self.views[0].columns[-1])

    def _compare_index(self, argument: str, values: Any) -> None:
        if not is_pandas(values, "Series", "DataFrame"):
            return
        ours, theirs = self._index, values.index
        if ours is None:
            self._index = theirs
        elif len(ours) == len(theirs) and _disagree(ours, theirs):
            text = f"The index of {argument} differs from the first frame's. Rows are matched by position, not by index."
            warn(FMSCWarning(text, "index-order"))


def _disagree(ours: Any, theirs: Any) -> bool:
    """Whether two indexes call some row otherwise. Bare positions say nothing against labels of another kind."""
    if ours.equals(theirs):
        return False
    positional = any(index.tolist() == list(range(len(index))) for index in (ours, theirs))
    return not positional or ours.inferred_type == theirs.inferred_type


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
