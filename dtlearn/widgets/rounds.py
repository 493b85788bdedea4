"""The frames of a k-means run, each with a question about the next half-step."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial.distance import cdist

from ..clustering import KMeans
from ..clustering.lloyd import nearest
from ..draw.chart import Chart
from ..draw.clusters import cluster_map, sse_curve
from ..explain.clusters import half_step, letter, movers, position, starting, step_blocks
from ..explain.document import Section
from ..explain.words import short
from .player import Choice, Frame, numbered

Question = tuple[str, list[Choice], int | None]  # and the point that it is about


def assign_question(run: KMeans, i: int) -> Question:
    """About a point that changes cluster if there is one, and otherwise the closest call."""
    centers = run.steps[i].centers
    distances = cdist(run.points, centers)
    margin = np.ptp(np.sort(distances)[:, :2], axis=1)
    moving = movers(run, i)
    if not i:
        margin[distances.min(axis=1) == 0] = np.inf  # too easy
    point = int(moving[margin[moving].argmax()] if i and len(moving) else margin.argmin())
    right = nearest(run.points[[point]], centers)[0]
    least = f"and another is {short(distances[point].min(), 3)}"
    choices = [
        Choice(
            letter(c),
            bool(ok),
            f"Right: it is {short(d, 3)} away."
            if ok
            else f"No: it is {short(d, 3)} away, {least}.",
        )
        for c, (ok, d) in enumerate(zip(right, distances[point]))
    ]
    return (
        f"Which centre will the ringed point, {position(run.points[point])}, join?",
        choices,
        point,
    )


def update_question(run: KMeans, i: int) -> Question:
    """About the centre that moves furthest."""
    old, step = run.steps[i - 1].centers, run.steps[i]
    c = int(((step.centers - old) ** 2).sum(axis=1).argmax())
    members = run.points[step.labels == c]
    replies = {
        position(run.points.mean(axis=0)): "No: that is the mean of all the points.",
        position(old[c]): "No: that is where it is now.",
    }
    if len(members):
        middle = (members.min(axis=0) + members.max(axis=0)) / 2
        replies[position(middle)] = "No: that is halfway between its extremes, not their mean."
    why = "the mean of its own points" if len(members) else "where an empty cluster stays"
    replies[right := position(step.centers[c])] = f"Right: that is {why}."
    choices = [Choice(place, place == right, reply) for place, reply in sorted(replies.items())]
    return f"Where will centre {letter(c)} go?", choices, None


def run_frames(run: KMeans, axes: Chart) -> Sequence[Frame]:
    """Frame 0 is the start, and frame i + 1 shows half-step i."""
    steps, frames = run.steps, []
    for i in range(-1, len(steps)):
        question: Question = "", [], None
        if i + 1 < len(steps):
            question = (assign_question if steps[i + 1].kind == "assign" else update_question)(
                run, i + 1
            )
        step, sses = steps[max(i, 0)], [each.sse for each in steps]
        labels, before = step.labels if i >= 0 else None, steps[max(i - 1, 0)].centers
        picture = cluster_map(axes, run.points, step.centers, labels, before, question[2])
        panel = [sse_curve("SSE, by step", range(2, len(steps) + 2), sses, i, 130, whole=False)]
        if i >= 0:
            panel.append(
                Section(
                    "Distances" if step.kind == "assign" else "Means", step_blocks(run, i)
                ).html()
            )
        caption = half_step(run, i) if i >= 0 else starting(run)
        frames.append(
            Frame(caption, picture, panel=panel, question=question[0], choices=question[1])
        )
    return numbered(frames)
