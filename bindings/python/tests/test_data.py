"""Every kind of input gives the clusters that the command line gives on the same values."""

import datetime
import decimal
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from fmsc import FairClustering, FMSCWarning, InputError
from scipy import io, sparse

FAIR = "cluster table.csv --clusters 3 --protected sex"


def fit(X, groups=None, clusters=3):
    return FairClustering(clusters, random_state=1).fit(X, sensitive_features=groups)


def assert_same(model, printed):
    assert (model.labels_ + 1).tolist() == printed["labels"]
    assert model.result_.metrics["explained"] == pytest.approx(printed["metrics"]["explained"], rel=1e-9)


def test_bank(real, command):
    path = real / "tables" / "bank.csv"
    bank = pd.read_csv(path, sep=";")
    printed = command(["cluster", path, "--clusters", "4", "--protected", "marital"])
    assert_same(fit(bank.drop(columns="marital"), bank["marital"], 4), printed)
    assert_same(fit(bank.astype(dict.fromkeys(bank.select_dtypes(exclude="number"), "category")), "marital", 4), printed)


def test_real_views(real, command):
    path = real / "multiview" / "yale.mat"
    stored = io.loadmat(path)
    assert_same(fit(list(stored["X"].ravel()), stored["g"], 15), command(["cluster", path, "--clusters", "15", "--protected", "g"]))


def test_groups_in_any_form(people, command):
    printed, features, sex = command(FAIR, people), people.drop(columns="sex"), people["sex"]
    assert printed["price"]["moved"] > 0
    for groups in sex, sex.to_numpy(), sex.tolist(), sex.astype("category"), people[["sex"]], [sex], {"sex": sex}, sex == "m":
        assert_same(fit(features, groups), printed)
    for groups in "sex", ["sex"], sex, sex.to_numpy():  # X's own copy is no feature
        assert_same(fit(people, groups), printed)
    assert_same(fit(people), command("cluster table.csv --clusters 3"))


def test_bands_of_a_feature_leave_it_a_feature(people):
    model = fit(people, pd.qcut(people["income"], 2))
    assert model.result_.spec["protected"] == [{"column": "income (groups)"}]
    assert "income" in model.result_.spec["views"][0]["columns"]


def test_several_groups_and_weights(people, command):
    people["w"] = 1 + people["visits"] % 3
    model = FairClustering(2, fairness=0.7).fit(people.iloc[:, 1:4], sensitive_features=people[["sex", "town"]], sample_weight=people["w"])
    assert_same(model, command("cluster table.csv --clusters 2 --protected sex --protected town --weight w --fairness 0.7", people))


def test_dtypes_and_gaps(people, command):
    random = np.random.default_rng(2)
    people["size"] = pd.Categorical.from_codes(people["visits"] % 3, ["wren", "crow", "albatross"], ordered=True)
    people["ward"] = (people["visits"] % 4 * 10).astype("category")
    people["joined"] = pd.Timestamp("2020-01-01") + pd.to_timedelta(people["visits"] * 1000 + 7, unit="h")
    people["owner"] = pd.array(people["income"] > 2, dtype="boolean")
    people = people.astype({"visits": "Int64", "hours": "Float64", "town": "string"})
    people = people.mask(random.random(people.shape) < 0.05)
    printed = command(FAIR + " --levels size=wren,crow,albatross --kind ward=category", people)
    assert_same(fit(people, "sex"), printed)

    people["joined"] = people["joined"].dt.tz_localize("UTC").dt.tz_convert(datetime.timezone(datetime.timedelta(hours=5)))
    assert_same(fit(people, "sex"), printed)
    people["income"] = [None if np.isnan(value) else decimal.Decimal(str(value)) for value in people["income"]]
    assert_same(fit(people.astype(dict.fromkeys(["joined", "owner", "visits", "town"], object)), "sex"), printed)


def test_blank_rows_get_labels(people, command):
    people = people.mask(np.isin(np.arange(240), [0, 100, 239])[:, None].repeat(5, axis=1))
    people.to_json("table.json", orient="records")
    assert_same(fit(people, "sex"), command("cluster table.json --clusters 3 --protected sex"))
    assert fit(people[["income", "hours"]].to_numpy(), people["sex"]).labels_.shape == (240,)


def test_values_are_not_guessed_again(people, command):
    people["code"] = np.array(["01", "1", "1.0"])[people["visits"] % 3]
    people["answer"] = np.where(people["hours"] > 2, -99, 1 + people["visits"] % 5)
    people["level"] = pd.Categorical.from_codes(people["visits"] % 3, ["low", "medium", "high"])
    assert_same(fit(people, "sex"), command(FAIR + " --plain --kind code=category", people))
    region = np.array(["NA", "Asia", "?"])[np.arange(240) % 3]
    assert fit(people, region).result_.attributes[0]["levels"] == ["?", "Asia", "NA"]
    long = 2**60 + np.arange(240) % 2
    assert fit(people, long).result_.attributes[0]["levels"] == [str(2**60), str(2**60 + 1)]


def test_a_few_words_among_numbers_are_gaps(people):
    want = fit(people.assign(visits=people["visits"].mask(people.index == 7)), "sex").labels_.tolist()
    for word in "?", "absent":
        visits = people["visits"].astype(object).mask(people.index == 7, word)
        with pytest.warns(FMSCWarning, match=re.escape(f"'visits', {word!r} at position 7 is not a number")):
            assert fit(people.assign(visits=visits), "sex").labels_.tolist() == want
    assert fit(people, [1, "other"] * 120).result_.attributes[0]["levels"] == ["1", "other"]


def test_numbers_as_strings_warn_once(people):
    people = people.astype({"visits": str, "hours": str}).assign(sex=np.where(people["sex"] == "f", "1", "2"))
    people.loc[7, "visits"] = "?"
    with pytest.warns(FMSCWarning) as caught:
        fit(people, "sex")
    (text,) = [str(w.message) for w in caught if w.message.code == "numbers-as-strings"]
    assert "['hours', 'visits']" in text and "pd.to_numeric" in text


def test_dates_as_strings_warn(people):
    days = pd.date_range("2020-01-01", periods=240)
    with pytest.warns(FMSCWarning, match=r"\['iso', 'british'\] hold dates as strings"):
        fit(people.assign(iso=days.strftime("%Y-%m-%d"), british=days.strftime("%d/%m/%Y")), "sex")


def test_indexes_that_disagree_warn(people, recwarn):
    X, sex = people.drop(columns="sex"), people["sex"]
    fit(X.set_index(["town", "visits"]), sex)
    fit(X.set_axis([f"p{row}" for row in range(240)]), sex)
    assert not [w for w in recwarn if getattr(w.message, "code", "") == "index-order"]
    for rows in X.sample(100, random_state=1), X[100:200]:
        with pytest.warns(FMSCWarning, match="matched by position"):
            fit(rows, sex[:100])


def test_new_rows_with_gaps_warn(people):
    model = fit(people, "sex")
    with pytest.warns(FMSCWarning, match=r"Gaps were filled.*income \(1\), hours \(1\)"):
        model.predict(people.reindex([0, 999]))


def test_whole_numbers_name_columns(people):
    numbered = people.set_axis(range(5), axis=1)
    for groups, want in (4, ["4"]), ([0, 4], ["0", "4"]):
        assert [each["name"] for each in fit(numbered, groups).result_.attributes] == want
    with pytest.raises(InputError, match="has 4 rows"):
        fit(numbered, [0, 1, 0, 1])


def test_any_names_and_index(people, command):
    people = people.sample(frac=1, random_state=0)
    features, sex = people.drop(columns="sex"), people["sex"]
    want = fit(features.reset_index(drop=True), sex.to_numpy()).labels_
    for names in ["a", "a", "A", "sex"], ["", " ", None, 1.5], pd.MultiIndex.from_product([["a", "b"], ["x", "y"]]):
        model = fit(features.set_axis(names, axis=1), sex)
        assert model.labels_.tolist() == want.tolist()
        assert np.mean(model.predict(features.set_axis(names, axis=1)) == want) > 0.7
    numbered = features.set_axis(range(4), axis=1)
    assert_same(fit(numbered, sex), command(FAIR + " --header-line 1", numbered.assign(sex=sex)))
    with pytest.warns(FMSCWarning, match="matched by position"):
        fit(features, sex.sort_index())


def test_matrices(people, command):
    views = [people[["income", "hours"]].to_numpy(), np.random.default_rng(3).poisson(0.3, (240, 30)) * people[["visits"]].to_numpy()]
    sex = people["sex"].to_numpy(dtype=str)
    np.savez("one.npz", X=views[0], sex=sex)
    printed = command("cluster one.npz --clusters 3 --protected sex")
    for X in views[0], np.asfortranarray(views[0]), views[0].astype(">f8"), views[0].astype(object), views[0].tolist(), views[:1]:
        assert_same(fit(X, sex), printed)

    sparse.save_npz("counts.npz", sparse.csr_matrix(views[1]))
    printed = command("cluster counts.npz --clusters 3")
    for form in sparse.csr_matrix, sparse.coo_array, sparse.dok_matrix, sparse.lil_matrix:
        assert_same(fit(form(views[1])), printed)
    assert_same(fit([views[0], sparse.csr_matrix(views[1])], sex), command("cluster one.npz counts.npz --clusters 3 --protected sex"))


def test_gaps_in_matrices(people):
    values = people[["income", "hours", "visits"]].to_numpy()
    hidden = np.random.default_rng(4).random(values.shape) < 0.1
    want = fit(np.where(hidden, np.nan, values)).labels_.tolist()
    assert want != fit(values).labels_.tolist()
    for X in np.ma.array(values, mask=hidden), np.where(hidden, np.inf, values), sparse.csr_matrix(np.where(hidden, np.nan, values)):
        assert fit(X).labels_.tolist() == want


def test_frames_as_views_are_paired_in_order(people, command):
    ids = np.array([f"p{row}" for row in range(240)])
    first, second = people[["sex", "income"]].assign(id=ids), people[["hours", "town"]].assign(id=ids[::-1])
    second.to_csv("second.csv", index=False)
    assert_same(fit([first, second], "sex"), command(FAIR + " second.csv --row-order", first))


@pytest.mark.parametrize(
    ("X", "groups", "message"),
    [
        (np.eye(5), ["a", "b"], "sensitive_features has 2 rows, and X has 5"),
        ([np.eye(5), np.eye(4)], None, r"the views have \[5, 4\] rows"),
        (pd.DataFrame({"a": [1, 2, 3]}), "sex", "X has none of that name"),
        (pd.DataFrame({"a": []}), None, "0 sample"),
        (np.ones(5), None, "Reshape your data"),
        ([[1, 2], [3]], None, "the rows differ in length"),
        ("people.csv", None, "pd.read_csv"),
        (Path("people.csv"), None, "pd.read_csv"),
        ([{"a": 1}, {"a": 2}], None, "pd.DataFrame"),
        (np.arange(800.0).reshape(400, 2), np.arange(400) / 7, "pd.cut"),
        (None, None, "X is None"),
    ],
)
def test_bad_data(X, groups, message):
    with pytest.raises(InputError, match=message) as raised:
        fit(X, groups)
    assert str(raised.value).endswith("; " + raised.value.remedy)
