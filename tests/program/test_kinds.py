"""Kinds, "close" and popularity, in files, the terminal and the API."""

import json

from serving import Serving

DOGS = """\
name,kind_of,popularity,Does it bark?,Is it curly?,Is it small?,Does it purr?,Is it big?
poodle,dog,10,yes,yes,no,no,no
dog,,500,yes,maybe,maybe,no,maybe
pug,Dog,2.5,yes,no,yes,no,no
cat,,100,no,no,yes,yes,no
cow,,,no,no,no,no,yes
"""


class Kinds(Serving):
    def setUp(self):
        super().setUp()
        self.import_deck("dogs", DOGS)

    def deck(self, name="dogs"):
        return json.loads(self.hunch("deck", "export", name, "--format", "json").stdout)

    def test_a_board_keeps_kinds_apart_where_no_thing_is_more_popular(self):
        rows = [["name", "kind_of", *(f"Has it part {bit}?" for bit in range(7))]]
        for number in range(100):
            rows.append([f"thing {number}", f"thing {number - 1}" if number % 2 else "",
                         *("yes" if number >> bit & 1 else "no" for bit in range(7))])
        self.import_deck("pairs", "\n".join(map(",".join, rows)))
        for seed in range(3):
            faces = self.lines("who", "--deck", "pairs", "--seed", seed).view["faces"]
            self.assertEqual(len({int(face["name"].split()[1]) // 2 for face in faces}), 24)

    def reach_guess(self, game, name):
        row = self.export("dogs")[name]
        while game.view["state"] == "question":
            cell = row[game.view["question"]["text"]]
            game.send("answer", answer=cell.replace("maybe", "unknown"))
        return game.view["guess"]

    def test_a_table_and_json_keep_kinds_and_popularity(self):
        deck = self.deck()
        self.assertEqual([(each.get("kind_of"), each.get("popularity")) for each in deck["things"]],
                         [("dog", 10), (None, 500), ("dog", 2.5), (None, 100), (None, None)])
        deck["think_of"] = "a pet"
        deck["questions"][1]["requires"] = {"does it bark": "yes", "does it purr": "no"}
        self.hunch("deck", "import", self.write("again.json", json.dumps(deck)))
        self.assertEqual(self.deck("again"), deck)
        self.assertIn("Think of a pet.", self.hunch("play", "--deck", "again").stdout)

    def test_faulty_kinds_and_popularities_are_named(self):
        for old, new, words in (
            ("poodle,dog", "poodle,wolf", 'row 2, column B (kind_of): "poodle" is a kind of'),
            ("dog,,500", "dog,poodle,500", '"dog" would be a kind of itself'),
            (",500,", ",-5,", 'row 3, column C (popularity): "-5" is no popularity'),
            (",500,", ",lots,", '"lots" is no popularity'),
        ):
            bad = self.write("bad.csv", DOGS.replace(old, new))
            self.assertIn(words, self.hunch("deck", "import", bad, status=1).stderr)
        for part, field, value, words in (
            ("things", "popularity", 0, "thing 1: the popularity must be a positive number"),
            ("things", "kind_of", 7, '"kind_of" must be'),
            ("questions", "requires", {"wings": "no"}, 'it requires "wings"'),
        ):
            deck = self.deck()
            deck[part][0][field] = value
            bad = self.write("bad.json", json.dumps(deck))
            self.assertIn(words, self.hunch("deck", "import", bad, status=1).stderr)

    def test_a_popularity_in_words_is_a_question_as_before(self):
        self.import_deck("songs", "name,popularity\na,high\nb,low\nc,high\n")
        self.assertIn("popularity", "".join(self.export("songs")["a"]))

    def test_close_uses_a_turn_and_no_guess_and_narrows_down(self):
        game = self.lines("play", "--deck", "dogs", "--seed", 1)
        guess = self.reach_guess(game, "poodle")
        self.assertEqual((guess["name"], guess["general"]), ("dog", True))
        turn = game.view["turn"]
        view = game.send("answer", answer="close")
        self.assertEqual((view["turn"], view["guesses_left"], view["answers"][-1]["answer"]),
                         (turn + 1, 3, "close"))
        self.assertIn("only a guess", game.send("answer", answer="close")["error"])
        self.assertEqual(game.send("change", turn=turn, answer="no")["guesses_left"], 2)
        self.assertEqual(game.send("change", turn=turn, answer="close")["guesses_left"], 3)
        guess = self.reach_guess(game, "poodle")
        self.assertEqual((guess["name"], guess["general"]), ("poodle", False))

    def test_the_terminal_takes_close(self):
        said = self.hunch("play", "--deck", "dogs", "--seed", 1, stdin="c\ny\nq\n").stdout
        self.assertRegex(said, r"(?s) 1/20.*Is it a dog\? \(c if .* 2/20.* 3/20")

    def test_a_thing_taught_after_close_is_a_member_until_it_is_withdrawn(self):
        owner = self.serve()
        game = self.lines("play", "--deck", "dogs", "--seed", 1)
        while self.reach_guess(game, "cat")["name"] != "cat":
            game.send("answer", answer="no")
        self.assertFalse(game.view["guess"]["general"])
        game.send("answer", answer="close")
        game.send("reveal", name="Maine Coon")

        def kinds():
            things = owner.get("decks/dogs")["things"]
            return {thing["name"]: thing.get("kind_of") for thing in things}
        self.assertEqual(kinds()["Maine Coon"], "cat")
        self.hunch("deck", "import", self.write("copy.json", json.dumps(self.deck())))
        self.assertEqual(owner.get("decks/copy")["things"][-1]["kind_of"], "cat")

        owner.teach("maine coons", "dogs")
        self.hunch("lesson", "withdraw", owner.get("lessons?deck=dogs")["lessons"][-1]["id"])
        self.assertIsNone(kinds()["Maine Coon"])

    def test_the_workshop_changes_kinds_and_popularity(self):
        owner = self.serve()
        edit = {"edit": "change_thing", "thing": "cow", "kind_of": "cat", "popularity": 3}
        cow = owner.post("decks/dogs/edits", edits=[edit])["things"][-1]
        self.assertEqual((cow["kind_of"], cow["popularity"]), ("cat", 3))
        circle = {"edit": "change_thing", "thing": "cat", "kind_of": "cow"}
        self.assertIn("of itself", owner.post("decks/dogs/edits", 422, edits=[circle]))

    def test_a_tree_gives_names_their_right_articles(self):
        client = self.serve()
        path = ["no"]
        for name in ("Bambi", "my mum", "bananas"):
            client.teach_tree(name, *path)
            view = client.create("tree")
            for answer in (*path, "yes"):
                view = client.move(view, "answer", answer=answer)
            self.assertEqual(view["guess"]["prompt"], f"Is it {name}?")
            path.append("no")
