"""An HTTP API's operations as tools, from its OpenAPI file."""

from skillgraph.tools.openapi.document import OpenApiError
from skillgraph.tools.openapi.tools import api_account, api_tools

__all__ = ["OpenApiError", "api_account", "api_tools"]
