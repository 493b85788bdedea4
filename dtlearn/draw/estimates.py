"""The charts of pessimism, description length and missing values."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.stats import norm

from ..evaluation.length import Length
from ..explain.words import fixed, percent
from ..stats.bounds import upper_bound, z_for
from .chart import Chart, accuracy_ticks, extent, ticks, within
from .theme import PURPLE


def bound_curve(errors: int, rows: int, confidence: float) -> str:
    """The error rates that samples would show if the true rate were the pessimistic q."""
    f = errors / rows
    q = upper_bound(f, rows, z_for(confidence))
    spread = max(np.sqrt(q * (1 - q) / rows), 0.004)
    xs, below = np.linspace(-0.2, 1.2, 400), np.linspace(-0.2, f, 200)
    top = norm.pdf(0, 0, spread) * 1.25
    title = f"The error rate seen in {rows} rows, if the true rate is q"
    chart = Chart(title, (760, 240), (-0.2, 1.2), (0, top), left=12)
    chart.axes(ticks(0, 1, 10), {}, "error rate")
    chart.area(below, norm.pdf(below, q, spread), PURPLE)
    chart.line(xs, norm.pdf(xs, q, spread), width=2)
    chart.line((f, f), (0, top), PURPLE)
    chart.rule(q)
    chart.label(f, top * 0.9, f"seen: f = {fixed(f)}", "end", -7)
    chart.label(q, top * 0.9, f"assumed: q = {fixed(q)}", "start", 7)
    chart.label(f, top * 0.1, f"c = {percent(confidence)}", "end", -7)
    return chart.svg(
        f"A rate of {fixed(f)} or less would be seen {percent(confidence)} of the time."
    )


def length_curves(lengths: Sequence[Length], now: int) -> str:
    """Bits against the size of the tree."""
    sizes = [length.shape for length in lengths]
    curves = {
        part: [getattr(length, part) for length in lengths]
        for part in ("total", "tree", "mistakes")
    }
    span, height = (0, max(5, *sizes)), (0, max(1, *curves["total"]))
    chart = Chart("Bits, by the number of nodes", (800, 185), span, height, right=175)
    xs, ys = ticks(*span, 8 if span[1] > 8 else 5), ticks(*height, 5)
    chart.axes(within(xs, span), within(ys, height))
    named = {f"{part} {fixed(bits[now], 1)}": bits for part, bits in curves.items()}
    chart.curves(sizes, named, now)
    return chart.svg("Now " + ", ".join(named))


def hidden_curves(
    shares: Sequence[float], accuracy: Mapping[str, Sequence[float]], now: int
) -> str:
    """Each strategy's accuracy against the share of the values that is hidden."""
    ys = accuracy_ticks(accuracy.values())
    title = "Mean test accuracy, by the share of values hidden"
    chart = Chart(title, (800, 190), (shares[0], shares[-1]), extent(ys), right=185)
    chart.axes({share: percent(share) for share in shares}, ys)
    named = {f"{name} {percent(curve[now])}": curve for name, curve in accuracy.items()}
    chart.curves(shares, named, now)
    return chart.svg("Now " + ", ".join(named))
