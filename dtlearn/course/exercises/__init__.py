"""Every exercise, by name. There is one module for each lesson."""

from . import c45, clusters, entropy, id3, lines, means, missing, numeric, projects, pruning, start

LESSONS = (start, entropy, id3, pruning, missing, numeric, c45, means, lines, clusters, projects)
EXERCISES = {exercise.name: exercise for lesson in LESSONS for exercise in lesson.EXERCISES}
