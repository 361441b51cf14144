"""A telnet player, for the checks of a built server."""

import contextlib
import socket
import sys

# An emulated machine hashes a password slowly.
PATIENCE_SECONDS: int = 120
PASSWORD: str = "open sesame"


class Player:
    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)
        self.lines = self.socket.makefile(errors="replace")

    def hear(self, expected: str) -> None:
        heard: list[str] = []
        with contextlib.suppress(TimeoutError):
            for line in self.lines:
                if expected in line:
                    return
                heard.append(line)
        sys.exit(f"expected {expected!r}, but heard:\n{''.join(heard)}")

    def say(self, line: str, answer: str) -> None:
        self.socket.sendall(f"{line}\r\n".encode())
        self.hear(answer)

    def register(self, name: str) -> None:
        self.say(name, "Welcome")
        self.say("register", "Choose a password:")
        self.say(PASSWORD, "Repeat the password:")
        self.say(PASSWORD, "Registered.")

    def log_in(self, name: str) -> None:
        self.say(name, "Password:")
        self.say(PASSWORD, "Welcome")
