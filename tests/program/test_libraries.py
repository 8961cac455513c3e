"""The libraries that the program loads only when it needs them."""

import sys
import unittest

from support import ROOT, ProgramTest

TREE = "Q:\nDoes it purr?\nA:\ncat\nA:\ndog\n"
WORKBOOK = ROOT / "tests/program/fixtures/class.xlsx"


@unittest.skipUnless(sys.platform == "linux", "it hides libraries with LD_LIBRARY_PATH")
class MissingLibraries(ProgramTest):
    def hide(self, *names):
        """Puts empty files in the loader's way, for whichever version this system has."""
        for name in names:
            for version in range(32):
                self.write(f"lib{name}.so.{version}", "")
        self.env["LD_LIBRARY_PATH"] = str(self.folder)

    def test_most_commands_need_none_of_them(self):
        self.hide("edit", "microhttpd", "pq", "zip")
        self.hunch("tree", "convert", self.write("tree.txt", TREE), "copy.txt")
        self.assertEqual((self.folder / "copy.txt").read_text(), TREE)
        self.import_deck()
        self.assertEqual(self.lines("play", "--deck", "pets").view["state"], "question")

    def test_a_workbook_names_its_library_and_imports_nothing(self):
        self.hide("zip")
        complaint = self.hunch("deck", "import", WORKBOOK, status=1).stderr
        self.assertRegex(complaint, r"needs a library that cannot be loaded: .*libzip\.so")
        self.assertNotIn("class", self.hunch("deck", "list").stdout)

    def test_the_server_does_not_start_without_its_own(self):
        for name in "zip", "microhttpd":
            self.hide(name)
            done = self.hunch("serve", "--port", 0, status=1)
            self.assertRegex(done.stderr, rf"the server needs a library .*lib{name}\.so")
            self.assertEqual(done.stdout, "")

    def test_postgresql_names_its_library(self):
        self.hide("pq")
        address = f"postgresql:///hunch?host={self.folder}"
        complaint = self.hunch("deck", "list", "--db", address, status=1).stderr
        self.assertRegex(complaint, r"PostgreSQL needs a library .*libpq\.so|has no PostgreSQL")

    def test_a_game_goes_on_without_the_line_editor(self):
        self.import_deck()
        self.hide("edit")
        screen = self.screen("play", "--deck", "pets")
        screen.expect(r"editing a line needs a library .*libedit\.so")
        screen.expect(r"(?s)1\D.*\?")
        self.assertTrue(screen.is_cooked())
