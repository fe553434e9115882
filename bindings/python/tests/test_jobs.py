import fmsc
import numpy as np
import pandas as pd
import pytest


@pytest.fixture
def graded(people):
    people["band"] = pd.cut(people["income"], [-9, 1, 3, 9], labels=["bronze", "silver", "gold"])
    people["left"] = people["hours"] + people["income"] < 1
    return people


def test_audit(graded, command):
    levels = "--levels band=bronze,silver,gold"
    printed = command(f"audit table.csv --labels band --protected sex --adverse bronze --outcome left=True --reference f {levels}", graded)
    asked = {"sensitive_features": graded["sex"], "adverse": "bronze", "outcome": graded["left"], "right": True, "reference": "f"}
    result = fmsc.audit(graded, "band", **asked)
    assert result.keys() == printed.keys()
    assert (result.groups, result.p_value, result.hotspot) == (printed["groups"], printed["p_value"], printed["hotspot"])
    assert fmsc.audit(None, graded["band"], **asked).groups == printed["groups"]

    assert "bronze" in result._repr_html_()
    result.save("audit.fmsc")
    assert command("open audit.fmsc")["groups"] == printed["groups"]


def test_results_print_their_verdicts(graded):
    assert str(fmsc.teams(graded, 4)).startswith("240 people in 4 teams of 60.")
    assert "unlikely by chance" in str(fmsc.audit(graded, "band", sensitive_features="sex"))
    assert "fairness score" in str(fmsc.repair(graded, "band", sensitive_features="sex"))
    assert str(fmsc.FairClustering(3).fit(graded, sensitive_features="sex").result_).startswith("Target 0.8 met.")


def test_labels_given_as_a_categorical_have_no_order(people):
    people["risk"] = pd.cut(people["income"], [-9, 1, 3, 9], labels=["Low", "Medium", "High"]).astype(str)
    unordered = people["risk"].astype("category")
    with pytest.warns(fmsc.FMSCNote, match='astype."category"'):
        fmsc.repair(people, "risk", sensitive_features="sex")
    want = fmsc.repair(people.assign(risk=unordered), "risk", sensitive_features="sex")
    got = fmsc.repair(people, unordered, sensitive_features="sex")
    assert (got.labels, got.notices) == (want.labels, want.notices)


def test_repair_keeps_the_labels_type(graded, command):
    graded.index = graded.index[::-1]
    graded.loc[5, "band"] = None
    printed = command("repair table.csv --labels band --protected sex --fairness 0.9 --by income --levels band=bronze,silver,gold", graded)
    result = fmsc.repair(graded, "band", sensitive_features="sex", fairness=0.9, by="income")
    assert result.moved > 0
    assert (result.labels, result.moves, result.ordered) == (printed["labels"], printed["moves"], True)
    want = pd.Series([label or None for label in printed["labels"]], graded.index, graded["band"].dtype, "band")
    pd.testing.assert_series_equal(result.repaired, want)

    numbers = np.digitize(graded["income"], [1, 3])
    result = fmsc.repair(graded[["income", "hours"]].to_numpy(), numbers, sensitive_features=graded["sex"])
    assert result.repaired.dtype == numbers.dtype
    assert np.sum(result.repaired != numbers) == result.moved > 0


@pytest.fixture
def named(people):
    family = [f"family {row // 2}" if row < 20 else None for row in range(240)]
    return people.assign(name=[f"Pupil {row}" for row in range(240)], family=family)


def test_teams(named, command):
    line = "teams table.csv --teams 8 --protected sex --important income --together family --seed 3"
    printed = command([*line.split(), "--rule", "apart: Pupil 30, Pupil 31"], named)
    asked = {"sensitive_features": "sex", "important": "income", "together": named["family"], "random_state": 3}
    for rules in "apart: Pupil 30, Pupil 31", [{"kind": "apart", "people": ["Pupil 30", "Pupil 31"]}]:
        result = fmsc.teams(named.drop(columns="family"), 8, rules=rules, **asked)
        assert result.keys() == printed.keys()
        assert (result.labels, result.columns, result.broken) == (printed["labels"], printed["columns"], [])
    assert "Pupil 30" not in result._repr_html_()
    assert "Pupil 30" in result.report(rows=True)
    result.save("teams.fmsc")
    assert command("open teams.fmsc --out teams.csv")["labels"] == result.labels

    so_far = [*result.labels[:230], *[None] * 10]
    assert fmsc.teams(named, keep=so_far).labels[:230] == result.labels[:230]
    assert fmsc.teams(named[["income", "hours"]].to_numpy(), sizes=np.array([100, 140])).sizes == [100, 140]


def test_rules_and_sizes_for_clusters(named, command):
    printed = command("cluster table.csv --sizes 100,80,60 --protected sex --apart family", named)
    model = fmsc.FairClustering(sizes=(100, 80, 60)).fit(named, sensitive_features="sex", apart="family")
    assert (model.result_.labels, model.result_.sizes) == (printed["labels"], [100, 80, 60])
    assert all(model.labels_[0:20:2] != model.labels_[1:20:2])
    assert model.predict(named).shape == (240,)


def test_teams_in_the_callers_terms(people):
    X = people[["income", "hours"]][:24]
    for own in [1, 2, 4, 5], [0, 1, 2, 3], [1, 2, 3, 4], ["Red", "Blue", "Elm", "Oak"]:
        teams = fmsc.teams(X, keep=own * 5 + [None] * 4).teams.tolist()
        assert (teams[:20], sorted(teams[20:])) == (own * 5, sorted(own))
    keep = pd.Series([0, 1, 2, 3] * 5 + [None] * 4, dtype="Int64")
    assert fmsc.teams(X.assign(old=keep), keep="old").teams.dtype == keep.dtype
    assert fmsc.teams(X, 5, keep=keep).teams[20:].tolist() == [4] * 4
    assert set(fmsc.teams(X, 2).teams) == {"Team 1", "Team 2"}
    with pytest.raises(fmsc.InputError, match='no team "3"'):
        fmsc.teams(X, 3, keep=keep)
    with pytest.raises(fmsc.InputError, match="contradicts the argument n_teams"):
        fmsc.teams(X, 3, settings={"teams": 4})


def test_rules_find_people_by_index_or_id(named):
    X, names, rules = named[["income", "hours"]], named["name"].rename("who"), "together: Pupil 3, Pupil 4, Pupil 5, Pupil 6"
    model = fmsc.FairClustering(3).fit(X.set_index(names), rules=rules)
    assert model.predict(X).shape == (240,)
    for result in fmsc.teams(X.set_index(names), 8, rules=rules), fmsc.teams(X, 8, id=names, rules=rules), model.result_:
        assert len(set(result.labels[3:7])) == 1
    with pytest.raises(fmsc.InputError, match="index is used only if"):
        fmsc.teams(X, 8, rules=rules)
    for pairs in [("Ana", "Ben")], ["Ana", "Ben"]:
        with pytest.raises(fmsc.InputError, match='rules="together: Ana, Ben"'):
            fmsc.teams(X, 8, together=pairs)


def test_a_mask_binds_only_its_true_rows(people):
    X, mask = people[["income", "hours"]][:24], np.arange(24) < 4
    assert len(set(fmsc.teams(X, 4, together=mask).labels[:4])) == 1
    for result in fmsc.teams(X, 4, apart=mask.tolist()), fmsc.teams(X.assign(lead=mask), 4, apart="lead"):
        assert (len(set(result.labels[:4])), result.broken) == (4, [])
    assert fmsc.teams(X, 4, apart=np.zeros(24, dtype=bool)).labels == fmsc.teams(X, 4).labels
