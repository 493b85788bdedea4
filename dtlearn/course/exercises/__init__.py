"""Every exercise, by name. There is one module for each lesson, and two for the homework."""

from . import (
    c45,
    clusters,
    entropy,
    homework,
    id3,
    learners,
    lines,
    means,
    missing,
    numeric,
    projects,
    pruning,
    start,
)

LESSONS = (start, entropy, id3, pruning, missing, numeric, c45, means, lines, clusters, projects)
LESSON_EXERCISES = {each.name: each for lesson in LESSONS for each in lesson.EXERCISES}
EXERCISES = LESSON_EXERCISES | {each.name: each for each in homework.EXERCISES + learners.EXERCISES}
