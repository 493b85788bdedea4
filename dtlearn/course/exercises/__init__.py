"""Every exercise, by name. There is one module for each lesson."""

from . import c45, entropy, id3, missing, numeric, pruning, start

EXERCISES = {
    exercise.name: exercise
    for lesson in (start, entropy, id3, pruning, missing, numeric, c45)
    for exercise in lesson.EXERCISES
}
