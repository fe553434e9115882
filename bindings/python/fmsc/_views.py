"""A view of the rows, as named columns or as a matrix, and its bytes: the data frame of docs/formats.md."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from scipy import sparse

from ._columns import Column, as_array, column, is_pandas, name_of
from ._engine import File
from ._problems import refusal


@dataclass
class View:
    name: str
    rows: int
    columns: list[Column] = field(default_factory=list)
    # A two-dimensional array or a sparse matrix, unless the features are the columns.
    matrix: Any = None
    # Whether the caller named the columns.
    named: bool = False

    @property
    def width(self) -> int:
        return len(self.columns) if self.matrix is None else int(self.matrix.shape[1])

    def file(self) -> File:
        described = [{"name": c.name, "kind": c.kind, "levels": c.levels} for c in self.columns]
        header: dict[str, object] = {"format": 1, "rows": self.rows, "columns": described}
        arrays = [(c.values, "<f8" if c.levels is None else "<i4") for c in self.columns]
        if sparse.issparse(self.matrix):
            cells = sparse.csc_matrix(self.matrix, dtype=np.float64, copy=True)
            cells.sum_duplicates()  # which also sorts each column's rows
            cells.eliminate_zeros()
            arrays += [(cells.indptr, "<i4"), (cells.indices, "<i4"), (cells.data, "<f8")]
        elif self.matrix is not None:
            arrays.append((self.matrix, "<f8"))
        if self.matrix is not None:
            header["matrix"] = {"columns": self.width, "sparse": sparse.issparse(self.matrix)}
        body = (np.ascontiguousarray(values, dtype=dtype).data for values, dtype in arrays)
        return File(self.name, b"".join([b"\x93FMSC frame\n", json.dumps(header).encode(), b"\n", *body]))


def views_of(X: Any) -> list[View]:
    """Reads one view, or a list of them."""
    if not (isinstance(X, (list, tuple)) and X and all(map(_is_table, X))):
        return [_view("X", X)]
    views = [_view("X" if len(X) == 1 else f"X{number}", each) for number, each in enumerate(X, 1)]
    if len({view.rows for view in views}) > 1:
        raise refusal(f"the views have {[view.rows for view in views]} rows", "give every view the same rows, in the same order")
    return views


def named_columns(table: Any) -> list[Column] | None:
    """Returns the columns of a frame, a dict or a structured array, and None for anything else."""
    if is_pandas(table, "DataFrame"):
        return [column(name_of(label), values) for label, values in table.items()]
    if isinstance(table, Mapping) and not sparse.issparse(table):
        return [column(name_of(label), values) for label, values in table.items()]
    if isinstance(table, np.ndarray) and table.dtype.names:
        return [column(name_of(label), table[label]) for label in table.dtype.names]
    return None


def _is_table(value: Any) -> bool:
    if hasattr(value, "ndim"):
        return bool(value.ndim == 2)
    return isinstance(value, (list, tuple)) and len(value) > 0 and np.ndim(value[0]) == 1


def _view(name: str, table: Any) -> View:
    items = table[:1] if isinstance(table, (list, tuple)) else [table]
    if any(isinstance(item, os.PathLike) for item in items) or isinstance(table, str) or hasattr(table, "readline"):
        raise refusal(f"{name} is a file or its path, and not data", "read it first, as pd.read_csv does")
    if isinstance(table, (list, tuple)) and any(isinstance(item, Mapping) for item in items):
        raise refusal(f"{name} is a list of dicts", "make a frame of it, with pd.DataFrame")
    columns = named_columns(table)
    if columns is not None:
        lengths = sorted({len(c.values) for c in columns})
        if len(lengths) > 1:
            raise refusal(f"the columns of {name} have {lengths} rows", "give each one value for every row")
        _check_shape(name, (lengths[0] if lengths else len(table), len(columns)))
        return View(name, lengths[0], columns, named=True)
    matrix = table if sparse.issparse(table) else as_array(table)
    _check_shape(name, matrix.shape)
    if matrix.dtype.kind in "biuf":
        return View(name, matrix.shape[0], matrix=matrix)
    if sparse.issparse(matrix):
        raise refusal(f"{name} is a sparse matrix of {matrix.dtype}", "give it real numbers")
    columns = columns_of(matrix, [f"x{place}" for place in range(matrix.shape[1])])
    if all(c.kind == "number" for c in columns):
        return View(name, len(matrix), matrix=matrix_of(columns))
    return View(name, len(matrix), columns)


def _check_shape(name: str, shape: tuple[int, ...]) -> None:
    """Words its errors as scikit-learn does."""
    if len(shape) != 2:
        remedy = "Reshape your data to a row for each sample and a column for each feature, or give a list of views"
        raise refusal(f"{name} has {len(shape)} dimension(s)", remedy)
    for count, noun in zip(shape, ("sample", "feature"), strict=True):
        if count == 0:
            raise refusal(f"{name} has 0 {noun}(s) (shape={shape}) while a minimum of 1 is required.", "give some data")


def columns_of(matrix: Any, names: Sequence[str]) -> list[Column]:
    dense = matrix.toarray() if sparse.issparse(matrix) else matrix
    return [column(name, dense[:, place]) for place, name in enumerate(names)]


def matrix_of(columns: Sequence[Column]) -> Any:
    for c in columns:
        if c.kind != "number":
            raise refusal(f"the column {c.name!r} does not hold numbers", "give numbers, as were given to fit")
    return np.column_stack([c.values for c in columns])
