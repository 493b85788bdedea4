"""What a check tells the learner."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from ..draw.theme import styled


@dataclass(frozen=True)
class Feedback:
    """In a notebook it offers its hints one at a time."""

    passed: bool
    message: str
    mistake: str | None = None
    tried: bool = True
    hints: Sequence[str] = ()
    solution: str = ""  # the exercise's name, if dt.solution has it
    evidence: str = ""  # HTML

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        if self.passed:
            kind, sign = "right", "✓"
        elif self.tried:
            kind, sign = "wrong", "✗"
        else:
            kind, sign = "new", "○"
        offers = [(f"Hint {i}", hint) for i, hint in enumerate(self.hints, 1)]
        if self.solution:
            how = f'Add a cell (+ in the toolbar), and run dt.solution("{self.solution}").'
            offers.append(("Solution", how))
        more = "".join(f"<details><summary>{a}</summary>{escape(b)}</details>" for a, b in offers)
        verdict = f"<p>{sign} {escape(self.message)}</p>"
        return styled(f'<div class="dt-feedback dt-is-{kind}">{verdict}{more}</div>{self.evidence}')
