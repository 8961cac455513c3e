"""Moves that arrive together are thought about on several threads, with the usual results."""

import http.client
import json
import random

from serving import GAMES, Serving
from support import PATIENCE

PLAYERS = 24


class Crowd(Serving):
    def setUp(self):
        super().setUp()
        self.owner = self.serve()
        self.lines = [http.client.HTTPConnection("127.0.0.1", self.owner.port, timeout=PATIENCE)
                      for _ in range(PLAYERS)]
        for line in self.lines:
            self.addCleanup(line.close)

    def move_together(self, views, moves):
        """Sends every move before it reads any reply. Gives the statuses and the bodies."""
        for line, view, move in zip(self.lines, views, moves):
            line.request("POST", f"{GAMES}/{view['id']}/moves", json.dumps(move))
        replies = [line.getresponse() for line in self.lines[:len(moves)]]
        return [reply.status for reply in replies], [json.load(reply) for reply in replies]

    def test_each_plays_the_game_that_they_would_alone(self):
        dice = random.Random(1)
        alone, views, others = ([self.owner.create(seed=seed, learn=False)
                                 for seed in range(PLAYERS)] for _ in range(3))
        for _ in range(8):
            moves = [{"move": "answer", "answer": dice.choice(("yes", "no"))}
                     if view["state"] == "question" else {"move": "undo"} for view in views]
            alone = [self.owner.move(view, **move) for view, move in zip(alone, moves)]
            # The first moves that come together tell the server that it is crowded.
            others = self.move_together(others, [{"move": "new"}] * PLAYERS)[1]
            views = self.move_together(views, moves)[1]
            self.assertEqual([{**view, "id": ""} for view in views],
                             [{**view, "id": ""} for view in alone])

    def test_of_many_answers_to_one_revision_only_one_counts(self):
        views = [self.owner.create(deck="faces") for _ in range(4)]
        for _ in range(3):
            copies = views * (PLAYERS // len(views))
            statuses, _ = self.move_together(copies, [
                {"move": "answer", "answer": "unknown", "revision": view["revision"]}
                for view in copies])
            self.assertEqual(sorted(statuses), [200] * len(views) + [409] * (PLAYERS - len(views)))
            views = [self.owner.reload(view) for view in views]
        self.assertEqual([len(view["answers"]) for view in views], [3] * len(views))

    def test_what_a_crowd_teaches_is_all_kept(self):
        views = [self.owner.create(deck="faces") for _ in range(PLAYERS)]
        unsure = [{"move": "answer", "answer": "unknown"}] * PLAYERS
        names = [f"Zorb {letter}" for letter in "abcdefghijklmnopqrstuvwx"]
        for moves in (unsure, unsure, [{"move": "reveal", "name": name} for name in names], unsure):
            statuses, views = self.move_together(views, moves)
            self.assertEqual(statuses, [200] * PLAYERS)
        exported = json.loads(self.hunch("deck", "export", "faces", "--format", "json").stdout)
        self.assertEqual(sorted(each["answers"][0]["name"] for each in exported["lessons"]), names)
        self.assertIn("No faults", self.hunch("db", "check").stdout)
