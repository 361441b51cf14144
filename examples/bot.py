#!/usr/bin/env python3
"""A Connect Four bot to copy and improve: python3 bot.py [NAME [HOST [PORT]]]"""

import json
import random
import socket
import sys
from typing import Any


def choose(turn: dict[str, Any]) -> int:
    """Pick a column. turn["board"][row][column] is None or a seat; yours is turn["you"]."""
    columns: list[int] = turn["legal_moves"]
    return random.choices(columns, weights=[4 - abs(4 - column) for column in columns])[0]


def main(name: str = "Bot", host: str = "localhost", port: str = "9999") -> None:
    with socket.create_connection((host, int(port))) as server:

        def send(kind: str, **fields: object) -> None:
            server.sendall(json.dumps({"type": kind, **fields}).encode() + b"\n")

        lines = server.makefile(encoding="utf-8", errors="replace")
        lines.readline()  # The greeting is text, meant for people.
        send("hello", name=name)
        if (reply := json.loads(lines.readline()))["type"] != "welcome":
            sys.exit(reply["message"])
        send("play", game="connect-four")
        for message in map(json.loads, lines):
            kind = message["type"]
            if kind == "turn" and message["your_turn"]:
                send("move", move=choose(message))
            elif kind == "invited":
                send("accept")
            elif kind in ("ended", "invitation_closed"):
                send("play" if kind == "ended" else "wait", game="connect-four")
            print(kind, message.get("result") or message.get("message") or "", flush=True)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:4])
    except OSError as error:
        sys.exit(f"No connection to the server: {error}")
