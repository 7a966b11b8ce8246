"""A server with no SDK, and one thread. It offers the tools in argv[1], and echoes each call.

The arguments `give` or `give_json`, `block` and `ignore` make it return that, hang, or not reply.
`offer` replaces its tools, and `exit` ends it. Its instructions are the variable INSTRUCTIONS.
"""

import json
import os
import sys
import time

sys.stdout.buffer.write(b"D\xe9marrage\n")  # a banner that is neither JSON nor UTF-8
tools = json.loads(sys.argv[1])
for line in sys.stdin.buffer:
    request = json.loads(line)
    params, result = request.get("params", {}), {}
    arguments = params.get("arguments", {})
    if "id" not in request or "ignore" in arguments:
        continue
    if request["method"] == "initialize":
        about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "wire", "version": "1"}}
        result = {"protocolVersion": params["protocolVersion"], **about}
        result["instructions"] = os.environ.get("INSTRUCTIONS")
    elif request["method"] == "tools/list":
        result = {"tools": tools}
    elif request["method"] == "tools/call":
        if "exit" in arguments:
            sys.exit()
        if "offer" in arguments:
            tools = arguments["offer"]
            print(json.dumps({"jsonrpc": "2.0", "method": "notifications/tools/list_changed"}))
        time.sleep(arguments.get("block", 0))
        echo = json.dumps({"tool": params["name"], "arguments": arguments, "pid": os.getpid()})
        result = arguments.get("give", {"content": [{"type": "text", "text": echo}]})
        result = json.loads(arguments.get("give_json", "null")) or result
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
