"""Fits the fare table of config/rules.yml to real quotes, and prints it with its error on unseen trains."""

import csv
import gzip
import io
import sys
import zipfile
import zlib
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

KILOMETRES = [0, 50, 100, 150, 200, 300, 400, 500, 750, 1000, 1500, 2000, 2500, 3000, 4500]
ROUNDS = 30
# Holds the line straight where a class has no quotes.
STIFFNESS = 300


def read_quotes(folder: Path) -> dict[tuple[str, bool], Counter[tuple[int, int]]]:
    """How often each (kilometres, base fare) occurs, by class and by whether its train is held out."""
    with gzip.open(folder / "schedules.csv.gz", "rt") as file:
        places = {(row["train_number"], row["station_code"]): int(row["distance"]) for row in csv.DictReader(file)}
    quotes: dict[tuple[str, bool], Counter[tuple[int, int]]] = defaultdict(Counter)
    table = zipfile.Path(folder / "fares.zip", "irctc/static_coverage.csv").read_text()
    for row in csv.DictReader(io.StringIO(table)):
        train = row["trainNumber"].lstrip("0")
        distance = places[train, row["toStnCode"]] - places[train, row["fromStnCode"]]
        if distance > 0 and int(row["baseFare"]) > 0:
            quotes[row["classCode"], zlib.crc32(train.encode()) % 5 == 0][distance, int(row["baseFare"])] += 1
    return quotes


def fit(quotes: Counter[tuple[int, int]]) -> np.ndarray:
    """The broken line of least absolute error, so that premium trains' fares do not lift it."""
    distances, fares = np.array(list(quotes)).T
    counts = np.array(list(quotes.values()))
    corners = np.eye(len(KILOMETRES))
    basis = np.stack([np.interp(distances, KILOMETRES, corner) for corner in corners], axis=1)
    bends = np.diff(np.diff(corners, axis=0) / np.diff(KILOMETRES)[:, None], axis=0)
    weights = counts.astype(float)
    for _ in range(ROUNDS):
        weighted = basis.T * weights
        line = np.linalg.solve(weighted @ basis + STIFFNESS * bends.T @ bends, weighted @ fares)
        weights = counts / np.maximum(abs(basis @ line - fares), 1)
    return line.round().astype(int)


quotes = read_quotes(Path(sys.argv[1]) / "railway/irctc-fares-2023")
errors: list[float] = []
print(f"kilometres: {KILOMETRES}")
for name in sorted({name for name, _ in quotes}):
    line = fit(quotes[name, False])
    print(f"{name}: {line.tolist()}")
    distances, fares = np.array(list(quotes[name, True].elements())).T
    errors.extend(abs(np.interp(distances, KILOMETRES, line) - fares) / fares)
close = np.mean(np.less(errors, 0.1))
print(f"{len(errors)} held-out quotes: median error {np.median(errors):.1%}, {close:.1%} within 10%")
