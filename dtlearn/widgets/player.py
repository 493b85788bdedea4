"""The picture in every widget. Python makes all its frames, and the browser only switches them.

So the player's own controls work while the kernel is busy. Controls that need Python are
stock ipywidgets, placed above the player by `Widget`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any, ClassVar
from weakref import WeakSet

import anywidget
import traitlets

from ..draw.svg import size_of
from ..draw.theme import CSS

STATIC = Path(__file__).parent / "static"


def joined(pattern: str) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(STATIC.glob(pattern)))


def script() -> str:
    return joined("*.js")


def styles() -> str:
    return CSS + joined("*.css")


@dataclass(frozen=True)
class Choice:
    """One answer to a quiz question, and the reply to it."""

    label: str
    right: bool
    reply: str
    note: str = ""  # under the label


@dataclass
class Frame:
    """What is shown at one position of the player. Pictures and panels are SVG or HTML."""

    caption: str = ""
    picture: str = ""
    name: str = ""  # on the slider or the tab
    above: Sequence[str] = ()
    panel: Sequence[str] = ()
    details: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the panel of a clicked box
    current: str = ""  # the key of the box being worked on
    lit: Sequence[str] = ()  # if any boxes are lit, the others fade
    question: str = ""
    choices: Sequence[Choice] = ()
    x: float | None = None  # if set, dragging across the picture to here shows this frame


@dataclass
class Scene:
    """Some frames, and how a learner moves among them."""

    frames: Sequence[Frame]
    control: str = ""  # "steps", "slider", "tabs" or none
    control_name: str = ""
    legend: str = ""
    layout: str = ""  # the panel is "beside", "below" or "over" a tree; by default, where it fits
    hides: bool = False  # does a quiz hide the results of the frames that have not been seen?
    pointing: bool = False  # are drags and clicks in the picture sent back as a `gesture`?
    marks: Sequence[int] = ()  # the frames that are named under the slider
    # For a growing tree: the frames in which each box appears, is opened and is decided.
    schedule: Mapping[str, Sequence[int]] = field(default_factory=dict)

    def packed(self) -> dict[str, Any]:
        """The scene as JSON, in which each piece of markup is sent once and named by number."""
        parts: dict[str, int] = {}

        def numbers(markups: Sequence[str]) -> list[int]:
            return [parts.setdefault(markup, len(parts)) for markup in markups if markup]

        frames = [
            vars(frame)
            | {
                "picture": numbers([frame.picture]),
                "above": numbers(frame.above),
                "panel": numbers(frame.panel),
                "details": {key: numbers(panel) for key, panel in frame.details.items()},
                "choices": [vars(choice) for choice in frame.choices],
            }
            for frame in self.frames
        ]
        sizes = [size_of(frame.picture) for frame in self.frames if frame.picture] or [(0, 0)]
        size = [max(lengths) for lengths in zip(*sizes)]
        return vars(self) | {
            "frames": frames,
            "parts": list(parts),
            "size": size,
            "marks": list(self.marks),
        }


def numbered(frames: Sequence[Frame]) -> Sequence[Frame]:
    """The frames, named "1 of 5" and so on."""
    for number, frame in enumerate(frames, 1):
        frame.name = f"{number} of {len(frames)}"
    return frames


def legend(target: str, classes: Sequence[str]) -> str:
    """The colour of each class, in the order in which a node gives its counts."""
    chips = [f'<i class="dt-chip dt-c{i}"></i>{escape(name)}' for i, name in enumerate(classes)]
    return f"{escape(target)}: " + " | ".join(chips) if len(classes) <= 6 else ""


class Player(anywidget.AnyWidget):
    _esm, _css = script(), styles()
    everywhere: ClassVar[WeakSet["Player"]] = WeakSet()
    presents: ClassVar[bool] = False

    scene = traitlets.Dict().tag(sync=True)
    index = traitlets.Int(0).tag(sync=True)  # the frame that is showing
    selected = traitlets.Unicode("").tag(sync=True)  # the key of the box that was clicked
    gesture = traitlets.Dict().tag(sync=True)  # the handle dragged, or None, and its x and y
    quiz = traitlets.Bool(False).tag(sync=True)
    presenting = traitlets.Bool(False).tag(sync=True)

    def __init__(self) -> None:
        super().__init__(presenting=self.presents)
        self.everywhere.add(self)

    def play(self, scene: Scene, **state: Any) -> None:
        """Change the scene and any other state in one message, so that no frame is half made."""
        with self.hold_sync():
            self.scene = scene.packed()
            for name, value in state.items():
                setattr(self, name, value)


def present(on: bool = True) -> None:
    """Switch every widget, made or yet to be made, to the size for a lecture hall, or back."""
    Player.presents = on
    for player in Player.everywhere:
        player.presenting = on
