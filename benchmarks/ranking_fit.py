"""Fits the weights of completion's evidence, so that what programmers wrote becomes as likely as can be."""

import json
from array import array
from collections.abc import Iterable

import numpy
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

from st_analysis.completion.selectors import WEIGHTS, WEIGHTS_PATH, Selectors

SHRINKING = 2.0
"""Holds small the weight of evidence that few examples have."""


def fit(examples: Iterable[tuple[str, list[Selectors]]]) -> None:
    """Each example is the selector that was written, and what completion considered there."""
    kinds: dict[str, int] = {}
    rows, columns, amounts = array("i"), array("i"), array("f")
    starts, right, count = [], [], 0
    for written, groups in examples:
        numbers = {}
        for group in groups:
            for name in sorted(group.candidates):
                if name[len(group.place.begun) :].lower().startswith(group.typed.lower()):
                    numbers[group, name] = count + len(numbers)
        if (chosen := next((n for (_, name), n in numbers.items() if name == written), None)) is None:
            continue
        for group in groups:
            for kind, found in group.evidence():
                for name, amount in found.items():
                    if (row := numbers.get((group, name))) is not None:
                        rows.append(row)
                        columns.append(kinds.setdefault(kind, len(kinds)))
                        amounts.append(amount)
        starts.append(count)
        right.append(chosen)
        count += len(numbers)
    evidence = csr_matrix((numpy.asarray(amounts, float), (rows, columns)), shape=(count, len(kinds)))
    weights = _likeliest(evidence, numpy.array(starts), numpy.array(right))
    WEIGHTS.clear()
    WEIGHTS.update(
        {kind: round(weights[n], 2) for kind, n in sorted(kinds.items()) if abs(weights[n]) >= 0.03}
    )
    WEIGHTS_PATH.write_text(json.dumps(WEIGHTS, indent=1) + "\n")


def _likeliest(evidence: csr_matrix, starts: numpy.ndarray, right: numpy.ndarray) -> numpy.ndarray:
    """A softmax over each example's rows, which begin at `starts`."""
    sizes = numpy.diff(starts, append=evidence.shape[0])

    def loss(weights: numpy.ndarray) -> tuple[float, numpy.ndarray]:
        scores = evidence @ weights
        odds = numpy.exp(scores - numpy.repeat(numpy.maximum.reduceat(scores, starts), sizes))
        chances = odds / numpy.repeat(numpy.add.reduceat(odds, starts), sizes)
        value = SHRINKING * weights @ weights - numpy.log(chances[right] + 1e-300).sum()
        chances[right] -= 1
        return value, evidence.T @ chances + 2 * SHRINKING * weights

    return minimize(
        loss, numpy.zeros(evidence.shape[1]), jac=True, method="L-BFGS-B", options={"maxiter": 150}
    ).x
