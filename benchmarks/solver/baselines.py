"""Our solver beside the C++ baselines, one after the other on one core."""

import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from josephine import deal, solve
from josephine.survey.survey import Tally

SOURCES = Path(__file__).resolve().parents[3] / "shared" / "baseline"
DEALS = range(1, 301)
SECONDS = 1


@dataclass(frozen=True)
class Contest:
    variant: str
    program: str
    arguments: tuple[str, ...]
    unknown_allowed: float  # as a share of the baseline's


CONTESTS = (
    Contest("josephine", "prover", ("8",), 1),
    Contest("josephine-classic", "prover", ("10",), 0.8),
    Contest("forty-thieves-8", "beam", ("8", "0"), 0.25),
    Contest("forty-thieves", "beam", ("10", "0"), 0.75),
)


def baseline_verdicts(contest: Contest) -> list[str]:
    lines = []
    for number in DEALS:
        position = deal(number, contest.variant)
        cards = [card for pile in (*position.columns, position.stock) for card in pile]
        lines.append(" ".join([str(number), *cards]) + "\n")
    with tempfile.TemporaryDirectory() as folder:
        program, source = Path(folder, contest.program), SOURCES / f"{contest.program}.cpp"
        subprocess.check_call(["g++", "-std=c++17", "-O2", "-march=native", "-o", program, source])
        command = [str(program), *contest.arguments, str(SECONDS)]
        output = subprocess.check_output(command, input="".join(lines), text=True)
    return [line.split()[1] for line in output.splitlines()]


def report() -> bool:
    if not SOURCES.is_dir() or not shutil.which("g++"):
        print("Skipped: the baselines need g++, and the developers' folder ../shared.")
        return True
    print(f"Deals {DEALS[0]} to {DEALS[-1]}, {SECONDS} s each: won / lost / unknown")
    all_met = True
    for contest in CONTESTS:
        their_verdicts = baseline_verdicts(contest)
        our_verdicts = [solve(deal(number, contest.variant), SECONDS).verdict for number in DEALS]
        theirs, ours = Tally.of(their_verdicts), Tally.of(our_verdicts)
        pairs = zip(their_verdicts, our_verdicts, strict=True)
        clashes = sum({*pair} == {"winnable", "lost"} for pair in pairs)
        allowed = int(theirs.unknown * contest.unknown_allowed)
        met = ours.unknown <= allowed and ours.won >= theirs.won and not clashes
        print(
            f"  {contest.variant:18} ours {ours.won} / {ours.lost} / {ours.unknown},"
            f" {contest.program} {theirs.won} / {theirs.lost} / {theirs.unknown};"
            f" {clashes} contradictions; at most {allowed} unknown: {'met' if met else 'MISSED'}",
            flush=True,
        )
        all_met &= met
    return all_met
