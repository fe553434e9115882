"""Turns a pandas Series, a vector or a list into a typed column. pandas is optional, and never imported here."""

from __future__ import annotations

import datetime
import decimal
import math
import numbers
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ._problems import FMSCWarning, refusal, warn

# Beyond this, a float64 no longer tells a whole number from its neighbours.
_EXACT_UP_TO = 2**53
_EPOCH = datetime.datetime(1970, 1, 1, tzinfo=datetime.timezone.utc)


@dataclass(frozen=True, eq=False)
class Column:
    """`values` holds numbers, seconds since 1970, or else places in `levels`. A gap is NaN, or the place -1."""

    name: str
    kind: Literal["number", "date", "text", "category", "scale"]
    values: NDArray[Any]
    levels: Sequence[str] | None = None
    # The values as the caller gave them.
    given: Any = None

    def mostly_spells(self, spells: Callable[[str], bool]) -> bool:
        """Whether nearly all its cells are strings that pass a test."""
        if self.kind != "text" or not self.levels:
            return False
        counts = np.bincount(self.values[self.values >= 0], minlength=len(self.levels))
        passed = sum(count for level, count in zip(self.levels, counts, strict=True) if spells(level))
        return bool(passed >= 0.9 * counts.sum())

    def holds_same(self, other: Column) -> bool:
        if self.levels is None or other.levels is None:
            return self.kind == other.kind and np.array_equal(self.values, other.values, equal_nan=True)
        ours, theirs = (np.array([*(c.levels or ()), None], dtype=object)[c.values] for c in (self, other))
        return np.array_equal(ours, theirs)


def is_numeral(text: str) -> bool:
    return abs(_number_in(text)) < _EXACT_UP_TO


def is_date(text: str) -> bool:
    return re.match(r"(\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.](\d\d){1,2})($|[T ])", text) is not None


def is_pandas(value: object, *classes: str) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, tuple(getattr(pandas, name) for name in classes))


def name_of(label: object) -> str:
    """Spells a column's label as the engine will."""
    text = " ".join(map(str, label)) if isinstance(label, tuple) else str(label)
    return " ".join(text.split()) or "unnamed"


def text_of(value: object) -> str:
    """Spells a cell as the engine does."""
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, (float, np.floating)) and float(value).is_integer():
        return str(int(value))
    return str(value)


def as_array(values: Any) -> NDArray[Any]:
    """Is np.asarray, but keeps a mask as gaps, and makes no texts of the numbers in a mixed list."""
    if isinstance(values, np.ma.MaskedArray) and not values.dtype.names:
        return np.where(np.ma.getmaskarray(values), np.array(None), values.data.astype(object))
    try:
        array = np.asarray(values)
    except ValueError:
        raise refusal("the rows differ in length", "give each the same features, and each view two dimensions") from None
    if array.dtype.kind == "c":
        raise refusal("Complex data not supported", "give the real and imaginary parts as separate columns")
    return np.array(values, dtype=object) if array.dtype.kind in "US" and isinstance(values, Sequence) else array


def column(name: str, values: Any) -> Column:
    return replace(_typed(name, values), given=values)


def _typed(name: str, values: Any) -> Column:
    if is_pandas(values, "Series", "Index", "Categorical"):
        return _from_pandas(name, sys.modules["pandas"].Series(values))
    array = as_array(values)
    if array.ndim != 1:
        raise refusal(f"{name} has {array.ndim} dimensions", "give one value for each row")
    if array.dtype.kind == "M":
        return Column(name, "date", (array - np.datetime64(0, "s")) / np.timedelta64(1, "s"))
    if array.dtype.kind == "m":
        return Column(name, "number", array / np.timedelta64(1, "D"))
    if array.dtype.kind == "f" or (array.dtype.kind in "iu" and not _rounds(array)):
        return Column(name, "number", array.astype(np.float64))
    return _from_objects(name, array.tolist())


def _rounds(whole_numbers: NDArray[Any]) -> bool:
    return bool(np.any(np.abs(whole_numbers.astype(np.float64)) >= _EXACT_UP_TO))


def _from_pandas(name: str, series: Any) -> Column:
    dtype = series.dtype
    if is_pandas(dtype, "CategoricalDtype"):
        levels = [text_of(level) for level in dtype.categories]
        return Column(name, "scale" if dtype.ordered else "category", series.cat.codes.to_numpy(), levels)
    if is_pandas(dtype, "PeriodDtype"):
        return _from_pandas(name, series.dt.to_timestamp())
    if is_pandas(dtype, "DatetimeTZDtype"):
        return _from_pandas(name, series.dt.tz_convert(None))
    if isinstance(dtype, np.dtype):
        return _typed(name, series.to_numpy())
    if dtype.kind == "f":
        return Column(name, "number", series.to_numpy(dtype=np.float64, na_value=np.nan))
    return _from_objects(name, series.tolist())


def _from_objects(name: str, cells: list[Any]) -> Column:
    pandas = sys.modules.get("pandas")
    not_available = pandas.NA if pandas else None
    # NaN and NaT differ from themselves.
    cells = [None if cell is not_available or (cell != cell) is True or _is_numpy_gap(cell) else cell for cell in cells]
    types = {type(cell) for cell in cells} - {type(None)}

    def all_are(*classes: type) -> bool:
        return all(issubclass(each, classes) for each in types)

    def converted(convert: Any) -> NDArray[np.float64]:
        return np.array([np.nan if cell is None else convert(cell) for cell in cells], dtype=np.float64)

    if types and all_are(datetime.date, np.datetime64):
        return Column(name, "date", converted(_seconds))
    if types and all_are(datetime.timedelta, np.timedelta64):
        return Column(name, "number", converted(lambda cell: np.timedelta64(cell) / np.timedelta64(1, "D")))
    if all_are(numbers.Real, decimal.Decimal) and types != {bool}:
        values = converted(float)
        # Long whole numbers that float64 would merge are codes, such as IDs.
        if not (all_are(numbers.Integral) and _rounds(values)) or _count_distinct(values) == len({*cells} - {None}):
            return Column(name, "number", values)
    if all_are(numbers.Real, decimal.Decimal, str) and bool not in types and (mended := _without_strays(name, cells)):
        return _from_objects(name, mended)
    places: dict[str, int] = {}
    codes = [-1 if cell is None else places.setdefault(text_of(cell), len(places)) for cell in cells]
    return Column(name, "text", np.array(codes, dtype=np.int32), list(places))


def _without_strays(name: str, cells: list[Any]) -> list[Any] | None:
    """Makes gaps of a few words among numbers, by the rule for a file's cells. Returns None for any other mix."""
    texts = {row: cell for row, cell in enumerate(cells) if isinstance(cell, str)}
    strays = [row for row, text in texts.items() if text.strip() and math.isnan(_number_in(text))]
    values = [cell for cell in cells if cell is not None and not isinstance(cell, str)]
    words = len({texts[row] for row in strays})
    few = len(strays) <= max(1, len(values) // 10)
    few_among_many = (words <= 3 or len(strays) <= len(values) // 3) and len(set(values)) > 10
    if not texts or len(values) <= sum(bool(text.strip()) for text in texts.values()) or not (few or few_among_many):
        return None
    if strays:
        first = f"{texts[strays[0]][:40]!r} at position {strays[0]}"
        if len(strays) == 1:
            warn(FMSCWarning(f"In column {name!r}, {first} is not a number and counts as a gap.", "stray-cell"))
        else:
            text = f"In column {name!r}, {len(strays)} cells are not numbers and count as gaps; the first is {first}."
            warn(FMSCWarning(text, "stray-cells"))
    return [_number_in(cell) if isinstance(cell, str) else cell for cell in cells]


def _number_in(text: str) -> float:
    try:
        return math.nan if "_" in text else float(text)
    except ValueError:
        return math.nan


def _is_numpy_gap(cell: object) -> bool:
    return isinstance(cell, (np.floating, np.datetime64, np.timedelta64)) and bool(np.isnan(cell))


def _count_distinct(values: NDArray[np.float64]) -> int:
    return len(np.unique(values[~np.isnan(values)]))


def _seconds(date: Any) -> float:
    """Counts from 1970. A time without a zone is taken as UTC, as in a file."""
    if isinstance(date, np.datetime64):
        return float((date - np.datetime64(0, "s")) / np.timedelta64(1, "s"))
    moment = date if isinstance(date, datetime.datetime) else datetime.datetime.combine(date, datetime.time())
    return (moment.replace(tzinfo=moment.tzinfo or _EPOCH.tzinfo) - _EPOCH).total_seconds()
