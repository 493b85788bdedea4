"""What an exercise is: a right answer, some well-known wrong ones, and hints."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Mistake:
    """A wrong answer that many learners give, and what to tell them."""

    name: str
    answer: Any  # a value, or a function that makes the mistake
    advice: str


@dataclass(frozen=True)
class Exercise:
    """With `probes`, the answer is a function and each probe is a tuple of arguments for it.

    Probes run from the smallest up, since the first one that fails is shown to the learner.
    """

    name: str
    answer: Any
    hints: Sequence[str]
    mistakes: Sequence[Mistake] = ()
    probes: Sequence[tuple[Any, ...]] = ()
    tolerance: float = 6e-4  # room for rounding to three decimals


def failing_if(test: Callable[..., bool], right: Callable[..., Any]) -> Callable[..., Any]:
    """A function that is right, but for raising an error on some inputs."""

    def function(*arguments: Any) -> Any:
        if test(*arguments):
            raise ValueError
        return right(*arguments)

    return function
