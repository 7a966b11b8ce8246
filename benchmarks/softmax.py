"""Fit the weights with which a selector chooses among options."""

from collections.abc import Sequence

import numpy as np

from skillgraph.retrieval.vectors import Floats

NEWTON_STEPS = 25
Choice = tuple[Floats, Floats]  # each option's signals, and 1 for each option that is right


def softmax_regression(choices: Sequence[Choice], shrinkage: float = 0.0) -> Floats:
    """Any right option will do. `shrinkage` draws the weights towards zero."""
    weights = np.zeros(choices[0][0].shape[1])
    for _ in range(NEWTON_STEPS):
        slope, curvature = -shrinkage * weights, (shrinkage + 1e-3) * np.eye(len(weights))
        for signals, right in (choice for choice in choices if choice[1].any()):
            odds = np.exp(signals @ weights - (signals @ weights).max())
            odds /= odds.sum()
            centred = signals - odds @ signals
            slope += (odds * right / (odds @ right)) @ centred
            curvature += centred.T @ (centred * odds[:, None])
        step = np.linalg.solve(curvature, slope)
        weights += step / max(1, np.abs(step).max() / 2)  # a full step from zero overshoots
    return weights
