"""The jobs that are functions, and what all jobs share."""

from __future__ import annotations

import numbers
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from sklearn.utils import check_random_state

from ._columns import as_array, is_pandas, text_of
from ._data import Data
from ._engine import call
from ._problems import refusal, warn_of
from ._result import Repair, Result, Teams
from ._settings import stated

RandomState = int | np.random.RandomState | None
Rules = str | Sequence[str | Mapping[str, Any]] | None


def teams(
    X: Any,
    n_teams: int | None = None,
    *,
    size: int | None = None,
    sizes: Sequence[int] | None = None,
    sensitive_features: Any = None,
    important: Sequence[str] | str | None = None,
    keep: Any = None,
    id: Any = None,
    together: Any = None,
    apart: Any = None,
    rules: Rules = None,
    random_state: RandomState = None,
    settings: Mapping[str, Any] | None = None,
) -> Teams:
    """Splits people into teams that resemble each other, as `fmsc teams` does. The result's `teams` gives each row's.

    Give `n_teams`, a `size` to come near, or each team's size in `sizes`. Every column of X with no other role is
    evened out, and above all the `important` ones and the `sensitive_features`. `keep` gives the teams made so far,
    with gaps for the people to add. `id` gives the names that `rules` use, unless X has a column of names or an index
    of distinct strings. `together`, `apart` and `rules` are as for `FairClustering.fit`.
    """
    data = Data(X)
    spec = stated(
        settings,
        teams=n_teams,
        size=size,
        sizes=sizes,
        protected=attributes(data.add("sensitive_features", sensitive_features)),
        important=_texts(important),
        keep=data.add_one("keep", keep),
        id=data.add_one("id", id),
        seed=seed_of(random_state),
    )
    made = run("teams", data, spec, together=together, apart=apart, rules=rules)
    return Teams(made, _teams_called(None if keep is None else data.given(keep, spec["keep"]), made))


def audit(
    X: Any,
    labels: Any,
    *,
    sensitive_features: Any,
    adverse: Any = None,
    outcome: Any = None,
    right: object = None,
    reference: Any = None,
    sample_weight: Any = None,
    random_state: RandomState = None,
    settings: Mapping[str, Any] | None = None,
) -> Result:
    """Checks whether a grouping treats protected groups differently, as `fmsc audit` does.

    `labels`, `sensitive_features`, `outcome` and `sample_weight` each give a value for every row, or name columns
    of X. X may be None, but without features there is no search for the rows in which a difference concentrates.
    `adverse` lists the labels that are bad for a row, and `outcome` equals `right` where such a label was right.
    `reference` names the group to compare with, in place of the largest.
    """
    if (outcome is None) != (right is None):
        raise refusal("outcome and right go together", "give the outcomes, and the one for which an adverse label was right")
    data = Data(X)
    spec = stated(
        settings,
        labels=data.add_one("labels", labels),
        protected=attributes(data.add("sensitive_features", sensitive_features)),
        outcome=data.add_one("outcome", outcome),
        weight=data.add_one("sample_weight", sample_weight),
        adverse=_texts(adverse),
        right=None if right is None else text_of(right),
        references=_texts(reference),
        seed=seed_of(random_state),
    )
    return run("audit", data, spec)


def repair(
    X: Any,
    labels: Any,
    *,
    sensitive_features: Any,
    fairness: float | None = None,
    by: Any = None,
    adverse: Any = None,
    sample_weight: Any = None,
    random_state: RandomState = None,
    settings: Mapping[str, Any] | None = None,
) -> Repair:
    """Finds the fewest changes of label that meet a fairness target, as `fmsc repair` does.

    The rows nearest a border move first: by the score `by`, or else by the features. If the labels are an ordered
    categorical, rows move one step. The other arguments are as for `audit`.
    """
    data = Data(X)
    spec = stated(
        settings,
        labels=data.add_one("labels", labels),
        protected=attributes(data.add("sensitive_features", sensitive_features)),
        by=data.add_one("by", by),
        weight=data.add_one("sample_weight", sample_weight),
        adverse=_texts(adverse),
        fairness=fairness,
        seed=seed_of(random_state),
    )
    data.warn_of_strings()
    answer = call("repair", data.files(), settings=spec, read=data.reading())
    warn_of(answer.result["notices"])
    return Repair(answer, _moved(data.given(labels, spec["labels"]), answer.result))


def run(job: str, data: Data, spec: Mapping[str, Any], *, together: Any = None, apart: Any = None, rules: Rules = None) -> Result:
    """Does a job that makes a project."""
    by_column = [*data.add_rules("together", together), *data.add_rules("apart", apart)]
    given = [rules] if isinstance(rules, str) else list(rules or ())
    if isinstance(spec.get("rules"), str):
        raise refusal("the setting 'rules' cannot be a text", "give it as the argument rules")
    listed = [*by_column, *spec.get("rules", ()), *(rule for rule in given if not isinstance(rule, str))]
    lines = "\n".join(rule for rule in given if isinstance(rule, str))
    if "id" not in spec and (job == "teams" or given or spec.get("rules")):
        spec = {**spec, "id": data.add_index()}
    data.warn_of_strings()
    files = data.files()
    answer = call(job, files, settings={**spec, "rules": listed}, rules=lines, read=data.reading(), project={})
    warn_of(answer.result["notices"])
    return Result(answer, files)


def attributes(refs: Iterable[str]) -> list[dict[str, str]]:
    return [{"column": ref} for ref in refs]


def seed_of(random_state: RandomState) -> int | None:
    """Leaves None to the engine's own seed, so that a run can be repeated."""
    if random_state is None:
        return None
    if isinstance(random_state, numbers.Integral):
        return int(random_state)
    return int(check_random_state(random_state).randint(2**31 - 1))


def _texts(values: Any) -> list[str] | None:
    if values is None:
        return None
    several = isinstance(values, Iterable) and not isinstance(values, (str, bytes))
    return [text_of(value) for value in (values if several else [values])]


def _teams_called(keep: Any, made: Result) -> Any:
    """Calls each team as `keep` does. A new one has its name, or its number if the others have numbers."""
    labels = np.array(made["labels"]) - 1
    if keep is None:
        return np.array(made["names"], dtype=object)[labels]
    cells = keep.tolist() if is_pandas(keep, "Series") else as_array(keep).ravel().tolist()
    placed = set(made.get("placed", ()))
    kept = {team: cells[row] for row, team in enumerate(labels) if row not in placed}
    numbered = bool(kept) and all(isinstance(cell, numbers.Real) for cell in kept.values())
    names = list(made["names"])
    for team, name in enumerate(names):
        number = name.removeprefix("Team ")
        names[team] = kept.get(team, int(number) if numbered and number.isdecimal() else name)
    called = [names[team] for team in labels]
    if not is_pandas(keep, "Series"):
        return as_array(called)
    series = sys.modules["pandas"].Series(called, keep.index, name=keep.name)
    return series.astype(keep.dtype) if len(kept) == len(names) else series


def _moved(labels: Any, fields: Mapping[str, Any]) -> Any:
    """Gives each moved row the label of a row that had its new one, and so keeps the labels' type."""
    before = list(fields["labels"])
    for move in fields["moves"]:
        before[move["row"]] = move["from"]
    row_with = {text: row for row, text in enumerate(before)}
    sources = np.arange(len(before))
    for move in fields["moves"]:
        sources[move["row"]] = row_with[move["to"]]
    if is_pandas(labels, "Series", "DataFrame"):
        return labels.iloc[sources].set_axis(labels.index)
    return (labels if is_pandas(labels, "Categorical", "Index") else as_array(labels))[sources]
