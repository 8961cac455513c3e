import json

from support import ProgramTest

AS_MOVE = {"yes": "yes", "no": "no", "probably": "probably", "probably not": "probably_not"}


def play(game, name, row):
    """Answers from a row until the game is decided."""
    while game.view["state"] in ("question", "guess") and not game.view.get("player_won"):
        if game.view["state"] == "guess":
            game.send("answer", answer="yes" if game.view["guess"]["name"] == name else "no")
        else:
            game.send("answer", answer=AS_MOVE.get(row[game.view["question"]["text"]], "unknown"))
    return game.view["state"] == "won"


def follow_up(game, row):
    asked = 0
    while game.view["state"] == "question":
        game.send("answer", answer=AS_MOVE.get(row[game.view["question"]["text"]], "unknown"))
        asked += 1
    return asked


class Playing(ProgramTest):
    def setUp(self):
        super().setUp()
        self.import_deck()
        self.rows = self.export()

    def start(self, *flags):
        return self.lines("play", "--deck", "pets", "--seed", 1, *flags)

    def test_a_win_is_learned_from_once(self):
        game = self.start()
        self.assertTrue(play(game, "cat", self.rows["cat"]))
        for move in ("change", "answer", "reveal"):
            self.assertIn("over", game.send(move, answer="yes", name="owl")["error"])
        self.assertEqual(self.lessons(), 1)
        self.assertEqual(self.export()["cat"]["Does it purr?"], "2 of 2")
        self.assertEqual(game.send("new")["turn"], 1)

    def test_a_new_thing_is_not_the_one_that_has_its_name_as_a_key(self):
        deck = {"format": "hunch-deck", "version": 1, "questions": [{"text": "Does it roar?"}],
                "things": [{"key": "cat", "name": "tiger", "cells": "yes"},
                           {"name": "cod", "cells": "no"}]}
        self.hunch("deck", "import", "-", "--name", "renamed", stdin=json.dumps(deck))
        game = self.lines("play", "--deck", "renamed")
        self.assertTrue(game.send("reveal", name="cat", exact=True)["new"])
        self.assertEqual(set(self.export("renamed")), {"tiger", "cod", "cat"})

    def test_undo_restores_each_view(self):
        game = self.start()
        self.assertIn("nothing to undo", game.send("undo")["error"])
        views = []
        while game.view["state"] != "stumped":
            views.append(game.view)
            game.send("answer", answer="no")
        self.assertTrue(game.view["player_won"])
        for view in reversed(views):
            self.assertEqual(game.send("undo"), view)

    def test_a_refused_move_changes_nothing(self):
        game, twin = self.start(), self.start()
        for line in ("nonsense", "[]", '{"move": "dance"}', '{"move": "answer", "answer": 1}',
                     '{"move": "reveal"}', '{"move": "reveal", "name": " "}',
                     '{"move": "reveal", "name": "a\\u001b[2J"}',
                     '{"move": "reveal", "name": "bat", "question": "Is it blind?"}',
                     '{"move": "reveal", "name": "%s"}' % ("x" * 100_000)):
            self.assertEqual(list(game.send_line(line)), ["error"], line)
        self.assertEqual(game.send("answer", answer="yes"), twin.send("answer", answer="yes"))
        self.assertEqual(self.lessons(), 0)

    def test_a_guess_takes_only_yes_or_no(self):
        game = self.start("--turns", 1)
        self.assertIn("yes or no", game.send("answer", answer="probably")["error"])
        self.assertNotIn("player_won", game.view)
        self.assertTrue(game.send("answer", answer="no")["player_won"])

    def test_unfinished_games_and_no_learn_teach_nothing(self):
        self.start().send("answer", answer="yes")
        game = self.start("--no-learn")
        self.assertTrue(play(game, "cat", self.rows["cat"]))
        game.send("new")
        self.assertEqual(game.send("reveal", name="bat")["state"], "taught")
        self.assertEqual(self.export(), self.rows)

    def test_a_question_tells_the_new_thing_from_the_wrong_guess(self):
        game = self.start()
        while game.view["state"] == "question":
            game.send("answer", answer=self.rows["cat"][game.view["question"]["text"]])
        game.send("answer", answer="no")
        game.send("reveal", name="a lion", question="Does it roar?", answer="yes")
        follow_up(game, self.rows["cat"])
        roars = {name: row["Does it roar?"] for name, row in self.export().items()}
        self.assertEqual((roars["lion"], roars["cat"], roars["owl"]), ("yes", "no", "?"))
        game.send("new")
        self.assertTrue(play(game, "lion", {**self.rows["cat"], "Does it roar?": "yes"}))

    def test_a_lesson_survives_a_kill_during_the_follow_ups(self):
        game = self.start()
        asked = game.send("reveal", name="bat")["question"]["text"]
        game.send("answer", answer="yes")
        game.process.kill()
        game.close()
        self.assertEqual(self.export()["bat"][asked], "yes")
        self.assertEqual(self.lessons(), 1)

    def test_undoing_a_reveal_takes_its_lesson_back(self):
        game = self.start()
        before = game.view
        game.send("reveal", name="btt")
        self.assertEqual(game.send("undo"), before)
        self.assertEqual(self.export(), self.rows)

    def test_a_known_thing_shows_disagreements_and_a_near_miss_is_new(self):
        game = self.start()
        asked = game.view["question"]["text"]
        wrong = "no" if self.rows["owl"][asked] == "yes" else "yes"
        game.send("answer", answer=wrong)
        view = game.send("reveal", name="The OWL")
        self.assertEqual((view["state"], view["new"]), ("taught", False))
        self.assertEqual(view["disagreements"], [
            {"turn": 1, "question": asked, "answer": wrong, "deck": self.rows["owl"][asked]}
        ])
        game.send("new")
        self.assertTrue(game.send("reveal", name="cowl")["new"])

    def test_two_processes_keep_their_lessons_and_see_each_other(self):
        games = [self.start(), self.start()]
        for number in range(15):
            for side, game in enumerate(games):
                game.process.stdin.write(
                    '{"move": "reveal", "name": "pet %d-%d"}\n{"move": "new"}\n' % (side, number)
                )
                game.process.stdin.flush()
        for game in games:
            self.assertFalse([line for _ in range(30)
                              if "error" in (line := game.process.stdout.readline())])
        games[0].send("new")
        self.assertFalse(games[0].send("reveal", name="pet 1-14")["new"])
        self.assertEqual(len(self.export()), len(self.rows) + 30)


class BuiltInDeck(ProgramTest):
    def test_every_thing_is_guessed_from_its_own_answers(self):
        rows = self.export("things")
        self.assertGreaterEqual(len(rows), 150)
        game = self.lines("play", "--no-learn", "--seed", 1)
        missed = [name for name, row in rows.items()
                  if game.send("new") and not play(game, name, row)]
        self.assertLessEqual(len(missed), len(rows) // 100, missed)

    def test_a_thing_taught_in_one_run_is_guessed_in_the_next(self):
        rows = self.export("things")
        zorilla = {q: "yes" if "yes" in (cell, rows["giraffe"][q]) else cell
                   for q, cell in rows["zebra"].items()}
        game = self.lines("play", "--seed", 1)
        self.assertFalse(play(game, "zorilla", zorilla))
        game.send("reveal", name="zorilla")
        self.assertEqual(follow_up(game, zorilla), 5)
        self.assertEqual((game.view["state"], game.close()), ("taught", 0))
        for seed in range(2, 7):
            again = self.lines("play", "--no-learn", "--seed", seed)
            self.assertTrue(play(again, "zorilla", zorilla))

    def test_a_seed_repeats_a_run(self):
        moves = ('{"move": "answer", "answer": "no"}\n' * 5 + '{"move": "new"}\n') * 5
        runs = [self.hunch("play", "--json", "--seed", seed, stdin=moves).stdout
                for seed in (5, 5, 6)]
        self.assertEqual(runs[0], runs[1])
        self.assertNotEqual(runs[0], runs[2])
