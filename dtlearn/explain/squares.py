"""The normal equations, worked."""

from ..stats.squares import LeastSquares
from .document import Grid, Section, Text, Working
from .gain import joined
from .words import short

ROWS_SHOWN = 8


def squares_sections(fit: LeastSquares) -> list[Section]:
    X, y, names = fit.X, fit.y, [f"w{i}" for i in range(len(fit.names))]
    shown = zip(X[:ROWS_SHOWN], y, y - fit.residuals, fit.residuals)
    rows = [list(map(short, [*row, *rest])) for row, *rest in shown]
    rows += [["…"] * (len(names) + 3)] * (len(y) > ROWS_SHOWN)
    table = Grid([*fit.names, "y", "predicted", "residual"], rows)
    equations = [
        Text(
            joined([f"{short(a, 6)} {w}" for a, w in zip(row, names)], "+").replace("+ −", "− ")
            + f" = {short(b, 6)}"
        )
        for row, b in zip(X.T @ X, X.T @ y)
    ]
    answer = [
        f"{w} = weight of {name} = {short(value)}"
        for w, name, value in zip(names, fit.names, fit.weights)
    ]
    squares = joined([f"{short(abs(residual))}²" for residual in fit.residuals[:20]], "+")
    squares = squares if len(y) <= 20 else "Σ residual²"
    return [
        Section("The normal equations", equations),
        Section("Their solution", [Working([*answer, f"SSE = {squares} = {short(fit.sse)}"])]),
        Section("X, y and the fit", [table]),
    ]
