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


def start_game(first: Player, second: Player, second_name: str) -> None:
    second.say("wait for game", "waiting for request")
    first.say(f"start game: {second_name}", "waiting for player to accept")
    second.socket.sendall(b"y\r\n")


def play(first: Player, second: Player, columns: str) -> None:
    for player, column in zip([first, second] * len(columns), columns):
        player.hear("Make your move")
        player.say(column, "Move accepted.")
