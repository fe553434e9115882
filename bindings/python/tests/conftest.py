"""These tests are for the installed package. build/e2e runs them, with FMSC_COMMAND naming a command line to compare with."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    """Runs the command line, on a frame if one is given, and returns its JSON."""

    def run(line, table=None):
        if table is not None:
            table.to_csv("table.csv", index=False)
        words = line.split() if isinstance(line, str) else line
        done = subprocess.run([os.environ["FMSC_COMMAND"], *words, "--json"], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


@pytest.fixture
def real():
    if not os.environ.get("FMSC_DATA"):
        pytest.skip("FMSC_DATA is unset, so there is no real data")
    return Path(os.environ["FMSC_DATA"])


@pytest.fixture
def people():
    """Simulated people of three overlapping kinds, which differ by sex."""
    random = np.random.default_rng(1)
    kind = random.integers(3, size=240)
    return pd.DataFrame(
        {
            "sex": np.where(random.random(240) < 0.25 + 0.25 * kind, "f", "m"),
            "income": np.round(2 * kind + random.normal(size=240), 3),
            "hours": np.round(2 * (kind == 1) + random.normal(size=240), 3),
            "visits": random.poisson(2 + 2 * kind),
            "town": np.array(["Ash", "Elm", "Oak", "Yew"])[kind + random.integers(2, size=240)],
        }
    )
