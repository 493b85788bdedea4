"""Curves of impurity, and of a tree against alpha."""

from collections.abc import Sequence
from math import log, log2

import numpy as np
from scipy.stats import chi2

from ..evaluation import Cut
from ..explain.words import fixed, percent, probability
from ..stats import ChiSquare
from ..stats.counts import proportions
from ..stats.impurity import entropy_of, gini_of, misclassification_of
from .chart import LINES, Chart, Ticks, accuracy_ticks, extent, ticks, within
from .svg import text_width
from .theme import PURPLE

IMPURITIES = {"entropy": entropy_of, "Gini": gini_of, "misclassification": misclassification_of}
ALPHA_TICKS = (0.001, 0.01, 0.05, 1)


def impurity_curves(counts: np.ndarray, first_class: str) -> str:
    """Each impurity as the first class's share runs from 0 to 1 and the others keep their mix."""
    others = proportions(counts[1:] if counts[1:].any() else np.ones(len(counts) - 1))
    shares, share = np.linspace(0, 1, 121), proportions(counts)[0]
    mixes = np.column_stack([shares, np.outer(1 - shares, others)])
    most = log2(len(counts))
    chart = Chart("Impurity", (700, 290), (0, 1), (0, most * 1.06), right=215)
    ys = {y: f"{y:g}" for y in np.arange(0, most + 0.01, 0.25 if most < 2 else 1)}
    xs = {x: f"{x:.0%}" for x in np.linspace(0, 1, 5)}
    chart.axes(xs, ys, f"share of the rows that are {first_class}")
    chart.rule(share)
    key = []
    for (name, impurity), (ink, dashes) in zip(IMPURITIES.items(), LINES):
        chart.line(shares, impurity(mixes), ink, stroke_dasharray=dashes)
        chart.dot(share, impurity(counts).item(), ink, 7)
        key.append((f"{name} {fixed(impurity(counts).item())}", ink, dashes))
    chart.key(key)
    return chart.svg(", ".join(name for name, *_ in key))


def alpha_chart(title: str, alphas: Sequence[float], ys: Ticks, width: int, right: int) -> Chart:
    """Axes with alpha across, on a logarithmic scale."""
    chart = Chart(title, (width, 178), (log(alphas[0]), 0), extent(ys), right)
    chart.axes({log(alpha): f"{alpha:g}" for alpha in ALPHA_TICKS}, ys)
    return chart


def size_curve(alphas: Sequence[float], cuts: Sequence[Cut], now: int) -> str:
    sizes, xs = [cut.size for cut in cuts], list(map(log, alphas))
    chart = alpha_chart("Nodes, by alpha", alphas, ticks(0, max(3, *sizes), 3), 320, 16)
    chart.marked(xs, [sizes], now)
    return chart.svg(f"From {sizes[0]} to {sizes[-1]}; now {sizes[now]}.")


def accuracy_curves(
    alphas: Sequence[float], cuts: Sequence[Cut], now: int, mean: Sequence[float], held: str
) -> str:
    """`held` is what the rows that were held back are called."""
    curves = {
        held: [cut.test for cut in cuts if cut.test is not None],
        "training": [cut.training for cut in cuts],
        f"mean {held}": list(mean),
    }
    named = {f"{name} {percent(ys[now])}": ys for name, ys in curves.items() if ys}
    key = round(text_width(f"mean {held} 100.0%")) + 48
    chart = alpha_chart("Accuracy, by alpha", alphas, accuracy_ticks(named.values()), 500, key)
    chart.curves(list(map(log, alphas)), named, now)
    return chart.svg("Now " + ", ".join(named))


def tail(test: ChiSquare) -> str:
    """The chi-square curve, shaded beyond the statistic."""
    dof = max(test.dof, 1)
    usual = chi2.isf(0.001, dof)
    end = float(np.clip(test.statistic * 1.2, usual, 2 * usual))
    start = min(test.statistic, end)
    xs, beyond = np.linspace(end / 400, end, 90), np.linspace(max(start, end / 400), end, 50)
    top = min(chi2.pdf(xs, dof).max() * 1.08, 0.55)
    chart = Chart(f"χ² by chance alone, {test.dof} dof", (270, 170), (0, end), (0, top), left=12)
    chart.axes(within(ticks(0, end, 6), (0, end)), {})
    chart.area(beyond, chi2.pdf(beyond, dof).clip(max=top), PURPLE)
    chart.line(xs, chi2.pdf(xs, dof).clip(max=top), width=2)
    chart.line((start, start), (0, top), PURPLE, 2)
    anchor, dx = ("start", 7) if start < end / 2 else ("end", -7)
    far = " →" if test.statistic > end else ""
    chart.label(start, top * 0.85, f"χ² = {fixed(test.statistic, 2)}{far}", anchor, dx)
    chart.label(start, top * 0.68, f"p = {probability(test.p_value)}", anchor, dx)
    return chart.svg(f"The shaded tail has area {probability(test.p_value)}.")
