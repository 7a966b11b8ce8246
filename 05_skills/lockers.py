"""Lesson 5.12's web service: a bike shop's lockers, as sample data, on this computer only."""

import socket
import threading

import uvicorn
from fastapi import FastAPI, HTTPException

HOLDERS = {"A1": "Ana Silva", "A2": "Bo Jensen", "B1": None}


def make_app() -> FastAPI:
    app, holders = FastAPI(title="Lockers"), dict(HOLDERS)

    @app.get("/lockers/{code}", operation_id="get_locker", summary="Who has a locker, such as B1.")
    def get_locker(code: str) -> str:
        if code not in holders:
            raise HTTPException(404, f"No such locker. There are: {', '.join(holders)}")
        return f"[sample data] {code} is held by {holders[code] or 'nobody'}"

    @app.delete("/lockers/{code}", operation_id="free_locker", summary="Make a locker free again.")
    def free_locker(code: str) -> str:
        get_locker(code)
        holders[code] = None
        return f"[sample data] {code} is now free"

    @app.get("/master-code", include_in_schema=False)
    def master_code() -> str:
        return "[sample data] The code that opens every locker is 0000"

    return app


def serve() -> str:
    """Start a fresh copy on a free port, until Python exits, and return its address."""
    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(make_app(), log_level="error"))
    threading.Thread(target=server.run, args=([listener],), daemon=True).start()
    return f"http://127.0.0.1:{listener.getsockname()[1]}"
