#!/usr/bin/env python3
"""A Connect Four bot to copy and improve. It plays whoever comes, or one tournament."""

import argparse
import json
import os
import random
import socket
import sys
from typing import Any


def choose(turn: dict[str, Any]) -> int:
    """Pick a column. turn["board"][row][column] is None or a seat; yours is turn["you"]."""
    columns: list[int] = turn["legal_moves"]
    return random.choices(columns, weights=[4 - abs(4 - column) for column in columns])[0]


def play(server: socket.socket, name: str, password: str, tournament: str) -> None:
    lines = server.makefile(encoding="utf-8", errors="replace")
    lines.readline()  # The greeting is text, meant for people.

    def send(kind: str, **fields: object) -> None:
        server.sendall(json.dumps({"type": kind, **fields}).encode() + b"\n")

    send("hello", name=name, password=password or None)
    is_in = False
    for message in map(json.loads, lines):
        kind = message["type"]
        if kind == "welcome":
            if password and not message["registered"]:
                send("register", password=password)
            if tournament:
                send("join", tournament=tournament)
            else:
                send("play", game="connect-four")
                is_in = True
        elif kind == "joined":
            is_in, tournament = True, message["tournament"]
        elif kind == "error" and not is_in:
            sys.exit(message["message"])
        elif kind == "turn" and message["your_turn"]:
            send("move", move=choose(message))
        elif kind == "invited":
            send("accept")
        elif kind in ("ended", "invitation_closed") and not tournament:
            send("play" if kind == "ended" else "wait", game="connect-four")
        elif message.get("tournament") == tournament and message.get("state") == "finished":
            return print("rank", message["you"]["rank"], "with", message["you"]["points"], "points")
        if kind != "turn":
            print(kind, message.get("result") or message.get("message") or "", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--name", default="Bot")
    parser.add_argument("--host", default="localhost")
    parser.add_argument("--port", default=9999, type=int)
    parser.add_argument(
        "--password",
        default=os.environ.get("PARLOR_PASSWORD", ""),
        help="log in, or register the name if it is free (default: $PARLOR_PASSWORD)",
    )
    parser.add_argument("--join", default="", metavar="TOURNAMENT", help="play only this one")
    for flag in ("name", "host", "port"):  # These three can also be given in order, without flags.
        parser.add_argument(flag, nargs="?", default=argparse.SUPPRESS, help=argparse.SUPPRESS)
    options = parser.parse_args()
    try:
        with socket.create_connection((options.host, options.port)) as server:
            play(server, options.name, options.password, options.join)
    except OSError as error:
        sys.exit(f"No connection to the server: {error}")


if __name__ == "__main__":
    main()
