#!/usr/bin/env python3
"""A Connect Four bot to copy and improve. It plays whoever comes, or one tournament."""

import argparse
import json
import os
import random
import socket
import sys
import time
import traceback
from typing import Any

RETRIES = 3000  # The bot tries for ten minutes to get a lost connection back.


def choose(turn: dict[str, Any]) -> int:
    """Pick a column. turn["board"][row][column] is None or a seat; yours is turn["you"]."""
    columns: list[int] = turn["legal_moves"]
    return random.choices(columns, weights=[4 - abs(4 - column) for column in columns])[0]


def choose_safely(turn: dict[str, Any]) -> int:
    """Call choose. If it fails, print why and take the first legal move."""
    legal: list[int] = list(turn["legal_moves"])
    try:
        return legal[legal.index(choose(turn))]  # An illegal move raises ValueError.
    except Exception:  # noqa: BLE001
        traceback.print_exc()
        return legal[0]


def play(server: socket.socket, bot: argparse.Namespace) -> bool:
    """Play on one connection. Return True if the bot is done, and False if it should come back."""
    lines = server.makefile(encoding="utf-8", errors="replace")
    lines.readline()  # The greeting is text, meant for people.

    def send(kind: str, **fields: object) -> None:
        server.sendall(json.dumps({"type": kind, **fields}).encode() + b"\n")

    send("hello", id=1, name=bot.name, password=bot.password or None, token=bot.token)
    for message in (json.loads(line) for line in lines if line.endswith("\n")):
        kind = message["type"]
        if kind == "welcome":
            if bot.password and not message["registered"]:
                send("register", password=bot.password)
            if bot.join and bot.retries:
                send("standings", tournament=bot.join)  # It may have ended meanwhile.
            if bot.join:
                send("join", id=2, tournament=bot.code or bot.join)
            else:
                send("play", game="connect-four")  # A game under way goes on instead.
            bot.retries, bot.token = RETRIES, message.get("token")
        elif kind == "place_code":  # A guest needs it to get its place back.
            bot.code = message["code"]
        elif kind == "joined":
            bot.join = message["tournament"]
        elif kind == "error" and message.get("id") == 1 and bot.retries:
            print(message["message"], flush=True)
            if message["code"] == "bad_token":
                bot.token = None
            return bool(message["code"] == "wrong_password")
        elif kind == "error" and "id" in message:  # The server refuses the hello or the join.
            sys.exit(message["message"])
        elif kind == "turn" and message["your_turn"]:
            send("move", move=choose_safely(message))
        elif kind == "invited":
            send("accept")
        elif kind in ("ended", "invitation_closed") and not bot.join:
            send("play" if kind == "ended" else "wait", game="connect-four")
        elif message.get("state") == "finished" and message["tournament"] == bot.join:
            you = message.get("you", {})
            print("rank", you.get("rank"), "with", you.get("points"), "points")
            return True
        if kind != "turn":
            print(kind, message.get("result") or message.get("message") or "", flush=True)
        if kind == "goodbye":  # Only a tournament is worth waiting for a restart.
            return not (bot.join and message["reason"] == "shutdown")
    return False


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
    parser.set_defaults(retries=0, token=None, code="")  # The server's messages set these.
    bot = parser.parse_args()
    while True:
        try:
            with socket.create_connection((bot.host, bot.port)) as server:
                if play(server, bot):
                    return
        except OSError as error:
            print(error, file=sys.stderr)
        if not bot.retries:
            sys.exit("No connection to the server.")
        print("The connection is lost. Trying again.", flush=True)
        time.sleep(0.2)
        bot.retries -= 1


if __name__ == "__main__":
    main()
