"""What an exercise is: a right answer, some well-known wrong ones, and hints."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

Probe = tuple[Any, ...]  # the arguments of one call
Random = np.random.RandomState


@dataclass(frozen=True)
class Mistake:
    """A wrong answer that many learners give, and what to tell them."""

    name: str
    answer: Any  # in the same form as the exercise's own answer
    advice: str
    changes_input: bool = False  # does it also change its arguments?


@dataclass(frozen=True)
class Exercise:
    """A question whose answer is a value or, if it has `probes`, a function.

    answer: the value; or the function, or just a list of its result for each probe.
    probes: argument tuples, from the smallest up. The first that fails is shown to the learner.
    more: makes a random probe, so that remembering the others is not enough.
    ours: the names of the library's functions that would do the learner's work.
    trees: the results are trees, whose ties may be broken in any way. `answer` and the mistakes
        then take the learner's tree as `like=`, and break ties as it does.
    """

    name: str
    answer: Any
    hints: Sequence[str] = ()
    mistakes: Sequence[Mistake] = ()
    probes: Sequence[Probe] = ()
    tolerance: float = 6e-4  # room for rounding to three decimals
    more: Callable[[Random], Probe] | None = None
    ours: Sequence[str] = ()
    trees: bool = False


def failing_if(test: Callable[..., bool], right: Callable[..., Any]) -> Callable[..., Any]:
    """A function that is right, but for raising an error on some inputs."""

    def function(*arguments: Any) -> Any:
        if test(*arguments):
            raise ValueError
        return right(*arguments)

    return function


def some_counts(random: Random) -> list[int]:
    return random.randint(1, 30, random.randint(2, 5)).tolist()


def some_branches(random: Random) -> list[list[int]]:
    return random.randint(1, 15, random.randint(2, 5, 2)).tolist()


def some_numbers(random: Random, count: int) -> list[float]:
    return random.uniform(0, 20, count).round(3).tolist()


def some_words(random: Random) -> list[str]:
    """A shuffled list with one clear majority."""
    first, second = (f"v{n}" for n in random.permutation(1000)[:2])
    return random.permutation(
        [first] * random.randint(4, 7) + [second] * random.randint(4)
    ).tolist()
