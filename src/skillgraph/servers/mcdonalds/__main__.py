"""`python -m skillgraph.servers.mcdonalds [--transport http --port 8001]`"""

import argparse

from skillgraph.servers.mcdonalds.server import ABOUT, build

parser = argparse.ArgumentParser(description=f"A McDonald's MCP server. {ABOUT}")
parser.add_argument("--transport", choices=("stdio", "http"), default="stdio")
parser.add_argument("--port", type=int, default=8001, help="for http: 127.0.0.1:PORT/mcp")
options = parser.parse_args()
if options.transport == "stdio":
    build().run(show_banner=False)
else:
    build().run("http", host="127.0.0.1", port=options.port, show_banner=False)
