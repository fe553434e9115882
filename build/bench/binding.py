"""Times the Python package and the command line in turn, and prints the best seconds of each.

Arguments: the command line, a CSV file, the clusters, the protected column, a column to leave out, and the number of runs.
"""

import json
import subprocess
import sys
import time
import warnings

import pandas as pd
from fmsc import FairClustering


def main(command: str, path: str, clusters: str, protected: str, truth: str, runs: str) -> None:
    warnings.simplefilter("ignore")
    table = pd.read_csv(path, float_precision="round_trip")
    features = table.drop(columns=[protected, truth])
    line = [command, "cluster", path, "--json", "--clusters", clusters, "--protected", protected, "--ignore", truth]
    ours, theirs = [], []
    for _ in range(int(runs)):
        start = time.perf_counter()
        labels = FairClustering(int(clusters)).fit_predict(features, sensitive_features=table[protected])
        middle = time.perf_counter()
        printed = subprocess.run(line, check=True, stdout=subprocess.PIPE).stdout
        ours.append(middle - start)
        theirs.append(time.perf_counter() - middle)
        if (labels + 1).tolist() != json.loads(printed)["labels"]:
            sys.exit("the two give different labels")
    print(min(ours), min(theirs))


main(*sys.argv[1:])
