"""Options and steps that several commands share."""

import math
import os
import re
from concurrent.futures import wait
from pathlib import Path
from urllib.parse import urlsplit

import click
from platformdirs import user_data_path

from josephine.hosts.cli.windows import folder_with_saves
from josephine.rules.deal import deal_number
from josephine.rules.errors import DealNumberError
from josephine.rules.variants import VARIANTS
from josephine.solver.backends import native
from josephine.solver.backends.interface import SolverUnavailableError

VARIANT = click.Choice(list(VARIANTS), case_sensitive=False)
VARIANT_HELP = f"One of {', '.join(VARIANTS)}."
MOST_DEALS = 10_000_000

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead.")
data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="D",
    help="The folder for saved games. By default, your user's data folder.",
)


class Seconds(click.ParamType[float]):
    name = "seconds"

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        try:
            seconds = float(value)
        except ValueError:
            seconds = math.nan
        if not 0 < seconds < math.inf:
            self.fail(f"{value} is not a number of seconds above 0", param, ctx)
        return seconds


class DealRange(click.ParamType[range]):
    name = "first-last"

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> range:
        ends = re.split(r"-|\N{EN DASH}|\.\.", value, maxsplit=1)
        try:
            first, last = deal_number(ends[0]), deal_number(ends[-1])
        except DealNumberError as error:
            self.fail(f"write a range like 1-1000: {error}", param, ctx)
        if first > last:
            self.fail(f"{value} runs backwards: write {last}-{first}", param, ctx)
        if last - first >= MOST_DEALS:
            self.fail(f"a range holds at most {MOST_DEALS:,} deals", param, ctx)
        return range(first, last + 1)


def data_folder(given: Path | None) -> Path:
    """Return the folder for saves. --data-dir may come before a command's name, or after it."""
    given = given or click.get_current_context().find_root().params.get("data_dir")
    if not given:
        return folder_with_saves(user_data_path("josephine", appauthor=False))
    # Unlike Path.expanduser, this leaves an unknown ~name as it is.
    return Path(os.path.expanduser(given))  # noqa: PTH111


def read_file(name: str, most_bytes: int) -> bytes:
    """Read a file, stopping one byte past the limit so that the caller can refuse it."""
    try:
        with click.open_file(name, "rb") as file:
            content: bytes = file.read(most_bytes + 1)
    except OSError as error:
        raise click.ClickException(f"cannot read the file {name}: {error.strerror}") from error
    return content


def load_solver() -> None:
    """Wait for the solver to load, and say so if it has to be compiled."""
    kernel = native.warm_up()
    while not (kernel.done() or native.compiling.is_set()):
        wait([kernel], 0.02)
    if not kernel.done():
        click.echo("Compiling the solver. This happens once, in about 20 seconds ...", err=True)
    try:
        native.wait_for_kernel()
    except SolverUnavailableError as error:
        raise click.ClickException(str(error)) from error


def site_address(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    """Check --site and return it as the start of a link. Refuse parts that could hold a secret."""
    if text is None:
        return None
    try:
        parts = urlsplit(text)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_web = False
    if not is_web or " " in text or not text.isprintable():
        raise click.BadParameter("it must be a web address, such as https://example.org/josephine/")
    if "?" in text or "#" in text or "@" in parts.netloc:
        raise click.BadParameter("give the site's address alone, with no ?, # or password")
    return text if text.endswith(("/", ".html")) else f"{text}/"
