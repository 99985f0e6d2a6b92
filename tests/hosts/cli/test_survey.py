import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from distributed import LocalCluster

from josephine.survey.survey import wilson

# Each of these is decided in milliseconds: one is won and the rest are lost.
EASY = ("survey", "--deals", "100013-100022", "--seconds", "30")


def lines():
    return [json.loads(line) for line in Path("survey.jsonl").read_text().splitlines()]


def test_a_survey_reports_counts_and_bounds_and_draws_them(run):
    summary = json.loads(run(*EASY, "--json", "--chart", "chart.png"))
    assert [summary[key] for key in ("deals", "won", "lost", "unknown")] == [10, 1, 9, 0]
    assert (summary["low"], summary["high"]) == wilson(1, 10)
    assert [line["deal"] for line in lines() if line["verdict"] == "winnable"] == ["100018"]
    assert Path("chart.png").read_bytes().startswith(b"\x89PNG")

    assert "1.7% to 40.5%" in run(*EASY)
    assert len(lines()) == 10


def test_one_file_holds_several_variants_and_ranges(run):
    run(*EASY)
    printed = run(
        *EASY, "--deals", "100021-100023", "--variant", "josephine", "--variant", "indian", "--json"
    )
    assert [json.loads(line)["deals"] for line in printed.splitlines()] == [3, 3]
    assert len(lines()) == 14


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_loses_nothing_and_the_same_command_resumes(run):
    arguments = ["survey", "--deals", "100001-100060", "--seconds", "0.3", "--jobs", "1", "--json"]
    process = subprocess.Popen(
        [sys.executable, "-m", "josephine", *arguments],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell makes its background jobs ignore SIGINT, and their children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while process.poll() is None and not (Path("survey.jsonl").exists() and len(lines()) > 2):
        time.sleep(0.01)
    os.killpg(process.pid, signal.SIGINT)  # as a terminal does: to the workers too
    complaint = process.communicate(timeout=30)[1]
    assert process.returncode == 130
    assert "The results so far are in survey.jsonl" in complaint
    assert "Traceback" not in complaint
    before = lines()
    assert len(before) < 60

    assert json.loads(run(*arguments))["deals"] == 60
    assert lines()[: len(before)] == before
    assert sorted(int(line["deal"]) for line in lines()) == list(range(100_001, 100_061))


def test_a_dask_cluster_does_the_same_work(run):
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        summary = json.loads(run(*EASY, "--json", "--scheduler", cluster.scheduler_address))
        assert cluster.scheduler.n_tasks == 10
    assert (summary["won"], summary["lost"]) == (1, 9)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("--deals 9-1", 2, "runs backwards"),
        ("--deals ten", 2, "write a range like 1-1000"),
        ("--deals 1-99999999999999999999", 2, "at most 10,000,000"),
        ("--chart chart.doc", 2, "must end in .png"),
        ("--chart nowhere/chart.png", 2, "no folder nowhere"),
        ("--output nowhere/survey.jsonl", 1, "cannot write nowhere"),
        ("--jobs 2 --scheduler x", 2, "--jobs is for this computer"),
        ("--scheduler nonsense://", 1, "cannot reach a Dask scheduler"),
    ],
)
def test_bad_arguments_are_named(run, arguments, status, cause):
    assert cause in run("survey", *arguments.split(), status=status)


def test_a_missing_extra_says_how_to_install_it(run, monkeypatch):
    for module in ("distributed", "matplotlib"):
        monkeypatch.setitem(sys.modules, module, None)
    assert "'.[cluster]'" in run("survey", "--scheduler", "x", status=1)
    assert "'.[chart]'" in run("survey", "--chart", "chart.svg", status=1)


def test_a_fair_survey_counts_the_deals_that_the_hints_win(run):
    answer = json.loads(run("survey", "--fair", "--deals", "1-40", "--jobs", "1", "--json"))
    assert (answer["won"], answer["lost"], answer["unknown"]) == (2, 38, 0)  # deals 10 and 33
