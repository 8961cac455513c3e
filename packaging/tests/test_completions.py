"""Presses Tab in each shell, on a pseudo-terminal."""

import os
import pty
import re
import select
import shlex
import signal

from installed import PATIENCE, Installed

TAB, START_OF_LINE = "\t", "\x01"
ODD_NAME = "zoo $(touch x) & co"


class Completions:
    """Each shell's class gives its `command`, and the line with which it loads the completions."""

    def setUp(self):
        super().setUp()
        (self.home / "homework.txt").touch()
        child, self.terminal = pty.fork()
        if child == 0:
            try:
                os.chdir(self.home)
                os.execvpe(self.command[0], self.command, {**self.env, "TERM": "dumb"})
            finally:
                os._exit(127)
        self.addCleanup(os.close, self.terminal)
        self.addCleanup(os.waitpid, child, 0)
        self.addCleanup(os.kill, child, signal.SIGKILL)
        self.enter(self.loading.format(share=self.prefix / "share"))

    def enter(self, keys):
        """Types a line, and returns what the shell showed until it had run it."""
        os.write(self.terminal, f"{keys}\rprintf '%s-%s' line done\r".encode())
        shown = b""
        while b"line-done" not in shown:
            self.assertTrue(select.select([self.terminal], [], [], PATIENCE)[0], shown)
            shown += os.read(self.terminal, 4096)
        return shown.decode()

    def assert_completes(self, typed, expected):
        shown = self.enter(f"hunch {typed}{TAB}{START_OF_LINE}printf '\\074%s\\076' ")
        words = re.findall("<(.*?)>", shown[shown.rindex("<hunch>"):])
        # zsh puts an equals sign after an option that takes a value.
        self.assertEqual([word.removesuffix("=") for word in words[1:]], shlex.split(expected),
                         shown)

    def import_deck(self, name, *options):
        self.call("hunch", "deck", "import", "-", "--name", name, *options,
                  input="name,Can it fly?\nowl,yes\ncat,no\n")

    def test_every_command_and_flag(self):
        for command in self.commands():
            self.assert_completes(command[:-1] if len(command) > 3 else command, command)
            flags = self.flags(command)
            for flag in flags - {"--db"}:
                if sum(other.startswith(flag[:-1]) for other in flags) == 1:
                    self.assert_completes(f"{command} {flag[:-1]}", f"{command} {flag}")

    def test_only_what_fits(self):
        for typed in ("play --upr", "who solve --opp", "deck pla", "play home", "who --json sol",
                      "play --turns home", "deck export home", "deck import thi"):
            self.assert_completes(typed, typed)

    def test_options_before_the_command(self):
        self.assert_completes("--vers", "--version")
        self.assert_completes("--db tree deck ex", "--db tree deck export")
        self.assert_completes("--db=a.db pl", "--db=a.db play")

    def test_options_after_an_operand(self):
        self.assert_completes("lesson approve d1 --sta", "lesson approve d1 --status")
        self.assert_completes("deck export things --fo", "deck export things --format")

    def test_choices(self):
        self.assert_completes("who --opponent p", "who --opponent perfect")
        self.assert_completes("tree show a --style=sv", "tree show a --style=svg")

    def test_files(self):
        for before in "animal --file ", "tree check a ", "tree convert a ", "--db ", "play --db=":
            self.assert_completes(f"{before}home", f"{before}homework.txt")

    def test_built_in_decks_without_making_a_database(self):
        self.assert_completes("play --deck an", "play --deck animals")
        for database in "new.db", "homework.txt", "postgresql:///hunch":
            self.assert_completes(f"--db {database} deck export fa",
                                  f"--db {database} deck export faces")
        self.assertEqual(list(self.home.rglob("*.db")), [])
        self.assertEqual((self.home / "homework.txt").read_bytes(), b"")

    def test_the_decks_of_a_database(self):
        self.import_deck(ODD_NAME)
        self.import_deck("pets", "--db", "other.db")
        self.assert_completes("play --deck zo", f"play --deck '{ODD_NAME}'")
        self.assert_completes("play --deck pet", "play --deck pet")
        self.assert_completes("--db other.db deck check pet", "--db other.db deck check pets")
        self.assert_completes("who --db=other.db --deck=pet", "who --db=other.db --deck=pets")
        self.assert_completes("--db ~/other.db deck link pet",
                              f"--db {self.home}/other.db deck link pets")
        self.enter("export HUNCH_DB=other.db")
        self.assert_completes("play --deck pet", "play --deck pets")
        self.assertFalse((self.home / "x").exists())


class Bash(Completions, Installed):
    command = ["bash", "--norc"]
    loading = "source {share}/bash-completion/completions/hunch"


class Zsh(Completions, Installed):
    command = ["zsh", "--no-rcs", "--emacs"]
    loading = "fpath=({share}/zsh/site-functions $fpath); autoload compinit; compinit -u -D"


class Fish(Completions, Installed):
    command = ["fish", "--no-config"]
    loading = "set fish_complete_path {share}/fish/vendor_completions.d"
