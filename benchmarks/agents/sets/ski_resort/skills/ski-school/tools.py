"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("lesson", "student", "instructor", "day", "time", "meet_at")
LESSONS = [
    ("L-41", "Oliver Nash", "Annika Solberg", "Saturday", "09:15", "Yeti Hut"),
    ("L-44", "Priya Raman", "Mateo Quiroga", "Saturday", "13:30", "Clock Tower"),
    ("L-47", "Ben Kowalski", "Chloe Dufresne", "Sunday", "10:45", "Gondola Plaza"),
    ("L-52", "Grace Adeyemi", "Annika Solberg", "Monday", "14:20", "Red Flag"),
]


@tool
def find_lessons(query: str = "") -> list[dict] | str:
    """Find this week's lessons by id, student, instructor or weekday."""
    words = query.lower().split()
    found = [row for row in LESSONS if all(word in " ".join(row[:4]).lower() for word in words)]
    return [dict(zip(FIELDS, row, strict=True)) for row in found] or f"No lesson matches {query}."


@tool
def cancel_lesson(lesson_id: str) -> str:
    """Cancel a lesson by its id."""
    row = next((row for row in LESSONS if row[0] == lesson_id.strip().upper()), None)
    if row is None:
        raise ValueError(f"There is no lesson {lesson_id}. Lesson ids look like L-40.")
    return f"Cancelled {row[0]}: {row[1]}, {row[3]} {row[4]}."
