"""`python -m skillgraph.servers.mcdonalds [--transport http --port 8001]`"""

from skillgraph.servers.mcdonalds.server import ABOUT, build
from skillgraph.servers.running import serve

serve(build, f"A McDonald's MCP server. {ABOUT}", port=8001)
