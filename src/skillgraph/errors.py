"""The root of the errors that are written for users."""


class SkillgraphError(Exception):
    """Something the user can mend. The message names the cause and the fix."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this instead of forty frames of library code.
        return [f"{type(self).__name__}: {self}"]
