#!/usr/bin/env python3
"""Plays Hunch's guesser over HTTP, as a chat bot would. Usage: bot.py [SERVER]"""

import json
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SERVER = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8020"
ANSWERS = {"y": "yes", "n": "no", "d": "unknown", "p": "probably", "pn": "probably_not"}

Json = dict[str, Any]


def post(path: str, body: Json) -> Json:
    headers = {"Content-Type": "application/json"}
    with urlopen(Request(f"{SERVER}/api/v1/{path}", json.dumps(body).encode(), headers)) as reply:
        view: Json = json.load(reply)
        return view


def next_move(view: Json) -> Json:
    if "thing" not in view and (view["state"] == "stumped" or view.get("player_won")):
        return {"move": "reveal", "name": input("You win! What was it? ")}
    asked = f"Is it {view['guess']['text']}?" if "guess" in view else view["question"]["text"]
    reply = input(f"{asked} [{'/'.join(ANSWERS)}/undo] ").strip().lower()
    if reply == "undo":
        return {"move": "undo"}
    return {"move": "answer", "answer": ANSWERS.get(reply, reply)}


def main() -> None:
    view = post("games", {"game": "guess"})
    while view["state"] not in ("won", "taught"):
        # With the revision, sending a move again after a time-out cannot count it twice.
        move = {**next_move(view), "revision": view["revision"]}
        try:
            view = post(f"games/{view['id']}/moves", move)
        except HTTPError as refusal:
            print(json.load(refusal)["detail"])
    print("I got it!" if view["state"] == "won" else "Thank you, I will remember that.")


if __name__ == "__main__":
    main()
