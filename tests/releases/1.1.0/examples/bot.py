#!/usr/bin/env python3
"""Plays Hunch's guesser over HTTP, as a chat bot would. Usage: bot.py [SERVER [PLAYER]]

For a shared server, set HUNCH_PLAY_KEY to what `hunch token --play` prints. Lessons and limits
then follow PLAYER, for which a chat bot would send the id of the person that it is talking to.
"""

import json
import os
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SERVER = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8020"
PLAYER = sys.argv[2] if len(sys.argv) > 2 else "bot"
PLAY_KEY = os.environ.get("HUNCH_PLAY_KEY")
ANSWERS = {"y": "yes", "n": "no", "d": "unknown", "p": "probably", "pn": "probably_not"}

Json = dict[str, Any]


def post(path: str, body: Json) -> Json:
    headers = {"Content-Type": "application/json"}
    if PLAY_KEY:
        headers["Authorization"] = f"Bearer {PLAY_KEY}"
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


def farewell(view: Json) -> str:
    if view["state"] == "won":
        return "I got it!"
    if view.get("pending"):
        return "Thank you, I will remember that once the owner has approved it."
    return "Thank you, I will remember that." if view["learning"] else "Thank you for playing."


def main() -> None:
    try:
        view = post("games", {"game": "guess", "player": PLAYER})
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["detail"])
    while view["state"] not in ("won", "taught"):
        # With the revision, sending a move again after a time-out cannot count it twice.
        move = {**next_move(view), "revision": view["revision"]}
        try:
            view = post(f"games/{view['id']}/moves", move)
        except HTTPError as refusal:
            print(json.load(refusal)["detail"])
    print(farewell(view))


if __name__ == "__main__":
    main()
