"""Guess Who, asked in a player's own words."""
from support import ProgramTest
from test_who import own_answer, standing

CLASS = """name,Is it a boy?,glasses,hat,Does this person eat fish?,hair
Ada,0,1,0,1,red
Bo,1,1,1,0,black
Cy,1,0,1,1,red
Di,0,0,0,0,brown
Fish,1,0,0,0,brown
"""
CLASE = """nombre,¿Es una mujer?,¿Lleva gafas?,¿Tiene el pelo largo?
Ana,1,1,1
Beto,0,1,0
Carla,1,0,0
Darío,0,0,1
"""


class Words(ProgramTest):
    def begin(self, *flags):
        game = self.lines("who", "--seed", 1, *flags)
        game.send("pick", face=1)
        return game

    def assert_asks(self, cases, *flags):
        game = self.lines("who", *flags)
        for typed, text, is_opposite in cases:
            with self.subTest(typed):
                game.send("new")
                game.send("pick")
                view = game.send("ask", question=typed)
                self.assertNotIn("error", view)
                turn = view["turns"][0]
                self.assertEqual((turn["question"]["text"], turn.get("opposite", False)),
                                 (text, is_opposite))

    def test_other_wordings_find_their_question(self):
        self.assert_asks((("Is it a man?", "Is it a woman?", True),
                          ("Has she got blonde hair?", "Are they blond?", False),
                          ("mustache", "Do they have a moustache?", False),
                          ("dose he have glases", "Do they wear glasses?", False),
                          ("no glasses", "Do they wear glasses?", True),
                          ("short hair", "Do they have long hair?", True),
                          ("does the woman have a beard", "Do they have a beard?", False),
                          ("he has no hair?", "Are they bald?", False),
                          ("is her mouth closed", "Can you see their teeth?", True)))

    def test_keys_and_words_from_a_question_still_find_it(self):
        questions = self.lines("who").view["questions"]
        self.assert_asks([(each[field], each["text"], False)
                          for each in questions for field in ("key", "text")])
        self.assert_asks((("top", "Do they wear a blue top?", False),
                          ("see", "Can you see their teeth?", False),
                          ("do they have red", "Do they have red hair?", False)))

    def test_a_reversed_question_is_answered_as_it_was_asked(self):
        plain, reverse = self.begin(), self.begin()
        woman = plain.send("ask", question="woman")["turns"][0]
        man = reverse.send("ask", question="is it a man")["turns"][0]
        self.assertEqual(man, {**woman, "opposite": True, "typed": "is it a man",
                               "answer": "no" if woman["answer"] == "yes" else "yes"})
        self.assertEqual(standing(reverse.view), standing(plain.view))
        for game in (plain, reverse):
            game.send("answer", answer=own_answer(game.view))
            game.send("guess", face=standing(game.view)[0])
        self.assertEqual(reverse.view["review"], plain.view["review"])
        self.assertEqual([turn.get("opposite") for turn in reverse.view["turns"]],
                         [True, None, None])

    def test_two_traits_are_one_question_where_one_decides(self):
        self.assert_asks((("is it a bearded man", "Do they have a beard?", False),))
        self.assertIn("one thing at a time",
                      self.begin().send("ask", question="is it a bald man")["error"])

    def test_a_refusal_says_why_and_uses_no_turn(self):
        game = self.begin()
        game.send("answer", answer=own_answer(game.send("ask", question="glasses")))
        for typed, message in (("xyzzy", 'not understand.*try "Is it a woman'),
                               ("is her hair purple", "not understand.*try.*hair"),
                               ("hair", "more than one.*red hair"),
                               ("beard or tie", "one thing at a time.*beard.*tie"),
                               ("a beard and a tie", "one thing at a time.*beard.*tie"),
                               ("what color is the hair", "yes or no"),
                               ("has she got brown hair", "no question about that"),
                               ("any facial hair?", "no question about that.*beard.*moustache"),
                               ("does the name start with b", "no question about that"),
                               ("no specs", "Do they wear glasses.*alike.*try"),
                               ("Is it Omar?", "one guess.*Omar"),
                               ("is your person omar", "one guess.*Omar"),
                               ("is his name Omar", "one guess.*Omar"),
                               (" ", "empty"),
                               ("beard " * 40, "at most 200")):
            with self.subTest(typed):
                self.assertRegex(game.send("ask", question=typed)["error"], message)
        self.assertEqual(len(game.send("hint")["turns"]), 2)

    def test_a_question_that_the_board_lacks_is_not_taken_for_another(self):
        game = self.begin("--deck", "animals")
        for typed in ("is it metallic", "is it an aircraft"):
            self.assertIn("no question about that", game.send("ask", question=typed)["error"])

    def test_a_topic_has_the_wordings_of_its_whole_deck(self):
        view = self.begin("--deck", "animals").send("ask", question="is it capable of flight")
        self.assertEqual(view["turns"][0]["question"]["text"], "Can it fly?")

    def test_a_users_board_needs_only_its_own_words(self):
        self.import_deck("class", CLASS)
        texts = [each["text"] for each in self.lines("who", "--deck", "class").view["questions"]]
        self.assert_asks((("is she a girl", texts[0], True),
                          ("has he got glases", texts[1], False),
                          ("no hat?", texts[2], True),
                          ("fish", texts[3], False),
                          ("does she have red hair", "Is its hair red?", False)), "--deck", "class")
        self.assertIn("one guess",
                      self.begin("--deck", "class").send("ask", question="is it a fish")["error"])

    def test_a_spanish_board(self):
        self.hunch("deck", "import", self.write("clase.csv", CLASE), "--language", "es")
        self.assert_asks((("¿es un hombre?", "¿Es una mujer?", True),
                          ("tiene lentes", "¿Lleva gafas?", False),
                          ("no lleva gafas", "¿Lleva gafas?", True),
                          ("tiene el cabello corto", "¿Tiene el pelo largo?", True)),
                         "--deck", "clase")
        self.assertRegex(self.begin("--deck", "clase").send("ask", question="¿Es Dario?")["error"],
                         "one guess.*Darío")

    def test_a_board_is_understood_after_its_deck_has_gone(self):
        self.import_deck("class", CLASS)
        game = self.begin("--deck", "class")
        self.hunch("deck", "remove", "class", "--yes")
        self.assertTrue(game.send("ask", question="no glasses")["turns"][0]["opposite"])


class Terminal(ProgramTest):
    def play(self, *lines):
        return self.hunch("who", "--seed", 1, stdin="\n".join(("Hana", *lines, ""))).stdout

    def test_it_shows_what_the_words_were_taken_for(self):
        self.assertIn("You: Are they blond?", self.play("Has she got blonde hair?"))
        answer = "No" if "You: Is it a woman? Yes." in self.play("woman") else "Yes"
        self.assertIn(f'You: The opposite of "Is it a woman?" {answer}.', self.play("is it a man"))

    def test_a_guess_put_as_a_question_is_confirmed(self):
        said = self.play("Is it Omar?", "n", "is his name Omar", "n")
        self.assertEqual(said.count("Use your one guess on Omar?"), 2)
        self.assertNotRegex(said, "My turn|win!")
        self.assertIn("win!", self.play("Is it Omar?", "y", "n"))

    def test_a_doubt_is_explained(self):
        said = self.play("beard or tie", "xyzzy")
        self.assertRegex(said, r"one thing at a time.\nWhich do you mean\?\n.*beard.*\n.*tie")
        self.assertIn("I did not understand that.", said)
        self.assertNotIn("My turn", said)
