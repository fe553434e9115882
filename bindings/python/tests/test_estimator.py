import copy
import html
import os
import pickle
import signal
import subprocess
import sys
import time
import warnings
import zipfile
from pathlib import Path

import numpy as np
import pytest
import sklearn
from fmsc import FairClustering, FMSCAlert, FMSCNote, FMSCWarning, InputError
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

# docs/bindings.md explains these.
EXEMPT = {"check_sample_weight_equivalence_on_dense_data", "check_sample_weight_equivalence_on_sparse_data"}


@pytest.mark.filterwarnings("ignore")
def test_conventions():
    outcomes = check_estimator(FairClustering(), on_fail=None)
    assert len(outcomes) > 40
    assert {o["check_name"]: o["exception"] for o in outcomes if o["status"] == "failed"}.keys() == EXEMPT


def test_result_is_the_json(people, command):
    printed = command("cluster table.csv --clusters auto --protected sex --max-size 150 --seed 5 --neighbors 9", people)
    model = FairClustering("auto", max_size=150, random_state=5, settings={"neighbors": 9}).fit(people, sensitive_features="sex")
    assert model.result_.keys() == printed.keys()
    assert model.n_clusters_ == len(printed["sizes"])
    for field in "labels", "metrics", "counts", "profiles", "suggestion":
        assert model.result_[field] == printed[field]


def test_one_cluster(people):
    model = FairClustering(1, fairness=0.9).fit(people, sensitive_features="sex")
    assert set(model.labels_) == set(model.predict(people)) == {0}


def test_predict_is_assign(people, command):
    people["owner"] = people["income"] > 2
    people["size"] = (people["visits"] % 3).astype("category").cat.rename_categories(["wren", "crow", "emu"]).cat.as_ordered()
    old, new = people[:160], people[160:]
    command("cluster table.csv --clusters 3 --protected sex --levels size=wren,crow,emu --save old.fmsc", old)
    nearest = np.array(command("assign old.fmsc table.csv", new)["labels"]) - 1
    held = np.array(command("assign old.fmsc table.csv --hold-target")["labels"]) - 1
    assert nearest.tolist() != held.tolist()

    model = FairClustering(3).fit(old.drop(columns="sex"), sensitive_features=old["sex"])
    features = new.drop(columns="sex")
    for X in features, features.iloc[:, ::-1], features.to_numpy():
        assert model.predict(X).tolist() == nearest.tolist()
    assert [model.predict(features[row : row + 1])[0] for row in range(5)] == nearest[:5].tolist()
    assert model.predict(features.mask(np.ones(features.shape, dtype=bool))).shape == (80,)
    assert model.predict(features, sensitive_features=new["sex"].tolist(), hold_target=True).tolist() == held.tolist()
    with pytest.raises(InputError, match=r"lacks the columns \['town'\]"):
        model.predict(features.drop(columns="town"))
    with pytest.raises(InputError, match="sex.*sensitive_features="):
        model.predict(features, hold_target=True)


def test_pipelines(people):
    X, sex = people[["income", "hours"]], people["sex"]
    want = FairClustering(3).fit_predict(StandardScaler().fit_transform(X), sensitive_features=sex).tolist()
    assert make_pipeline(StandardScaler(), FairClustering(3)).fit_predict(X, fairclustering__sensitive_features=sex).tolist() == want
    with sklearn.config_context(enable_metadata_routing=True):
        pipeline = make_pipeline(StandardScaler(), FairClustering(3).set_fit_request(sensitive_features=True))
        assert pipeline.fit(X, sensitive_features=sex)[-1].labels_.tolist() == want
        assert pipeline.predict(X).shape == (240,)
        assert pipeline.fit_predict(X, sensitive_features=sex).tolist() == want
        search = GridSearchCV(pipeline, {"fairclustering__n_clusters": [2, 3]}, cv=2, scoring=fairness_of)
        assert search.fit(X, sensitive_features=sex).best_score_ >= 0.8


def fairness_of(pipeline, X, y=None):
    return pipeline[-1].result_.metrics["fairness"]


def test_settings_add_to_the_arguments(people):
    cuts = {"column": "visits", "cuts": [4]}
    for named in ["sex", "visits"], "sex":
        model = FairClustering(3, settings={"protected": [cuts], "clusters": 3, "equal_sizes": True}).fit(people, sensitive_features=named)
        assert model.result_.spec["protected"] == [{"column": "sex"}, cuts]
        assert model.result_.sizes == [80, 80, 80]


def test_y_is_not_the_groups(people):
    with pytest.warns(FMSCNote, match="give it as sensitive_features="):
        FairClustering(3).fit(people, people["sex"])


def test_predict_is_silent_on_scores(people):
    X = people.drop(columns="sex")
    model = FairClustering(3).fit(X, sensitive_features=people["sex"])
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        model.predict(X[:5])


def test_far_rows_get_advice_for_python():
    random = np.random.default_rng(0)
    X = (np.repeat([0, 10, 20, 30], 20) + random.normal(size=80))[:, None]
    model = FairClustering(4).fit(X, sensitive_features=["f", "m"] * 40)
    with pytest.warns(FMSCAlert, match=r"cannot make room\. Compare with predict without hold_target"):
        model.predict(random.normal(size=(60, 1)), sensitive_features=["f"] * 60, hold_target=True)


def test_a_pickle_predicts_and_reports_but_holds_no_rows(people):
    model = FairClustering(3).fit(people, sensitive_features="sex")
    pickled = pickle.dumps(model)
    assert people["income"].to_numpy()[:4].tobytes() not in pickled
    for revived in pickle.loads(pickled), copy.deepcopy(model):
        assert revived.predict(people).tolist() == model.predict(people).tolist()
        assert revived.result_.report() == model.result_.report()
        with pytest.raises(InputError, match="does not hold its data.*data=False"):
            revived.result_.save("people.fmsc")


def test_report_and_project(people, command):
    people["town"] += "<script>"
    model = FairClustering(3)
    assert "<iframe" not in model._repr_mimebundle_()["text/html"]
    result = model.fit(people, sensitive_features="sex").result_
    assert os.listdir() == []
    assert html.escape(result.report()) in model._repr_mimebundle_()["text/html"]
    assert "<script" not in result.report(rows=True)
    assert "<title>Our people" in result.report(title="Our people")

    assert "fmsc cluster" not in result.report()
    with pytest.raises(FileNotFoundError, match=r"nowhere.people\.fmsc"):
        result.save("nowhere/people.fmsc")

    result.save("bare.fmsc", data=False)
    assert zipfile.ZipFile("bare.fmsc").namelist() == ["fmsc-project.json"]
    result.save("whole.fmsc")
    assert command("open bare.fmsc")["labels"] == command("open whole.fmsc --out rows.csv")["labels"] == result.labels
    assert Path("rows.csv").read_text().splitlines() == people.assign(cluster=result.labels).to_csv(index=False, float_format="%g").split()


def test_notices_are_warnings(people):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        result = FairClustering(3).fit(people, sensitive_features=["rare"] + ["usual"] * 239).result_
    assert result.target_met is False
    assert [(w.message.code, str(w.message)) for w in caught] == [(n["code"], n["text"]) for n in result.notices]
    assert (caught[0].category, caught[0].filename) == (FMSCAlert, __file__)
    with pytest.warns(FMSCWarning, match="No sensitive_features"):
        assert FairClustering(3, fairness=0.9).fit(people).result_.target_met is None


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"n_clusters": 500}, "only 240"),
        ({"n_clusters": 2.5}, 'the setting "clusters" cannot be this number 2.5; give a whole number'),
        ({"fairness": 2}, "target"),
        ({"fairness": float("nan")}, "give finite numbers"),
        ({"settings": {"neighbours": 5}}, 'there is no setting "neighbours"; choose from .* neighbors,'),
        ({"n_clusters": 0}, "1 or more"),
        ({"n_clusters": 3, "settings": {"clusters": 5}}, "contradicts the argument n_clusters"),
        ({"n_clusters": 3, "settings": {"auto_clusters": True}}, "contradicts the argument n_clusters"),
        ({"n_clusters": "auto", "settings": {"Clusters": 5}}, "contradicts the argument n_clusters"),
        ({"random_state": 3, "settings": {"seed": 5}}, "contradicts the argument random_state"),
        ({"settings": {"protected": ["town"]}}, "not a list of columns"),
    ],
)
def test_errors_have_remedies(people, parameters, message):
    with pytest.raises(InputError, match=message) as raised:
        FairClustering(**parameters).fit(people, sensitive_features="sex")
    assert pickle.loads(pickle.dumps(raised.value)).remedy == raised.value.remedy != ""


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the engine's process in /proc")
@pytest.mark.parametrize("sent", ["SIGINT", "SIGKILL"])
def test_the_engine_stops_with_its_caller(sent):
    """The signal reaches only Python, as when a notebook's kernel is interrupted. The run would take minutes."""
    script = """if True:
        import signal, fmsc, numpy
        signal.signal(signal.SIGINT, signal.default_int_handler)
        fmsc.FairClustering("auto", settings={"exact": True}).fit(numpy.random.default_rng(0).random((400_000, 20)))"""

    def engine_at_work():
        for child in Path(f"/proc/{python.pid}/task/{python.pid}/children").read_text().split():
            fields = status(child)
            if fields and fields[1] == "(fmsc)" and int(fields[13]) > 30:  # hundredths of a second of work
                return child

    def status(process):
        try:
            return Path(f"/proc/{process}/stat").read_text().split()
        except OSError:
            return None

    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE, text=True) as python:
        try:
            engine = wait_for(engine_at_work)
            python.send_signal(getattr(signal, sent))
            complaint = python.communicate(timeout=30)[1]
        finally:
            python.kill()
    assert complaint.endswith("KeyboardInterrupt\n") == (sent == "SIGINT")
    wait_for(lambda: (status(engine) or "ZZZ")[2] == "Z")  # gone, or dead and not yet collected
