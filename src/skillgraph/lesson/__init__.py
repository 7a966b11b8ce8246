"""What the notebooks call: start a lesson, show messages, draw graphs, check exercises."""

from skillgraph.lesson.drawing import draw
from skillgraph.lesson.exercises import check, expect
from skillgraph.lesson.opening import start
from skillgraph.lesson.transcript import show

__all__ = ["check", "draw", "expect", "show", "start"]
