"""Every exercise, by name. There is one module for each lesson."""

from . import entropy, id3, pruning, start

EXERCISES = {
    exercise.name: exercise
    for lesson in (start, entropy, id3, pruning)
    for exercise in lesson.EXERCISES
}
