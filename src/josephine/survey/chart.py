"""A survey's result as a picture. matplotlib is optional, so it is imported late."""

from importlib.util import find_spec
from pathlib import Path

from josephine.survey.survey import Tally, percent_range

_FORMATS = (".png", ".svg", ".pdf")
_COLOURS = {"won": "#2f7d5b", "unknown": "#e3c77b", "lost": "#d9d4cb"}


class ChartError(Exception):
    """The chart cannot be drawn or written."""


class ChartPathError(ChartError):
    """No chart can be written under that name."""


def check_drawable(path: Path) -> None:
    """Raise ChartError now, rather than after a long survey, if `draw` is sure to fail."""
    if path.suffix.lower() not in _FORMATS:
        raise ChartPathError(f"the name must end in {', '.join(_FORMATS)}")
    if not path.parent.is_dir():
        raise ChartPathError(f"there is no folder {path.parent}")
    if find_spec("matplotlib") is None:
        raise ChartError(
            "a chart needs matplotlib: in the project's folder, run pip install '.[chart]'"
        )


def draw(path: Path, title: str, share: str, tallies: dict[str, Tally]) -> None:
    """Write a bar for each variant's tally, with its bounds."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    figure = Figure(figsize=(8, 1.3 + 0.42 * len(tallies)), dpi=120, layout="constrained")
    axes = figure.subplots()
    for row, tally in enumerate(tallies.values()):
        left = 0.0
        for part, colour in _COLOURS.items():
            width = getattr(tally, part) / tally.deals
            axes.barh(row, width, 0.66, left, color=colour, label=None if row else part)
            left += width
        label = None if row else f"share {share}, 95% bounds"
        axes.plot(tally.bounds, (row, row), "|-", color="#1d1d1b", label=label, clip_on=False)
        axes.text(1.02, row, percent_range(tally.bounds), va="center")
    axes.set_yticks(range(len(tallies)), list(tallies))
    axes.set(xlim=(0, 1), ylim=(len(tallies) - 0.5, -0.5))
    axes.set_title(title, loc="left", fontweight="bold")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[:].set_visible(False)
    axes.tick_params(left=False)
    figure.legend(loc="outside lower center", ncols=4, frameon=False)
    try:
        figure.savefig(path)
    except OSError as error:
        raise ChartError(f"cannot write {path}: {error.strerror}") from error
