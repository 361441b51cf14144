"""A browser's WebSocket, for the checks of a built server."""

import json
import socket
import ssl
import struct
from typing import Any

from player import PATIENCE_SECONDS


class Browser:
    def __init__(self, host: str, port: int, certificate: str | None = None) -> None:
        """With a certificate in PEM, it speaks TLS and trusts nothing else."""
        self.socket = socket.create_connection((host, port), PATIENCE_SECONDS)
        if certificate:
            context = ssl.create_default_context(cadata=certificate)
            self.socket = context.wrap_socket(self.socket, server_hostname=host)
        self.socket.sendall(
            f"GET /ws HTTP/1.1\r\nHost: {host}\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
            f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        self.input = self.socket.makefile("rb")
        while self.input.readline().strip():
            pass

    def ask(self, **request: object) -> dict[str, Any]:
        """Returns the direct reply. A request must be shorter than 126 bytes."""
        text = json.dumps({"id": 1, **request}).encode()
        # A mask of zeros leaves the text as it is.
        self.socket.sendall(struct.pack("BB4x", 0x81, 0x80 | len(text)) + text)
        while True:
            _, length = self.input.read(2)
            if length == 126:
                (length,) = struct.unpack(">H", self.input.read(2))
            message: dict[str, Any] = json.loads(self.input.read(length) or "{}")
            if "id" in message:
                return message
