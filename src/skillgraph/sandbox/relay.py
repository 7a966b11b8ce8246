"""Runs inside the sandbox, and passes its connections to the proxy outside, over a Unix socket.

HTTP clients want their proxy on a TCP port, and the sandbox has a network of its own.
"""

import os
import socket
import sys
import threading
from contextlib import suppress


def join(one: socket.socket, other: socket.socket) -> None:
    """Pass bytes both ways, until both sides have finished."""
    back = threading.Thread(target=_copy, args=(other, one), daemon=True)
    back.start()
    _copy(one, other)
    back.join()


def _copy(source: socket.socket, target: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(65_536):
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_WR)


def _serve(client: socket.socket, proxy_path: str) -> None:
    with client, socket.socket(socket.AF_UNIX) as proxy:
        proxy.connect(proxy_path)
        join(client, proxy)


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", int(sys.argv[1])))
    if os.fork() == 0:  # The parent returns once the port is open, and the command starts.
        while True:
            threading.Thread(target=_serve, args=(listener.accept()[0], sys.argv[2])).start()
