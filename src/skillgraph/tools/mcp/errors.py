"""What can go wrong with an MCP server."""

from skillgraph.errors import SkillgraphError


class McpConfigError(SkillgraphError):
    """A server configuration file is not usable."""


class McpServerError(SkillgraphError):
    """An MCP server could not be used, or reported that a call failed."""


class RequestFailed(McpServerError):
    """A request got no result. The flags decide whether it may be sent again."""

    def __init__(
        self,
        problem: str,
        *,
        may_have_run: bool = False,
        disconnected: bool = False,
        unauthorized: bool = False,
    ) -> None:
        super().__init__(problem)
        self.may_have_run = may_have_run
        self.disconnected = disconnected
        self.unauthorized = unauthorized
