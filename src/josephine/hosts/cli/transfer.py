"""`josephine export` and `josephine import`."""

import os
import secrets
from contextlib import closing
from pathlib import Path
from typing import BinaryIO, TypeVar, cast

import click

from josephine.formats.export.file import ExportFileError
from josephine.hosts.cli.options import data_dir_option, data_folder
from josephine.hosts.cli.trouble import report_trouble
from josephine.store.database import FILE_NAME, StoreError
from josephine.work import Work

_T = TypeVar("_T")
_NO_MEMORY = "there is not enough memory. Close other programs, and try again."


@click.command("export")
@click.argument("file", default="-")
@click.option("--force", is_flag=True, help="Replace FILE, unless the saves are damaged or empty.")
@data_dir_option
def export_saves(file: str, force: bool, data_dir: Path | None) -> None:
    """Write all games, statistics and settings as JSON.

    They go to FILE, or else to standard output.
    """
    from josephine.app.saves.backups import backing_up

    try:
        if Path(file).name.startswith(FILE_NAME):
            raise click.ClickException(f"{file} is named like the saves themselves: choose another")
        replaced = Path(file) if file != "-" and Path(file).exists() else None
        if replaced and not force:
            raise click.ClickException(f"{file} exists: choose another name, or add --force")
        backup = _run(backing_up(data_folder(data_dir), replaced), "Exporting")
        _write_whole(file, backup.export["text"])
    except StoreError as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"cannot export to {file}: {error.strerror}") from error
    except MemoryError:
        raise click.ClickException(f"cannot export to {file}: {_NO_MEMORY}") from None
    if backup.damage:
        click.secho(f"Some games or moves may be missing: {backup.damage}.", fg="yellow", err=True)
    click.echo(f"Games exported: {backup.export['games']:,}.", err=True)
    if damaged := backup.export["damaged"]:
        click.echo(f"Damaged, and left out: {', '.join(damaged)}.", err=True)


def _write_whole(file: str, text: str) -> None:
    """Write the file, so that a failure leaves an earlier one of that name as it was."""
    if file == "-":
        click.echo(text, nl=False)
        return
    partial = Path(f"{file}.{secrets.token_hex(4)}.part")
    try:
        with partial.open("w", encoding="utf-8") as written:
            written.write(text)
            # Else a power cut could leave an empty file under the backup's name.
            written.flush()
            os.fsync(written.fileno())
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


@click.command("import")
@click.argument("file", metavar="FILE|-")
@data_dir_option
def import_saves(file: str, data_dir: Path | None) -> None:
    """Add an export's games and settings to the saves.

    Importing twice adds nothing, and a bad file changes nothing.
    """
    from josephine.app.saves.backups import restoring

    refusal = f"nothing was imported from {file}"
    try:
        with click.open_file(file, "rb") as content:
            work = restoring(data_folder(data_dir), cast(BinaryIO, content), report_trouble)
            counts = _run(work, "Importing")
    except (ExportFileError, StoreError) as error:
        raise click.ClickException(f"{refusal}: {error}") from error
    except OSError as error:
        raise click.ClickException(f"cannot read the file {file}: {error.strerror}") from error
    except MemoryError:
        counts = None
    # Only now is the memory free again that the traceback held.
    if counts is None:
        raise click.ClickException(f"{refusal}: {_NO_MEMORY}")
    click.echo(
        "Games added: {added:,}. Updated: {updated:,}. Already here: {known:,}.".format_map(counts)
    )
    if corrected := counts.get("corrected"):
        click.echo(
            f"Games corrected: {corrected:,}. Their cards or moves did not match the win,"
            " deal number or date that they claimed."
        )


def _run(work: Work[_T], title: str) -> _T:
    """Finish the work, with a progress bar if standard error is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    progress = Progress(console=console, transient=True, disable=not console.is_terminal)
    with progress, closing(work):
        bar = progress.add_task(title, total=1)
        while True:
            try:
                progress.update(bar, completed=next(work))
            except StopIteration as end:
                return cast(_T, end.value)
