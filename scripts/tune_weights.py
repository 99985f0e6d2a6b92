"""Tunes one variant's beam weights, starting from those in weights.json, and saves them there.

    .venv/bin/python -m scripts.tune_weights VARIANT [--rounds N] [--widest W]

An evolution strategy. Each trial plays one deal twice, with the weights pushed one way and the
opposite way, and pulls them towards the side that won. Each deal is played at the beam width that
wins it about half the time, where a trial says the most.
"""

import json
from dataclasses import dataclass

import click
import numpy as np
from numpy.typing import NDArray
from rich.progress import track

from josephine import deal
from josephine.rules.variants import VARIANTS
from josephine.solver.backends.native import wait_for_kernel
from josephine.solver.kernel.proof import EXHAUSTED, WON
from josephine.solver.search.prunings import ALL_PRUNINGS, Pruning
from josephine.solver.search.runners import BeamRunner, ProofRunner
from josephine.solver.search.weights import NAMES, WEIGHTS_FILE, tuned_weights, weight_table
from josephine.work import finish

# Deals below 100001 are for measuring, and the next few thousand for choosing between methods.
FIRST_DEAL = 200_001
TRIALS_A_ROUND = 100
QUICK_PRUNINGS = ALL_PRUNINGS & ~Pruning.STRONG_COUNT
NO_LIMIT = 1 << 60
# How far to push a weight: less if its term runs to large numbers, more if it is only 0 or 1.
USUAL_PUSH = 2.0
PUSHES = {
    "waste_lowness": 0.3,
    "waste_rises": 0.2,
    "waste_rises_near_limit": 0.4,
    "waste_rises_at_limit": 0.8,
    "waste_fewest_near_limit": 0.6,
    "waste_undug_near_limit": 0.2,
    "waste_most_rises_squared": 0.6,
    "waste_deadline": 0.4,
    "waste_has_deadline": 6.0,
    "waste_ends": 0.3,
    "waste_ends_near_limit": 0.5,
    "waste_most_ends": 3.0,
    "waste_most_ends_squared": 0.8,
    "homeward": 0.6,
    "first_gap": 7.0,
    "second_gap": 7.0,
    "further_gap": 7.0,
    "pinned_column": 4.0,
    "bare_king": 4.0,
}


@dataclass
class Exercise:
    beam: BeamRunner
    width: float = 12
    failures: int = 0

    def is_won_with(self, weights: NDArray[np.float64]) -> bool:
        table = weight_table(self.beam.position.variant, weights.tolist())
        finish(self.beam.restarting(round(self.width), table))
        won = finish(self.beam.running(NO_LIMIT, NO_LIMIT)) == WON
        self.beam.release()
        return won


def exercises_for(variant: str, count: int, first: int) -> list[Exercise]:
    """Gather deals to tune on, from number `first` up, without those quickly proved lost."""
    kernel = wait_for_kernel()
    exercises: list[Exercise] = []
    while len(exercises) < count:
        position = deal(first, variant)
        first += 1
        proof = ProofRunner(kernel, position, ALL_PRUNINGS, 1 << 24)
        if finish(proof.running(3000, 300_000)) != EXHAUSTED:
            exercises.append(Exercise(BeamRunner(kernel, position, QUICK_PRUNINGS)))
    return exercises


def tuned(variant: str, rounds: int, widest: int, deals: int, seed: int) -> NDArray[np.float64]:
    random = np.random.default_rng(seed)
    exercises = exercises_for(variant, deals, FIRST_DEAL + 100_000 * seed)
    pushes = np.array([[PUSHES.get(name, USUAL_PUSH)] for name in NAMES])
    is_constant = np.array([name.startswith("waste_") for name in NAMES])
    weights, history = np.array(tuned_weights(variant)), []
    for done in track(range(rounds), variant):
        chances = np.array([1 / (1 + exercise.failures) ** 2 for exercise in exercises])
        pull = np.zeros_like(weights)
        for index in random.choice(len(exercises), TRIALS_A_ROUND, p=chances / chances.sum()):
            exercise = exercises[index]
            push = pushes * random.standard_normal(weights.shape)
            push[is_constant, 1::2] = push[is_constant, ::2]
            ahead, behind = (exercise.is_won_with(weights + way * push) for way in (1, -1))
            pull += (ahead - behind) * push
            if ahead == behind:
                exercise.failures += exercise.width == (2 if ahead else widest)
                exercise.width = min(max(exercise.width * (0.5 if ahead else 2), 2), widest)
        weights = weights + pull / TRIALS_A_ROUND * (2.5 - 1.7 * done / rounds)
        history.append(weights)
    return np.asarray(np.mean(history[-(rounds // 4 + 1) :], axis=0))


def save(variant: str, weights: NDArray[np.float64]) -> None:
    variants = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    variants[variant] = dict(zip(NAMES, weights.round(2).tolist(), strict=True))
    blocks = [
        f'  "{name}": {{\n'
        + ",\n".join(f'    "{term}": {json.dumps(pair)}' for term, pair in terms.items())
        + "\n  }"
        for name, terms in variants.items()
    ]
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(blocks) + "\n}\n", encoding="utf-8")


@click.command(help=__doc__)
@click.argument("variant", type=click.Choice(list(VARIANTS)))
@click.option("--rounds", default=400, help=f"Of {TRIALS_A_ROUND} trials each.")
@click.option("--widest", default=64, help="The widest beam to try.")
@click.option("--deals", default=3000)
@click.option("--seed", default=0, help="Chooses the deals and the pushes.")
def main(variant: str, rounds: int, widest: int, deals: int, seed: int) -> None:
    save(variant, tuned(variant, rounds, widest, deals, seed))


if __name__ == "__main__":
    main()
