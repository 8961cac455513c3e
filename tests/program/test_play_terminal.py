from support import PATIENCE, ProgramTest


class Conversation(ProgramTest):
    def setUp(self):
        super().setUp()
        self.import_deck()

    def play(self, *replies, flags=()):
        typed = "".join(reply + "\n" for reply in replies)
        return self.hunch("play", "--deck", "pets", "--seed", 1, *flags, stdin=typed).stdout

    def test_letters_and_words_mean_the_same(self):
        for letter, word in (("y", " YES "), ("n", "No"), ("d", "don’t know"), ("p", "probably"),
                             ("pn", "Probably  not")):
            self.assertEqual(self.play(letter), self.play(word))
            self.assertIn(" 2/20", self.play(letter))

    def test_an_unclear_reply_and_an_undo_cost_no_turn(self):
        said = self.play("what", "y", "u")
        self.assertEqual((said.count(" 1/20"), said.count(" 2/20")), (3, 1))
        self.assertNotIn("\033", said)

    def test_a_near_miss_is_offered(self):
        said = self.play("y", "t", "girafe", "y")
        self.assertIn("Did you mean giraffe?", said)
        self.assertRegex(said, r"We disagreed about a giraffe:\n.* You said yes; I thought no")
        self.assertNotIn("girafe", self.export())
        self.play("t", "girafe", "n")
        self.assertIn("girafe", self.export())

    def test_enter_does_not_skip_the_offer_and_marks_alone_are_no_name(self):
        before = list(self.export())
        self.assertEqual(self.play("t", "parot", "", "").count("Did you mean parrot?"), 3)
        self.assertIn("The name needs a letter", self.play("t", "???"))
        self.assertIn("I know an owl better", self.play("t", "Owls!", *"nnnnn"))
        self.assertEqual(list(self.export()), before)

    def test_a_lost_game_teaches_a_thing_and_a_question(self):
        said = self.play("n", "an emu", "is it tall", "y", *"nnnnn", "n", flags=("--turns", 1))
        self.assertIn("You win! I am out of turns.", said)
        self.assertIn("Thank you! Now I know about an emu.", said)
        self.assertEqual(self.export()["emu"]["Is it tall?"], "yes")

    def test_commands_are_never_learned_as_names_or_questions(self):
        before = self.export()
        self.play("t", "help", "idk", "parot", "u", "parot", "q")
        self.assertEqual(self.export(), before)
        self.play("n", "it was a yak", "help", "u", "an emu", "q", flags=("--turns", 1))
        after = self.export()
        self.assertEqual((list(after), list(after["emu"])), ([*before, "emu"], list(before["owl"])))

    def test_the_player_may_let_it_go_on(self):
        self.assertIn(" 2/1 ", self.play("n", "", flags=("--turns", 1)))

    def test_bytes_that_are_no_text_are_refused(self):
        said = self.hunch("play", "--deck", "pets", stdin=b"t\ncaf\xe9\n").stdout
        self.assertIn("not valid UTF-8", said)
        self.assertEqual(self.lessons(), 0)

    def test_a_question_that_is_no_text_is_asked_for_again(self):
        said = self.hunch("play", "--deck", "pets", "--turns", 1,
                          stdin=b"n\nan emu\nis it \xe9lite\nis it tall\ny\n").stdout
        self.assertIn("not valid UTF-8", said)
        self.assertEqual(self.export()["emu"]["Is it tall?"], "yes")


class OnATerminal(ProgramTest):
    def test_colour_obeys_no_color(self):
        self.assertIn("\033[1m", self.screen("play").expect("sure"))
        self.env["NO_COLOR"] = "1"
        self.assertNotRegex(self.screen("play").expect("sure"), r"\033\[[0-9;]*m")

    def test_marks_and_joined_emoji_reach_the_screen(self):
        question = "Is it a cafe\u0301 for a 🧑\u200d🚀?"
        self.import_deck(table=f"name,{question}\na,yes\nb,no\n")
        self.assertIn(question, self.screen("play", "--deck", "pets").expect("🚀\\?"))

    def test_a_line_can_be_edited(self):
        screen = self.screen("play")
        screen.expect("1/20")
        screen.type("es\033[D\033[Dy\r")
        screen.expect("2/20")

    def test_ctrl_c_and_ctrl_d_leave_cleanly(self):
        for key in "\x03\x04":
            screen = self.screen("play")
            screen.expect("1/20")
            screen.type(key)
            screen.expect("Goodbye!")
            self.assertEqual(screen.process.wait(PATIENCE), 0)
            self.assertTrue(screen.is_cooked())

    def test_removing_a_deck_asks_first(self):
        self.import_deck()
        screen = self.screen("deck", "remove", "pets")
        screen.expect("for good")
        screen.type("\r")
        screen.expect("Kept pets")
        self.assertIn("owl", self.export())
