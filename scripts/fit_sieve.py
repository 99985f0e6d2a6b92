"""Fits the weights with which the scan guesses how forgiving a deal is, before anyone plays it.

    .venv/bin/python -m scripts.fit_sieve VARIANT

Each round plays the most promising of ever more deals, and fits a logistic regression to all the
games so far.
"""

import json
from typing import Any

import click
import numpy as np
from numpy.typing import NDArray

from josephine.rules.variants import VARIANTS, rules_for
from josephine.solver.players.styles import population
from scripts.grading import sieve
from scripts.grading.decks import cards_home, decks_of, traits_of

FIRST_NUMBER = 4_000_000_000  # far from any deal of the catalogue
PLAYED, GAMES_EACH, ROUNDS = 6000, 3, (1, 20, 300)  # a round plays one deal in so many


def regression(traits: NDArray[Any], shares: NDArray[Any]) -> NDArray[Any]:
    """By Newton's method, with a little ridge, since some traits nearly repeat others."""
    scale = traits.std(axis=0) + 1
    inputs = np.column_stack([(traits - traits.mean(axis=0)) / scale, np.ones(len(traits))])
    weights, ridge = np.zeros(inputs.shape[1]), 2 * np.eye(inputs.shape[1])
    for _ in range(15):
        guess = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * guess * (1 - guess)) @ inputs + ridge
        weights += np.linalg.solve(curvature, inputs.T @ (shares - guess) - ridge @ weights)
    return np.asarray(weights[:-1] / scale)


@click.command(help=__doc__)
@click.argument(
    "variant", type=click.Choice([each for each in VARIANTS if each not in sieve.BORROWS])
)
def main(variant: str) -> None:
    players, pack = population(48), 52 * rules_for(variant).decks
    weights, first = np.zeros(0), FIRST_NUMBER
    traits, shares = [], []
    for one_in in ROUNDS:
        numbers = sieve.most_promising(
            variant, range(first, first + PLAYED * one_in), PLAYED, weights
        )
        first += PLAYED * one_in
        for index, part in enumerate(np.array_split(numbers, len(players) // GAMES_EACH)):
            decks, group = decks_of(variant, part), players[index * GAMES_EACH :][:GAMES_EACH]
            scores = np.array([cards_home(variant, player, decks, part) for player in group])
            traits.append(traits_of(variant, decks))
            # A random deal is seldom won, so in the first round a near miss counts for something.
            shares.append(((scores / pack) ** (3 if one_in == 1 else 12)).mean(axis=0))
        weights = regression(np.concatenate(traits), np.concatenate(shares))
    fitted = json.loads(sieve.FILE.read_text(encoding="utf-8")) if sieve.FILE.exists() else {}
    fitted[variant] = [round(100_000 * weight) for weight in weights]
    lines = ",\n".join(f'  "{name}": {json.dumps(fitted[name])}' for name in sorted(fitted))
    sieve.FILE.write_text("{\n" + lines + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
