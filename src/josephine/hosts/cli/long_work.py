"""Work that takes minutes: on many cores, with a progress bar, and safe to interrupt."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from josephine.solver.backends.interface import SolverUnavailableError
from josephine.survey.journal import Journal, JournalError, open_journal
from josephine.survey.workers import WorkersError, cluster_workers, local_workers

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_Task = TypeVar("_Task")
_Entry = TypeVar("_Entry", bound="DataclassInstance")

_INTERRUPTED = 130  # the exit status that shells expect after Ctrl-C


@contextmanager
def journal(path: Path, kind: type[_Entry]) -> Iterator[Journal[_Entry]]:
    try:
        with open_journal(path, kind) as opened:
            yield opened
    except (JournalError, WorkersError, SolverUnavailableError) as error:
        raise click.ClickException(str(error)) from error
    except KeyboardInterrupt:
        click.echo(f"\nStopped. The results so far are in {path}; run it again to go on.", err=True)
        raise click.exceptions.Exit(_INTERRUPTED) from None


def run(
    work: Callable[[_Task], _Entry],
    tasks: Iterable[_Task],
    keep: Callable[[_Entry], None],
    done: int,
    total: int,
    jobs: int | None,
    scheduler: str | None = None,
) -> None:
    if done:
        click.echo(f"Resuming: {done:,} of {total:,} are done.", err=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(elapsed_when_finished=True)
    with (
        cluster_workers(scheduler) if scheduler else local_workers(jobs) as workers,
        Progress(*columns, console=Console(stderr=True), refresh_per_second=2) as progress,
    ):
        bar = progress.add_task("", total=total, completed=done)
        for entry in workers.each(work, tasks):
            keep(entry)
            progress.advance(bar)
