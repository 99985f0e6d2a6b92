"""Trains one variant's adviser by letting it play, and saves the network.

    .venv/bin/python -m scripts.train_adviser VARIANT [--rounds N] [--start VARIANT]

Temporal-difference learning. Each round plays some games, choosing a little at random. The
rating of the position before each draw is then moved towards the ratings of the later ones, and in
the end towards the game's result. Without --start, the first network simply rates a position lower
for each waste card, buried card and rise. The games have one pass: it knows no redeal.
"""

import json
from typing import Any, TypeAlias

import click
import numpy as np
from numba import njit
from numpy.typing import NDArray
from rich.progress import Progress

from josephine import deal
from josephine.rules.variants import VARIANTS
from josephine.solver.backends.compiler import as_numpy, dtype_of, register_marked
from josephine.solver.hints.network import NETWORKS, trained_network
from josephine.solver.kernel import advice
from josephine.solver.kernel.advice import HIDDEN, RATING_UNIT, WIN
from josephine.solver.kernel.board import moves, piles
from josephine.solver.kernel.features import (
    COLUMNS_BY_DEPTH,
    FEATURES,
    GAPS,
    MOST_RISES,
    WASTE_SIZE,
)
from josephine.solver.kernel.records import MOST_MOVES, State
from josephine.solver.search.codec import encode
from josephine.solver.search.prunings import ALL_PRUNINGS

Floats: TypeAlias = NDArray[np.float32]
Records: TypeAlias = NDArray[Any]

NETWORK, PARTS = dtype_of(advice.Network), ("weights", "biases", "outputs", "offset")

FIRST_DEAL = 200_001  # lower numbers are kept for benchmarks, so training never sees them
GAMES_A_ROUND = 200
POSITIONS, LAST_POSITIONS = 200, 600  # to look at before a draw, and once the stock is gone
NOISE = 0.03 * RATING_UNIT
MEMORY = 0.5  # the lambda of TD(lambda)
HOPELESS = -7.5 * RATING_UNIT
BATCH = 256


def play_game(
    context: Any, network: Any, states: Any, leaves: Any, seen: Any, targets: Any, seed: int
) -> tuple[int, bool]:
    """Play one game, and write a row of `seen` and `targets` for the position before each draw.

    Returns the number of rows, and whether the game was won.
    """
    np.random.seed(seed)
    moves.play(context, states[0], piles.NOTHING)
    count, result = 0, 0.0
    while True:
        is_last = states[0].drawn == context.pile_end
        most = LAST_POSITIONS if is_last else POSITIONS
        best, end = advice.explore(context, network, states, leaves, 0, most)
        if is_last:
            result = 1.0 if leaves[best].rating == WIN else 0.0
        else:
            result = 1 / (1 + np.exp(-leaves[best].rating / RATING_UNIT))
        if count:
            targets[count - 1] = result
        if is_last or (leaves[best].rating < HOPELESS and seed % 8):
            break
        chosen, highest = best, -np.inf
        for index in range(end):
            rating = leaves[index].rating + NOISE * np.random.gumbel(0, 1)
            if rating > highest:
                chosen, highest = index, rating
        states[0] = states[chosen]
        advice.rate(context, states[0], network)
        seen[count] = network.features
        count += 1
        moves.play(context, states[0], piles.DRAW)
    for index in range(count - 2, -1, -1):
        targets[index] += MEMORY * (targets[index + 1] - targets[index])
    return count, result == 1


class Learner:
    """Trains a floating-point copy of the network with Adam, on standardised features."""

    def __init__(self, network: Records, sample: Floats) -> None:
        self.mean, self.spread = sample.mean(axis=0), sample.std(axis=0) + np.float32(0.7)
        weights, biases, outputs, offset = (network[name][0] / RATING_UNIT for name in PARTS)
        parts = weights * self.spread, biases + weights @ self.mean, outputs, offset
        self.parts = [np.array(part, np.float32) for part in parts]
        self.drift = [np.zeros_like(part) for part in self.parts]
        self.power = [np.zeros_like(part) for part in self.parts]
        self.steps = 0

    def learn(self, features: Floats, targets: Floats, rate: float) -> None:
        weights, biases, outputs, offset = self.parts
        inputs = (features - self.mean) / self.spread
        hidden = np.maximum(inputs @ weights.T + biases, 0)
        errors = (0.5 + 0.5 * np.tanh((hidden @ outputs + offset) / 2) - targets) / len(targets)
        back = np.outer(errors, outputs) * (hidden > 0)
        slopes = back.T @ inputs, back.sum(axis=0), errors @ hidden, errors.sum()
        self.steps += 1
        for part, drift, power, slope in zip(
            self.parts, self.drift, self.power, slopes, strict=True
        ):
            drift += 0.1 * (slope - drift)
            power += max(0.001, 1 / self.steps) * (slope * slope - power)
            part -= rate * (drift / (np.sqrt(power) + 1e-8) + 0.01 * part)

    def network(self) -> Records:
        weights, biases, outputs, offset = self.parts
        weights = np.round(np.clip(weights / self.spread, -7.9, 7.9) * RATING_UNIT) / RATING_UNIT
        network = np.zeros(1, NETWORK)
        parts = weights, biases - weights @ self.mean, outputs, offset
        for name, part in zip(PARTS, parts, strict=True):
            network[name] = np.round(part * RATING_UNIT)
        return network


def first_network(random: np.random.Generator) -> Records:
    network = np.zeros(1, NETWORK)
    weights = network["weights"][0]
    weights[1:] = random.normal(0, 0.02 * RATING_UNIT, (HIDDEN - 1, FEATURES))
    network["outputs"][0, 1:] = random.normal(0, 0.01 * RATING_UNIT, HIDDEN - 1)
    # One unit is a plain sum over the waste's size, its most rises, buried cards and gaps.
    weights[0, WASTE_SIZE], weights[0, MOST_RISES:][:9] = -0.07 * RATING_UNIT, -0.06 * RATING_UNIT
    weights[0, COLUMNS_BY_DEPTH:][:3] = np.array([-0.06, -0.12, -0.18]) * RATING_UNIT
    weights[0, GAPS:][:4] = 0.1 * RATING_UNIT
    network["biases"][0, 0], network["outputs"][0, 0], network["offset"] = (
        8 * RATING_UNIT,
        RATING_UNIT,
        -6 * RATING_UNIT,
    )
    return network


def trained(variant: str, rounds: int, start: str | None, rate: float, seed: int) -> Records:
    register_marked()
    random, play = np.random.default_rng(seed), njit(play_game)
    network = (
        np.frombuffer(bytearray(trained_network(start)), NETWORK)
        if start
        else first_network(random)
    )
    states = np.zeros(LAST_POSITIONS + MOST_MOVES, dtype_of(State))
    leaves = np.zeros(len(states), dtype_of(advice.Leaf))
    seen = np.zeros((GAMES_A_ROUND * 100, FEATURES), np.float32)
    targets = np.zeros(len(seen), np.float32)
    learner, number, won = None, FIRST_DEAL + 1_000_000 * seed, []
    with Progress() as progress:
        for done in progress.track(range(rounds), description=variant):
            rows = 0
            for _ in range(GAMES_A_ROUND):
                encoded = encode(deal(number := number + 1, variant), ALL_PRUNINGS)
                context, states[0] = map(as_numpy, encoded)
                space = states, leaves, seen[rows:], targets[rows:]
                count, is_won = play(context, network[0], *space, number)
                rows += count
                won.append(is_won)
            learner = learner or Learner(network, seen[:rows])
            for batch in np.array_split(random.permutation(rows), max(rows // BATCH, 1)):
                learner.learn(seen[batch], targets[batch], rate * (1.02 - done / rounds))
            network = learner.network()
            if len(won) == 50 * GAMES_A_ROUND:
                progress.print(f"{variant}, round {done + 1}: won {np.mean(won):.1%}")
                won = []
    return network


@click.command(help=__doc__)
@click.argument("variant", type=click.Choice(list(VARIANTS)))
@click.option("--rounds", default=1000, help=f"Of {GAMES_A_ROUND} games each.")
@click.option("--start", type=click.Choice(list(VARIANTS)), help="Begin from this one's network.")
@click.option("--rate", default=0.001, help="The first learning rate. It falls to nothing.")
@click.option("--seed", default=0, help="Chooses the deals.")
def main(variant: str, rounds: int, start: str | None, rate: float, seed: int) -> None:
    network = trained(variant, rounds, start, rate, seed)
    parts = {name: network[name][0].tolist() for name in PARTS}
    text = json.dumps(parts, separators=(",", ":")).replace("],", "],\n")
    (NETWORKS / f"{variant}.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
