"""What a skill says about the service at which each user needs an account."""

from dataclasses import dataclass, field
from typing import Literal

from skillgraph.errors import SkillgraphError


class AccountError(SkillgraphError):
    """An account could not be connected or used."""


class NotConnected(AccountError):
    """The user has no credential that the service accepts."""


class Unauthorized(AccountError):
    """The service answered 401, so it did not act on the request."""


@dataclass(frozen=True)
class Account:
    """`name` is the skill's. A credential is only ever sent to the `address` it was given for.

    The other fields are for OAuth. An MCP server is asked for those that are left empty.
    """

    name: str
    kind: Literal["key", "oauth"]
    address: str = field(repr=False)
    is_mcp: bool = False
    client_id: str = ""
    client_secret: str = field(default="", repr=False)
    scopes: str = ""
    authorize_url: str = ""
    token_url: str = ""
    revoke_url: str = ""
    token_auth_method: str = ""
