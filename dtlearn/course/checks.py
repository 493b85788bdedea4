"""Checking a learner's answer by how it behaves, and naming the mistake if it is a known one."""

import copy
import math
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from numbers import Real
from typing import Any

import numpy as np

from ..arguments import check_choice
from ..datasets.columns import label
from ..draw.theme import styled
from .exercise import Exercise
from .exercises import EXERCISES


@dataclass(frozen=True)
class Feedback:
    """The result of a check. In a notebook it offers its hints one at a time."""

    name: str
    passed: bool
    message: str
    mistake: str | None = None
    tried: bool = True
    hints: Sequence[str] = ()

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        kind, sign = (
            ("right", "✓") if self.passed else ("wrong", "✗") if self.tried else ("new", "○")
        )
        offers = [(f"Hint {i}", hint) for i, hint in enumerate(self.hints, 1)]
        offers += [
            ("Solution", f'Add a cell (+ in the toolbar), and run dt.solution("{self.name}").')
        ] * bool(offers)
        more = "".join(f"<details><summary>{a}</summary>{escape(b)}</details>" for a, b in offers)
        verdict = f"<p>{sign} {escape(self.message)}</p>"
        return styled(f'<div class="dt-feedback dt-is-{kind}">{verdict}{more}</div>')


def check(name: str, answer: Any) -> Feedback:
    """Check the answer to an exercise, which is a value or a function.

    >>> check("instance_space", 36)
    Right.
    """
    check_choice("exercise", name, EXERCISES)
    exercise = EXERCISES[name]

    def wrong(message: str, mistake: str | None = None, tried: bool = True) -> Feedback:
        return Feedback(name, False, message, mistake, tried, exercise.hints)

    if exercise.probes and not (callable(answer) or is_blank(answer)):
        return wrong("Pass the function itself, with no brackets after its name.")
    got, right = behaviour(exercise, answer), behaviour(exercise, exercise.answer)
    if all(result is ... for result in got) or answer is None:
        return wrong(
            "Not tried yet. Replace the ... with your answer, then run the cell.", tried=False
        )
    if all(result is None for result in got):
        return wrong("Your function gives nothing back. End it with a return statement.")
    if same(got, right, exercise.tolerance):
        tests = f" It passes all {len(exercise.probes)} tests." * bool(exercise.probes)
        return Feedback(name, True, f"Right.{tests}")
    evidence = first_failure(exercise, got, right)
    for mistake in exercise.mistakes:
        if same(got, behaviour(exercise, mistake.answer), exercise.tolerance):
            return wrong(f"{mistake.advice} {evidence}".strip(), mistake.name)
    return wrong(f"Not right yet. {evidence or form_advice(answer, exercise.answer)}".strip())


def is_blank(answer: Any) -> bool:
    return answer is ... or answer is None


def behaviour(exercise: Exercise, answer: Any) -> list[Any]:
    """What a function does on each probe. A plain value stands for itself."""
    if not exercise.probes or is_blank(answer):
        return [answer]
    return [attempt(answer, probe) for probe in exercise.probes]


def attempt(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    """The function's result, or the error that it raised."""
    try:
        with np.errstate(all="ignore"):
            return function(*copy.deepcopy(arguments))
    except Exception as error:
        return error


def is_failure(result: Any) -> bool:
    if isinstance(result, tuple):
        return any(map(is_failure, result))
    return isinstance(result, Exception) or (isinstance(result, Real) and math.isnan(result))


def same(a: Any, b: Any, tolerance: float) -> bool:
    """Equal but for rounding, or the choice of list, tuple or array. All failures are alike."""
    a, b = (x.tolist() if isinstance(x, np.ndarray | np.generic) else x for x in (a, b))
    if is_failure(a) or is_failure(b):
        return is_failure(a) and is_failure(b)
    if isinstance(a, Real) and isinstance(b, Real):
        return math.isclose(a, b, abs_tol=tolerance)
    if isinstance(a, list | tuple) and isinstance(b, list | tuple):
        return len(a) == len(b) and all(same(x, y, tolerance) for x, y in zip(a, b))
    if isinstance(a, str) and isinstance(b, str):
        return a.strip().lower() == b.strip().lower()
    return type(a) is type(b) and bool(a == b)


def first_failure(exercise: Exercise, got: list[Any], right: list[Any]) -> str:
    """The smallest input that shows a function to be wrong."""
    for probe, result, expected in zip(exercise.probes, got, right):
        if not same(result, expected, exercise.tolerance):
            call = f"{exercise.name}({', '.join(map(repr, probe))})"
            return f"{call} should give {shown(expected)}, but yours {did(result)}."
    return ""


def did(result: Any) -> str:
    if isinstance(result, Exception):
        error = traceback.format_exception_only(result)[0].strip()
        is_xor = "bitwise_xor" in error or "for ^" in error
        return "uses ^, where Python's power is **" if is_xor else f"raises {error}"
    return "gives " + shown(result)


def shown(value: Any) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(shown, value))})"
    return (
        label(round(value, 4) + 0.0).replace("?", "NaN")
        if isinstance(value, float)
        else repr(value)
    )


def form_advice(answer: Any, right: Any) -> str:
    if isinstance(right, str):
        return "" if isinstance(answer, str) else "Give your answer as text, in quotes."
    if not isinstance(right, Real):
        return (
            "" if isinstance(answer, list | tuple | np.ndarray) else "Give your answer as a list."
        )
    if not isinstance(answer, Real):
        return "Give your answer as one number, without quotes."
    if 0 < right < 1 and abs(answer - 100 * right) < 0.6:
        return "That is a percentage: give a number from 0 to 1."
    return "You are close: keep three decimals." if abs(answer - right) < 0.01 else ""
