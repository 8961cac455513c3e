import os
import resource
import signal

from support import PATIENCE, ProgramTest

TREE = "Q:\nIs it alive?\nA:\nfern\nA:\nkettle\n"
TAUGHT = "Q:\nIs it alive?\nQ:\nDoes it purr?\nA:\ncat\nA:\nfern\nA:\nkettle\n"
TEACH_CAT = "y\ny\nn\ncat\nDoes it purr?\ny\n"

START = (
    "Welcome to the cse143 question program.\n\n"
    "Do you want to read in the previous tree? (y/n)? \n"
)
ROUND = "Please think of an object for me to guess.\n"
LESSON = (
    "What is the name of your object? Please give me a yes/no question that\n"
    "distinguishes between your object\nand mine--> "
    "And what is the answer for your object? (y/n)? "
)
AGAIN = "\nDo you want to go again? (y/n)? "


def guess(name):
    return f"Would your object happen to be {name}? (y/n)? "


def converse(process, replies, until):
    """Types into a running game, and waits for what it says next."""
    process.stdin.write(replies)
    process.stdin.flush()
    said = ""
    while not said.endswith(until):
        letter = process.stdout.read(1)
        assert letter, said
        said += letter


class Questions(ProgramTest):
    starts_with_database = False

    def setUp(self):
        super().setUp()
        self.file = self.write("questions.txt", TREE)

    def files(self):
        return {path.name: path.read_text() for path in self.folder.glob("[q.]*")}

    def test_a_lesson_then_a_win(self):
        done = self.hunch("questions", stdin=TEACH_CAT + "y\ny\ny\ny\nn\n")
        self.assertEqual(done.stdout, (
            START + ROUND + "Is it alive? (y/n)? " + guess("fern") + LESSON + AGAIN
            + ROUND + "Is it alive? (y/n)? Does it purr? (y/n)? " + guess("cat")
            + "Great, I got it right!\n" + AGAIN
        ))
        self.assertEqual((done.stderr, self.files()), ("", {"questions.txt": TAUGHT}))
        self.assertFalse(self.db.exists())

    def test_only_y_and_n_will_do(self):
        done = self.hunch("questions", stdin="y\nno\n\n\tN \r\nY\nn\n")
        self.assertIn("Is it alive? (y/n)? Please answer y or n.\n" * 2 + "Is it alive? (y/n)? "
                      + guess("kettle"), done.stdout)

    def test_texts_are_kept_as_typed(self):
        self.hunch("questions", stdin="y\nn\nn\n 100%s \nA:\nn\nn\n")
        self.assertEqual(self.file.read_text(),
                         "Q:\nIs it alive?\nA:\nfern\nQ:\nA:\nA:\nkettle\nA:\n 100%s \n")

    def test_starting_afresh_keeps_each_old_file(self):
        self.assertIn("questions.old-1.txt", self.hunch("questions", stdin="n\ny\nn\n").stderr)
        self.write("questions.txt", "not even a tree")
        self.hunch("questions", stdin="n\n")
        self.assertEqual(self.files(), {"questions.txt": "A:\ncomputer\n",
                                        "questions.old-1.txt": TREE,
                                        "questions.old-2.txt": "not even a tree"})

    def test_a_missing_or_empty_file_starts_from_computer(self):
        for spoil in (self.file.unlink, lambda: self.file.write_text("\n")):
            spoil()
            done = self.hunch("questions", stdin="y\ny\nn\n")
            self.assertIn(START + ROUND + guess("computer"), done.stdout)
            self.assertIn("missing or empty", done.stderr)
            self.assertEqual(self.file.read_text(), "A:\ncomputer\n")

    def test_the_end_of_input_keeps_finished_lessons_only(self):
        self.hunch("questions", stdin=TEACH_CAT + "y\nn\nn\npot\nIs it clay?\n")
        self.assertEqual(self.file.read_text(), TAUGHT)

    def test_ctrl_c_finds_the_lesson_saved(self):
        game = self.spawn("questions")
        converse(game, TEACH_CAT, AGAIN)
        self.assertEqual(self.file.read_text(), TAUGHT)
        game.send_signal(signal.SIGINT)
        self.assertEqual(game.wait(PATIENCE), 0)
        game.communicate()

    def test_a_game_saves_in_the_format_that_it_read(self):
        for before, after in (
            (TREE.encode("utf-8-sig"), TAUGHT),
            (TREE.replace("\n", "\r\n").encode("utf-16"), TAUGHT.replace("\n", "\r\n")),
            (TREE.replace(":\n", ": \n"), TAUGHT),
            (TREE.replace(":\n", ":"), TAUGHT.replace(":\n", ":")),
            (TREE.replace(":\n", ": "), TAUGHT.replace(":\n", ": ")),
            ("#Q:Is it alive?\nfern\nkettle",
             "#Q:Is it alive?\n#Q:Does it purr?\ncat\nfern\nkettle\n"),
        ):
            self.write("questions.txt", before)
            self.assertIn(guess("fern"), self.hunch("questions", stdin=TEACH_CAT).stdout)
            self.assertEqual(self.file.read_bytes().decode(), after)

    def test_a_whole_guess_is_asked_as_it_is(self):
        self.write("questions.txt", "#Q:Is it wise\nIs it an owl\nIs it a hen\n")
        self.assertIn("(y/n)? Is it an owl? (y/n)? ",
                      self.hunch("questions", stdin="y\ny\n").stdout)
        said = self.hunch("animal", "--file", self.file, stdin="n\ny\nn\ncrow\n").stdout
        self.assertIn("Is it wise Is it an owl? ", said)
        self.assertIn("your crow and my owl apart", said)

    def test_a_broken_file_is_refused_and_untouched(self):
        for broken, cause in ((TREE[:-10], "line 4: the tree is incomplete"),
                              (TREE + "A:\nmore\n", "line 7: text after the tree")):
            self.write("questions.txt", broken)
            self.assertIn(f"questions.txt: {cause}",
                          self.hunch("questions", stdin=TEACH_CAT, status=1).stderr)
            self.assertEqual(self.files(), {"questions.txt": broken})

    def test_no_learn_writes_nothing(self):
        self.hunch("questions", "--no-learn", stdin=TEACH_CAT)
        self.hunch("questions", "--no-learn", stdin="n\n")
        self.hunch("questions", "--no-learn", "--file", "quiz.txt", stdin="y\n")
        self.assertEqual(self.files(), {"questions.txt": TREE})

    def test_a_save_keeps_the_mode_and_the_link(self):
        (self.folder / "class").mkdir()
        target = self.file.rename(self.folder / "class/tree.txt")
        target.chmod(0o640)
        self.file.symlink_to("class/tree.txt")
        self.hunch("questions", stdin=TEACH_CAT)
        self.assertTrue(self.file.is_symlink())
        self.assertEqual((target.read_text(), target.stat().st_mode & 0o777), (TAUGHT, 0o640))
        self.assertEqual(os.listdir(target.parent), ["tree.txt"])

    def test_a_failed_save_is_reported_and_the_old_file_is_whole(self):
        done = self.hunch("questions", stdin=TEACH_CAT, status=1,
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)))
        self.assertIn("cannot save questions.txt: File too large", done.stderr)
        self.assertEqual(self.files(), {"questions.txt": TREE})
        self.file.chmod(0o444)
        done = self.hunch("questions", stdin=TEACH_CAT, status=1, **self.without_privileges())
        self.assertIn("Permission denied", done.stderr)
        self.assertEqual(self.files(), {"questions.txt": TREE})

    def test_a_lesson_waits_for_the_next_save(self):
        game = self.spawn("questions")
        usual = resource.prlimit(game.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        converse(game, TEACH_CAT, AGAIN)
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, usual)
        self.finish(game)
        self.assertEqual(self.file.read_text(), TAUGHT)

    def test_games_that_teach_at_one_leaf_all_keep_their_lessons(self):
        games = [self.spawn("questions") for _ in range(8)]
        for number, game in enumerate(games):
            converse(game, f"y\ny\nn\nplant {number}\nIs it number {number}?\n", LESSON)
        for game in games:
            game.stdin.write("y\n")
            game.stdin.flush()
        for game in games:
            self.finish(game)
        self.assertEqual(self.file.read_text().count("A:\nplant"), 8)

    def test_a_lesson_that_no_longer_fits_is_set_aside(self):
        game = self.spawn("questions")
        converse(game, "y\n", ROUND)
        self.file.write_text("A:\nstone\n")
        self.assertIn("questions.mine-1.txt", game.communicate(TEACH_CAT[2:], PATIENCE)[1])
        self.assertEqual(self.files(),
                         {"questions.txt": "A:\nstone\n", "questions.mine-1.txt": TAUGHT})

    def test_limits_refuse_a_lesson(self):
        done = self.hunch("questions", stdin=TEACH_CAT.replace("cat", "x" * 4097 + "\ncat"))
        self.assertEqual(self.file.read_text(), TAUGHT)
        self.assertIn("longer than 4096 bytes", done.stderr)
        deepest = "Q:\nq\n" * 10_000 + "A:\na\n" * 10_001
        self.write("questions.txt", deepest)
        done = self.hunch("questions", stdin="y\n" * 10_001 + "n\nb\nq\ny\n", status=1)
        self.assertIn("at most 10000 questions deep", done.stderr)
        self.assertTrue(self.file.read_text() == deepest)

    def test_control_characters_never_reach_the_output(self):
        self.write("questions.txt", "Q:\n\033[2Jred\u009b\nA:\n\a\nA:\nb\n")
        self.assertIn("\ufffd[2Jred\ufffd (y/n)? " + guess("\ufffd"),
                      self.hunch("questions", stdin="y\ny\n").stdout)


class Animal(ProgramTest):
    starts_with_database = False

    def test_it_learns_draws_and_remembers(self):
        done = self.hunch("animal", stdin="YES\nn\nmaybe\nNo\notter\nDoes it swim?\ny\nno\n")
        self.assertEqual(done.stdout, (
            "Print the tree as you play? Think of an animal.\n"
            "Does it have feathers? Is it a tiger? Is it a tiger? I guessed wrong.\n"
            "What animal were you thinking of? "
            "What question should I have asked to tell your otter and my tiger apart?\n"
            "Is the correct answer yes or no? \n"
            "\n"
            "  +--chicken\n"
            "  |\n"
            "Does it have feathers?\n"
            "  |\n"
            "  |\n"
            "  |    +--otter\n"
            "  |    |\n"
            "  +--Does it swim?\n"
            "       |\n"
            "       +--tiger\n"
            "\n\n\n"
            "Play again? "
        ))
        self.assertEqual(self.hunch("animal", stdin="n\nn\ny\ny\nn\n").stdout, (
            "Print the tree as you play? Think of an animal.\n"
            "Does it have feathers? Does it swim? Is it an otter? Wow! I guessed it!\nPlay again? "
        ))
        self.assertEqual(os.listdir(self.folder), ["animal.txt"])

    def test_an_empty_name_or_question_is_asked_for_again(self):
        self.hunch("animal", stdin="n\nn\nn\n\nyak\n \nIs it shaggy?\ny\n")
        self.assertIn("Q:\nIs it shaggy?\nA:\nyak\n", (self.folder / "animal.txt").read_text())

    def test_upright(self):
        self.assertIn("Does it have feathers?\n       ┌─y─┴─n─┐\n    chicken  tiger\n",
                      self.hunch("animal", "--upright", stdin="y\ny\ny\n").stdout)
