"""Fit the local selector's weights on labelled suites, and print them beside those that ship.

python benchmarks/fit_selector.py --which SUITE.json ... --whether SUITE.json

A suite is {"skills": [{name, description, examples}], "cases": [{message, skills}]}.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from softmax import softmax_regression

from skillgraph.retrieval.vectors import default_encoder
from skillgraph.skills.selectors.choosing import Chooser
from skillgraph.skills.selectors.scoring import RELEVANCE_WEIGHTS, SCORE_WEIGHTS, Match


def cases(suite: Path) -> Iterator[tuple[Match, list[int]]]:
    data = json.loads(suite.read_bytes())
    docs = [(each["name"], each["description"], *each["examples"]) for each in data["skills"]]
    chooser = Chooser(docs, default_encoder())
    for case in data["cases"]:
        rows = [chooser.names.index(name) for name in case["skills"]]
        yield chooser.scorer.match(case["message"]), rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--which", nargs="+", type=Path, required=True, metavar="SUITE")
    parser.add_argument("--whether", type=Path, required=True, metavar="SUITE")
    args = parser.parse_args()
    which = [
        (np.column_stack(match.score_features), 1.0 * (np.arange(len(match.scores)) == row))
        for suite in args.which
        for match, rows in cases(suite)
        for row in rows
    ]
    print("Score:", softmax_regression(which).round(1), "shipped:", SCORE_WEIGHTS)
    # "No skill" is an option whose signals are all zero, which makes this a logistic regression.
    whether = [
        (np.array([[0] * 5, [*match.relevance_features, 1]]), np.eye(2)[int(bool(rows))])
        for match, rows in cases(args.whether)
    ]
    weights = softmax_regression(whether)[:-1]
    # Only their ratios matter, so they are put on the scale that the thresholds were set for.
    scaled = weights * sum(RELEVANCE_WEIGHTS) / weights.sum()
    print("Relevance:", scaled.round(2), "shipped:", RELEVANCE_WEIGHTS)


if __name__ == "__main__":
    main()
