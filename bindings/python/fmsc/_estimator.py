"""The scikit-learn estimator."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClusterMixin
from sklearn.utils.validation import check_is_fitted

from ._data import Data
from ._engine import call
from ._jobs import RandomState, Rules, attributes, run, seed_of
from ._problems import FMSCNote, FMSCWarning, refusal, warn, warn_of
from ._settings import stated


class FairClustering(ClusterMixin, BaseEstimator):  # type: ignore[misc]  # scikit-learn has no types
    """Sorts rows into clusters that hold each protected group in about its overall share.

    Parameters
    ----------
    n_clusters : int or "auto", default=2
    fairness : float, default=None
        The target T: each group's share of each cluster is within T and 1/T times its overall share.
        None leaves it to the method, whose default takes 0.8. A missed target gives an `FMSCAlert`.
    measure_only : bool, default=False
        Scores fairness, and moves no row for it.
    crossed : bool, default=False
        Balances every combination of the sensitive features, and not each on its own.
    min_size, max_size : int, default=None
    equal_sizes : bool, default=False
        Limits on the rows in a cluster.
    sizes : list of int, default=None
        Each cluster's rows. Their number takes the place of `n_clusters`.
    method : str, default=None
        One of the command line's methods, such as "kmeans". None is "fmsc".
    random_state : int or RandomState, default=None
        None is the command line's seed, 1.
    settings : dict, default=None
        Any other setting, by its name in a result's `spec`, such as ``{"neighbors": 10}``. One that contradicts an argument
        is an error. "protected" adds to `sensitive_features`, as in ``[{"column": "age", "cuts": [40]}]``.

    Attributes
    ----------
    labels_ : ndarray of shape (n_samples,)
        Each row's cluster, from 0. Reports, notices and `result_` count from 1.
    n_clusters_ : int
    result_ : Result
        The scores, profiles and notices, the report and the project.
    n_features_in_ : int
        Over all views.
    feature_names_in_ : ndarray of str
        Only if X is a frame whose columns are all named by strings.
    """

    def __init__(
        self,
        n_clusters: int | Literal["auto"] = 2,
        *,
        fairness: float | None = None,
        measure_only: bool = False,
        crossed: bool = False,
        min_size: int | None = None,
        max_size: int | None = None,
        equal_sizes: bool = False,
        sizes: Sequence[int] | None = None,
        method: str | None = None,
        random_state: RandomState = None,
        settings: Mapping[str, Any] | None = None,
    ) -> None:
        self.n_clusters = n_clusters
        self.fairness = fairness
        self.measure_only = measure_only
        self.crossed = crossed
        self.min_size = min_size
        self.max_size = max_size
        self.equal_sizes = equal_sizes
        self.sizes = sizes
        self.method = method
        self.random_state = random_state
        self.settings = settings

    def fit(
        self,
        X: Any,
        y: object = None,
        *,
        sensitive_features: Any = None,
        sample_weight: Any = None,
        together: Any = None,
        apart: Any = None,
        rules: Rules = None,
    ) -> FairClustering:
        """Clusters the rows of an array, a sparse matrix, a frame, or a list of those as views. y is not used.

        `sensitive_features` gives each row's groups, in one column or several, or names columns of X.
        `sample_weight` weighs the groups' shares and the profiles, but not where the clusters lie.
        Rows that share a value of `together` stay in one cluster, and those that share one of `apart` in different ones.
        Of a boolean mask, only the true rows are bound.
        `rules` is lines such as "together: Ana, Ben" or "never-alone: sex=F", or dicts as in a result's `spec`.
        """
        data = self._read(X)
        protected, weight = data.add("sensitive_features", sensitive_features), data.add_one("sample_weight", sample_weight)
        self.result_ = run("cluster", data, self._spec(data, protected, weight, y), together=together, apart=apart, rules=rules)
        self._shapes, self._protected, self._weight = data.shapes, protected, weight
        self.labels_ = _from_zero(self.result_["labels"])
        self.n_clusters_ = len(self.result_["sizes"])
        self.n_features_in_ = sum(shape.width for shape in data.shapes)
        names = list(getattr(X, "columns", ()))
        self.__dict__.pop("feature_names_in_", None)
        if names and all(isinstance(name, str) for name in names):
            self.feature_names_in_ = np.array(names, dtype=object)
        return self

    def fit_predict(self, X: Any, y: object = None, **arguments: Any) -> NDArray[np.int64]:
        """Is `fit`, and returns `labels_`."""
        return self.fit(X, y, **arguments).labels_

    def predict(self, X: Any, *, sensitive_features: Any = None, sample_weight: Any = None, hold_target: bool = False) -> NDArray[np.int64]:
        """Places new rows in their nearest clusters, as `fmsc assign` does.

        That undoes the moves made for fairness, so on the rows of `fit` it need not give `labels_`. With
        `hold_target`, old and new rows together keep to the target and the size limits; it needs the new rows' groups.
        """
        check_is_fitted(self, "result_")
        data = self._read(X)
        data.conform(self._shapes, optional=[*self._protected, self._weight or ""])
        if self._protected:
            data.add("sensitive_features", sensitive_features, self._protected)
        if self._weight:
            data.add_one("sample_weight", sample_weight, self._weight)
        files = [*self.result_._saved(with_data=False), *data.files()]
        placed = call("assign", files, settings={"hold_target": hold_target}, read=data.reading()).result
        warn_of(notice for notice in placed["notices"] if notice["code"] != "fairness-unscored")  # no score is returned
        return _from_zero(placed["labels"])

    @staticmethod
    def _read(X: Any) -> Data:
        if X is None:
            raise refusal("X is None", "give an array, a sparse matrix, a frame or a list of them")
        return Data(X)

    def _spec(self, data: Data, protected: list[str], weight: str | None, y: object) -> dict[str, Any]:
        clusters = self.n_clusters if self.sizes is None else len(self.sizes)
        auto = isinstance(clusters, str) and clusters == "auto"
        spec = stated(
            self.settings,
            clusters=0 if auto else clusters,
            auto_clusters=auto,
            protected=attributes(protected),
            weight=weight,
            fairness=self.fairness,
            measure_only=self.measure_only or None,
            crossed=self.crossed or None,
            min_size=self.min_size,
            max_size=self.max_size,
            equal_sizes=self.equal_sizes or None,
            sizes=self.sizes,
            method=self.method,
            seed=seed_of(self.random_state),
        )
        if not spec["protected"]:
            target, measured = spec.pop("fairness", None), spec.pop("measure_only", False)
            if target is not None or measured:
                warn(FMSCWarning("No sensitive_features were given, so fairness was neither kept nor measured.", "no-groups"))
            elif y is not None:
                warn(FMSCNote("y is not used, so no fairness was kept. If y holds groups, give it as sensitive_features=.", "y-unused"))
        if spec.get("clusters") == 1:
            # scikit-learn's clusterers allow this. The engine makes two clusters at least, but it scores any grouping.
            together = data.add_one("cluster", {"cluster": np.ones(data.views[0].rows)})
            spec |= {"method": "given", "init": together, "fairness": None, "measure_only": bool(spec["protected"])}
        return spec

    def get_metadata_routing(self) -> Any:
        """Lets predict ask for what fit does, unless told otherwise: scikit-learn routes to fit_predict only if the two agree."""
        routing = super().get_metadata_routing()
        for name, request in list(routing.predict.requests.items()):
            if request is None and routing.fit.requests.get(name) is not None:
                routing.predict.add_request(param=name, alias=routing.fit.requests[name])
        return routing

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.sparse = tags.input_tags.string = True
        return tags

    def _more_tags(self) -> dict[str, Any]:
        """Is the same for scikit-learn before 1.6."""
        return {"allow_nan": True, "X_types": ["2darray", "sparse", "string"]}

    def _repr_html_(self) -> str | None:
        return self.result_._repr_html_() if hasattr(self, "result_") else None

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """Shows the report once there is one, and until then scikit-learn's diagram."""
        report = self._repr_html_()
        return {"text/plain": repr(self), "text/html": report} if report else super()._repr_mimebundle_(**options)


def _from_zero(labels: list[int]) -> NDArray[np.int64]:
    return np.array(labels, dtype=np.int64) - 1
