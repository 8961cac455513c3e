import json
import random
import re

from support import ProgramTest

TWINS = "name,glasses,hat\nAda,1,0\nBo,1,0\nCy,0,1\nDi,0,0\n"


def own_answer(view):
    face = next(face for face in view["faces"] if face["name"] == view["you"])
    return "yes" if view["question"]["number"] in face["traits"] else "no"


def standing(view):
    return [face["name"] for face in view["faces"] if face["standing"]]


def step(game):
    """Answers truly, asks the first open question, or else guesses."""
    view = game.view
    if view["state"] == "question":
        return game.send("answer", answer=own_answer(view))
    numbers = [question["number"] for question in view["questions"] if question["open"]]
    if numbers:
        return game.send("ask", question=numbers[0])
    return game.send("guess", face=standing(view)[0])


def random_table(faces, traits):
    draw = random.Random(1)
    return "name," + ",".join(f"a rather long name for trait {n}" for n in range(traits)) + "".join(
        f"\n長い名前の人 {face}," + ",".join(draw.choice("00000001") for _ in range(traits))
        for face in range(faces)
    )


class Moves(ProgramTest):
    def scores(self):
        return json.loads(self.hunch("who", "scores", "--json").stdout)["scores"]

    def test_the_cast(self):
        view = self.lines("who").view
        keys = [question["key"] for question in view["questions"]]
        self.assertEqual((len(view["faces"]), len(keys), view["twins"]), (24, 15, []))
        self.assertLessEqual({"glasses", "moustache", "bald", "blond", "tie", "necklace"},
                             set(keys))
        self.assertEqual(view["questions"][keys.index("woman")]["yes"], 12)

    def test_whole_games_are_scored_and_reviewed(self):
        points = wins = 0
        for seed, opponent in enumerate(("easy", "classic", "even", "perfect") * 2):
            game = self.lines("who", "--opponent", opponent, "--seed", seed, "--player",
                              "robin" if seed else "Robin")
            game.send("pick")
            while game.view["state"] in ("turn", "question"):
                self.assertNotIn("secret", game.view)
                self.assertNotIn("error", step(game))
            view = game.view
            self.assertIn(view["secret"], standing(view))
            self.assertEqual(view["points"], 10 * (24 - len(standing(view))))
            self.assertEqual(len(view["review"]), len(view["turns"]))
            self.assertEqual(view["review"][-1]["chance"], view["state"] == "won")
            self.assertIn("over", game.send("hint")["error"])
            points, wins = points + view["points"], wins + (view["state"] == "won")
        self.assertEqual(self.scores(),
                         [{"player": "Robin", "points": points, "won": wins, "lost": 8 - wins}])

    def test_no_opponent_sees_the_secret(self):
        for opponent in ("easy", "classic", "even", "perfect"):
            asked = set()
            for face in ("Hana", "Omar", "Yara"):
                game = self.lines("who", "--opponent", opponent, "--seed", 4)
                game.send("pick", face=face)
                asked.add(game.send("ask", question="glasses")["question"]["number"])
            self.assertEqual(len(asked), 1)

    def test_refused_moves_cost_nothing(self):
        game = self.lines("who", "--seed", 1)
        self.assertIn("pick", game.send("ask", question=1)["error"])
        game.send("pick", face="noor")
        for move, fields in (("ask", {"question": "hair"}), ("ask", {"question": 16}),
                             ("ask", {"question": "glas"}), ("guess", {"face": "Nor"}),
                             ("answer", {"answer": "yes"}), ("undo", {})):
            self.assertIn("error", game.send(move, **fields))
        truth = own_answer(game.send("ask", question=2))
        self.assertIn("look again",
                      game.send("answer", answer="no" if truth == "yes" else "yes")["error"])
        self.assertEqual(len(game.send("answer", answer=truth)["turns"]), 2)
        self.assertIn("alike", game.send("ask", question=2)["error"])
        self.assertEqual(self.scores()[0]["points"], game.view["points"])

    def test_the_hint_is_the_best_opening(self):
        solved = json.loads(self.hunch("who", "solve", "--json").stdout)
        game = self.lines("who")
        game.send("pick")
        hint = game.send("hint")["hint"]
        self.assertEqual(hint["question"]["text"], solved["openings"][0]["question"])
        self.assertAlmostEqual(hint["chance"], solved["wins"] / solved["of"], places=3)
        self.assertNotIn("hint", game.send("ask", question=1))

    def test_a_hint_is_not_repeated_for_ever(self):
        game = self.lines("who")
        game.send("pick")
        replies = [game.send("hint") for _ in range(102)]
        self.assertEqual(replies[100], replies[0])
        self.assertIn("already", replies[101]["error"])
        game.send("answer", answer=own_answer(game.send("ask", question=1)))
        self.assertIn("hint", game.send("hint"))

    def test_lessons_do_not_change_a_board(self):
        before = self.hunch("who", "solve").stdout
        guesser = self.lines("play", "--deck", "faces")
        for name in ("Hana", "Omar", "Stranger"):
            guesser.send("answer", answer="yes")
            guesser.send("reveal", name=name)
            guesser.send("new")
        self.assertEqual((self.lessons("faces"), self.hunch("who", "solve").stdout), (3, before))

    def test_a_match_repeats_with_its_seed(self):
        flags = "who match --first perfect --second easy --games 500 --seed 1 --json".split()
        result = json.loads(self.hunch(*flags).stdout)
        self.assertEqual(result, json.loads(self.hunch(*flags).stdout))
        self.assertEqual(result["games"], 500)
        self.assertGreater(result["first_wins"], 350)

    def test_beyond_the_budget(self):
        self.import_deck("crowd", random_table(64, 48))
        self.assertIn("budget", self.hunch("who", "solve", "--deck", "crowd", status=1).stderr)
        said = self.hunch("who", "--deck", "crowd", "--opponent", "perfect", "--seed", 2,
                          stdin="\n1\n").stdout
        self.assertIn("playing by approximation", said)


class Terminal(ProgramTest):
    def play(self, *lines, flags=()):
        return self.hunch("who", "--seed", 1, *flags, stdin="\n".join(lines) + "\n").stdout

    def test_a_typo_costs_neither_the_turn_nor_the_guess(self):
        said = self.play("Hana", "glas", "n", "hair", "xyzzy", "99", "guess Omr", "", "Omar", "n")
        self.assertIn('Did you mean "Do they wear glasses?"', said)
        self.assertIn("Which do you mean?", said)
        self.assertEqual(said.count("Use your one guess on Omar?"), 2)
        self.assertNotRegex(said, "My turn|win!")

    def test_bytes_that_are_no_text_are_refused(self):
        said = self.hunch("who", stdin=b"Ren\xe9\nHana\ncaf\xe9\nshow Ren\xe9\n").stdout
        self.assertEqual(said.count("not valid UTF-8"), 3)
        self.assertNotIn("guesser", said)

    def test_a_word_and_a_number_ask_alike(self):
        for typed in ("GLASSES", "Does he have glasses?", "do you wear glasses", "2"):
            self.assertIn("You: Do they wear glasses?", self.play("Hana", typed))

    def test_the_ending_names_the_secrets_and_reviews(self):
        said = self.play("Hana", "guess omar", "y", "n").replace("\n", " ")
        self.assertRegex(said, r"win! I was \w+\. You were Hana\. You scored")
        self.assertIn("A 4.2% move. Better: asking", said)

    def test_twins_are_announced_before_play(self):
        self.import_deck("twins", TWINS)
        self.assertRegex(self.play(flags=("--deck", "twins")), "Ada and Bo.\nWho will you be")

    def test_every_screen_fits_80_by_24(self):
        self.import_deck("crowd", random_table(64, 48))
        for flags in ((), ("--deck", "crowd"), ("--deck", "things"), ("--faces", 5)):
            said = self.play("", "1", "y", "n", flags=(*flags, "--player", "A very long name " * 4))
            for screen in said.split("\nGuess Who")[1:]:
                rows = re.split("Who will you be|Your turn|My turn", screen)[0].split("\n")
                self.assertLessEqual(len(rows), 24, screen)
                widths = [len(row) + len(re.findall("[長い名前の人]", row)) for row in rows]
                self.assertLess(max(widths), 80, screen)
