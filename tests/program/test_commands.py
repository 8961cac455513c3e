import re

from support import PETS, ProgramTest


class Usage(ProgramTest):
    starts_with_database = False

    def test_every_command_has_help_with_examples(self):
        names = re.findall(r"^  hunch (\w+(?: \w+)?) ", self.hunch().stdout, re.MULTILINE)
        self.assertIn("deck import", names)
        for name in names:
            self.assertRegex(self.hunch(*name.split(), "--help").stdout,
                             rf"(?s)Usage: hunch {name}.*Examples:\n  hunch {name}")
            for line in self.hunch(*name.split(), "--help").stdout.splitlines():
                self.assertLessEqual(len(line), 80, line)
        self.assertFalse(self.db.exists())

    def test_version(self):
        self.assertRegex(self.hunch("--version").stdout, r"^hunch \d+\.\d+\.\d+\n$")

    def test_wrong_usage_says_what_was_meant(self):
        for words, message in (
            ("paly", "did you mean 'play'?"),
            ("deck imprt x", "did you mean 'deck import'?"),
            ("import x.csv", "did you mean 'deck import'?"),
            ("play --trns 3", "did you mean --turns?"),
            ("play --turns 0", "from 1 to 1000"),
            ("play --turns", "needs a value"),
            ("play things", 'unexpected "things"'),
            ("deck export", "needs NAME"),
            ("deck import x --blank yes", "no|unknown"),
        ):
            done = self.hunch(*words.split(), status=2)
            self.assertIn(message, done.stderr)
            self.assertEqual(done.stdout, "")

    def test_the_database_is_the_flag_or_the_variable_or_the_data_folder(self):
        self.hunch("--db", "first.db", "deck", "list")
        self.hunch("deck", "list", "--db=second.db")
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"first.db", "second.db"})
        del self.env["HUNCH_DB"]
        self.env["XDG_DATA_HOME"] = str(self.folder / "data")
        self.hunch("deck", "list")
        self.assertTrue((self.folder / "data/hunch/hunch.db").exists())


class Decks(ProgramTest):
    starts_with_database = False

    def test_import_export_list_remove(self):
        self.import_deck(table=PETS.replace("\n", "\r\n"))
        self.assertEqual(self.hunch("deck", "export", "pets").stdout, PETS)
        self.assertRegex(self.hunch("deck", "list").stdout, r"pets +6 +6 +0\n")
        self.hunch("deck", "remove", "pets")
        self.assertIn('no deck named "pets"', self.hunch("deck", "export", "pets", status=1).stderr)

    def test_a_failed_import_changes_nothing(self):
        self.import_deck()
        self.write("bad.csv", PETS + "emu,no,no,perhaps,no,no,no\n")
        done = self.hunch("deck", "import", "bad.csv", "--name", "pets", "--replace", status=1)
        self.assertIn("bad.csv: row 8, column D (Does it swim?)", done.stderr)
        self.assertIn("--replace", self.hunch("deck", "import", "pets.csv", status=1).stderr)
        self.assertIn("No such file", self.hunch("deck", "import", "none.csv", status=1).stderr)
        self.assertEqual(self.hunch("deck", "export", "pets").stdout, PETS)

    def test_replacing_keeps_lessons_and_removing_resets_a_built_in_deck(self):
        self.lines("play").send("reveal", name="zorilla")
        self.hunch("deck", "import", "-", "--name", "things", "--replace", stdin=PETS)
        self.assertEqual(list(self.export("things"))[-2:], ["giraffe", "zorilla"])
        self.hunch("deck", "remove", "things")
        self.assertGreaterEqual(len(self.export("things")), 150)
        self.assertEqual(self.lessons("things"), 0)

    def test_an_oversized_file_is_refused_unread(self):
        with open(self.folder / "huge.csv", "wb") as file:
            file.truncate(3 << 30)
        self.assertIn("limit", self.hunch("deck", "import", "huge.csv", status=1).stderr)
