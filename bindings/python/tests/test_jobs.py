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
