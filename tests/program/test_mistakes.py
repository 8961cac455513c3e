"""A player makes only the moves that they meant, and is credited with only their own."""

import json

from serving import GAMES, Client, Serving


class Undoing(Serving):
    def setUp(self):
        super().setUp()
        self.import_deck()
        self.client = self.serve()

    def reach_a_guess(self):
        view = self.client.create(deck="pets")
        while view["state"] != "guess":
            view = self.client.move(view, "answer", answer="no")
        return view

    def assert_undo_gives(self, view):
        undone = self.client.move(view, "undo")
        # If the server has caught up meanwhile, this one reply's confidence counts the undone win.
        aside = {"revision": 0, "confidence": 0}
        self.assertEqual({**undone, **aside}, {**view, **aside})

    def test_a_mistaken_yes_takes_its_lesson_with_it(self):
        before, view = self.export(), self.reach_a_guess()
        self.assertTrue(self.client.move(view, "answer", answer="yes")["can_undo"])
        self.assertEqual(self.lessons(), 1)
        self.assert_undo_gives(view)
        self.assertEqual((self.lessons(), self.export()), (0, before))

    def test_undo_takes_back_a_change_and_no_answer(self):
        view = self.client.move(self.reach_a_guess(), "answer", answer="no")
        guessed = len(view["answers"])
        for turn in (1, guessed):
            changed = self.client.move(view, "change", turn=turn, answer="yes")
            self.assertEqual(changed["state"] == "won", turn == guessed)
            self.assert_undo_gives(view)
        self.assertEqual(self.lessons(), 0)

    def test_a_tree_forgets_an_undone_win_or_lesson(self):
        before = self.client.get("trees/animal/file")
        view = self.client.move(self.client.create("tree"), "answer", answer="no")
        self.client.move(view, "answer", answer="yes")
        self.assert_undo_gives(view)
        view = self.client.move(view, "answer", answer="no")
        self.client.move(view, "teach", name="pmua", question="Is it brown?", answer="yes")
        self.assert_undo_gives(view)
        self.assertEqual(self.client.get("trees/animal/file"), before)
        self.hunch("db", "check")

    def test_a_tree_says_when_it_knows_a_name(self):
        view = self.client.create("tree")
        for _ in range(2):
            view = self.client.move(view, "answer", answer="no")
        lesson = {"question": "Is it big?", "answer": "no"}
        self.assertIn("what I guessed",
                      self.client.move(view, "teach", 422, name="A Tiger", **lesson))
        known = {"name": "chicken", "question": "Does it have feathers?", "answer": "yes"}
        self.assertEqual(self.client.get(f"games/{view['id']}/names?typed=a+chicken"),
                         {"known_elsewhere": known})
        self.assertEqual(
            self.client.move(view, "teach", name="chicken", **lesson)["known_elsewhere"], known)

    def test_the_console_remarks_on_a_known_name_beside_its_transcript(self):
        for name, remark in (("tiger", "what I guessed"), ("chicken", "I know chicken already")):
            done = self.hunch("animal", "--no-learn", "--file", "none.txt",
                              stdin=f"n\nn\nn\n{name}\nIs it big?\ny\nn\n")
            self.assertIn(remark, done.stderr)
            self.assertNotIn(remark, done.stdout)

    def test_the_terminal_undoes_a_win(self):
        turns = len(self.reach_a_guess()["answers"])
        said = self.hunch("play", "--deck", "pets", "--seed", 1,
                          stdin="n\n" * turns + "y\nu\nq\n").stdout
        self.assertRegex(said, "(?s)I got it.*u to undo.*Is it a")
        self.assertEqual(self.lessons(), 0)

    def test_a_record_keeps_only_what_its_game_uses(self):
        junk = {name: "x" * 15_000 for name in ("junk", "key", "opponent")}
        view = self.client.create(deck="pets", **junk)
        self.client.move(view, "answer", answer="no", **junk)
        self.client.move(view, "change", turn=1, answer="yes", **junk)
        self.client.move(view, "undo", **junk)
        self.assertLess(int(self.sql("SELECT sum(length(record)) FROM game_piece")[0][0]), 3000)

    def test_a_request_with_the_same_key_takes_effect_once(self):
        def twice(path, body, status):
            return [self.client.request("POST", path, body, status, **{"Idempotency-Key": "1"})
                    for _ in range(2)]

        first, second = twice(GAMES, {"game": "tree"}, 201)
        self.assertEqual(first, second)
        twice("/api/v1/decks", {"name": "club"}, 201)
        edits = {"edits": [{"edit": "add_thing", "name": "kite"}]}
        self.assertEqual(len(twice("/api/v1/decks/club/edits", edits, 200)[1]["things"]), 1)


class Scores(Serving):
    def setUp(self):
        super().setUp()
        self.first = self.serve("--public")
        self.owner = self.holder(self.first)

    @staticmethod
    def score(client, **named):
        view = client.move(client.create("who", seed=1), "pick", **named)
        return client.move(view, "ask", question=1)

    def board(self):
        scores = self.owner.get("scores")["scores"]
        return sorted((each["player"], each["points"]) for each in scores)

    def test_strangers_share_no_total_whatever_their_names(self):
        for name in ("", "Ana"):
            for _ in range(2):
                view = self.score(Client(self, self.first.port), player=name)
                self.assertEqual(view["total_points"], view["points"])
        self.assertEqual([name for name, _ in self.board()], ["Ana", "Ana", "player", "player"])

    def test_a_name_is_a_label_that_can_be_changed_or_cleared(self):
        points = self.score(self.first, player="Ana")["points"]
        self.score(self.first, player="Anita")
        self.assertEqual(self.board(), [("Anita", 2 * points)])
        view = self.first.create("who", seed=1, player="Anita")
        self.assertIn("100 bytes", self.first.move(view, "pick", 422, player="明" * 40))
        self.first.move(view, "pick", player="")
        self.first.move(view, "ask", question=1)
        self.assertEqual(self.board(), [("player", 3 * points)])

    def test_the_owner_names_players_and_removes_a_score(self):
        points = self.score(self.owner, player="Ben")["points"]
        self.assertEqual(self.score(self.owner, player="BEN")["total_points"], 2 * points)
        self.score(self.first, player="Ben")
        self.first.request("DELETE", "/api/v1/scores?id=ben", status=401)
        left = json.loads(self.hunch("who", "scores", "--remove", "Ben", "--json").stdout)["scores"]
        self.assertEqual([each["points"] for each in left], [points])
        self.owner.request("DELETE", f"/api/v1/scores?id={left[0]['id']}", status=204)
        self.assertEqual(self.board(), [])

    def test_a_chance_is_exact_enough_to_round(self):
        headings = ",".join(f"Is it {i}?" for i in range(11))
        self.import_deck("row", f"name,{headings}\n" + "".join(
            f"t{row}," + ",".join("yes" if row == i else "no" for i in range(11)) + "\n"
            for row in range(11)))
        view = self.owner.move(self.owner.create("who", deck="row"), "pick")
        pairs = self.owner.move(view, "hint")["hint"]["chance"] * 11 * 11
        self.assertAlmostEqual(pairs, round(pairs), places=5)
