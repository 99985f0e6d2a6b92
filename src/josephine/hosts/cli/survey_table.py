"""A survey's result in the terminal."""

from rich import box
from rich.table import Table

from josephine.hosts.cli.display import console
from josephine.survey.survey import Tally, percent_range


def show(title: str, share: str, tallies: dict[str, Tally]) -> None:
    any_unknown = any(tally.unknown for tally in tallies.values())
    table = Table(
        "Variant",
        title=title,
        title_style="bold",
        box=box.SIMPLE_HEAD,
        caption="95% Wilson bounds"
        + (", wide enough for the unknown deals" if any_unknown else ""),
    )
    for name, colour in (("Won", "green"), ("Lost", "red"), ("Unknown", "yellow")):
        table.add_column(name, justify="right", style=colour)
    table.add_column(f"Share {share}", justify="right", style="bold")
    for variant, tally in tallies.items():
        counts = (f"{count:,}" for count in (tally.won, tally.lost, tally.unknown))
        table.add_row(variant, *counts, percent_range(tally.bounds))
    console().print(table)
