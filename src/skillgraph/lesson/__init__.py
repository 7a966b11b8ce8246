"""What the notebooks call: start a lesson, show messages, draw graphs, check exercises."""

from skillgraph.lesson.agent_file import agent_so_far, keep
from skillgraph.lesson.display import show
from skillgraph.lesson.drawing import draw
from skillgraph.lesson.exercises import check, expect
from skillgraph.lesson.opening import start

__all__ = ["agent_so_far", "check", "draw", "expect", "keep", "show", "start"]
