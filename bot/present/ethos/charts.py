"""Shares over time, as a picture. Draw it off the event loop."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from itertools import cycle, islice
from threading import Lock
from typing import NamedTuple

from bot.cards import File
from bot.cards.text import shortened
from bot.locales import tr

MOST_LINES = 8

# Okabe and Ito's colours, which colour-blind readers can tell apart. Each has its own dash too.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000", "#777777")
_DASHES = ("-", "--", "-.", ":")

# Matplotlib shares its fonts between figures.
_easel = Lock()


class Line(NamedTuple):
    """Shares from 0 to 1, with an optional band around them."""

    shares: Sequence[float]
    low: Sequence[float] = ()
    high: Sequence[float] = ()


def share_chart(title: str, weeks: Sequence[int], lines: Mapping[str, Line]) -> File:
    """Only the first `MOST_LINES` lines are drawn."""
    shown = dict(islice(lines.items(), MOST_LINES))
    with _easel:
        png = _draw(title, weeks, shown)
    trends = "; ".join(
        tr(
            "{name} {first} to {last}",
            name=name,
            first=f"{line.shares[0]:.0%}",
            last=f"{line.shares[-1]:.0%}",
        )
        for name, line in shown.items()
    )
    return File(
        "chart.png",
        png,
        tr(
            "{title}, from Week {first} to Week {last}: {trends}.",
            title=title,
            first=weeks[0],
            last=weeks[-1],
            trends=trends,
        ),
    )


def _draw(title: str, weeks: Sequence[int], lines: Mapping[str, Line]) -> bytes:
    # Matplotlib is slow to import, and most runs draw no chart.
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    figure = Figure((7, 5.2 + len(lines) * 0.15), 130, layout="constrained")
    axes = figure.subplots()
    dot = "o" if len(weeks) < 8 else ""
    handles = []
    for line, colour, dash in zip(lines.values(), _COLOURS, cycle(_DASHES)):
        handles += axes.plot(weeks, line.shares, dash, color=colour, linewidth=2.6, marker=dot)
        if line.low:
            axes.fill_between(weeks, line.low, line.high, color=colour, alpha=0.13, linewidth=0)

    axes.set_title(shortened(title, 44), loc="left", fontsize=17, weight="bold", parse_math=False)
    axes.set_xlabel(tr("Week"), fontsize=14)
    axes.set_ylim(bottom=0)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.tick_params(labelsize=14)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.3)

    names = [f" {shortened(name, 24)}" for name in lines]
    legend = figure.legend(
        handles, names, loc="outside lower center", ncols=2, fontsize=13, frameon=False
    )
    for text in legend.get_texts():
        text.set_parse_math(False)
    png = BytesIO()
    figure.savefig(png, format="png")
    return png.getvalue()
