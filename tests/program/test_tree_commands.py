import json
import subprocess
from xml.etree import ElementTree

from support import HUNCH, ProgramTest

TREE = "Q:\nBig?\nQ:\nbig\nA:\ncat\nA:\nCat\nA:\nant\n"
HOSTILE = ['<b>&amp;"</text>', "\\N\\l\"]; x [", "%s 猫"]
SVG = "{http://www.w3.org/2000/svg}"


def texts_in(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")
            if text.text not in ("yes", "no")]


class Trees(ProgramTest):
    starts_with_database = False

    def setUp(self):
        super().setUp()
        self.write("tree.txt", TREE)

    def show(self, style, *flags, name="tree.txt"):
        return self.hunch("tree", "show", name, "--style", style, *flags).stdout

    def test_check_reports_size_depths_and_repeats(self):
        self.assertEqual(json.loads(self.hunch("tree", "check", "tree.txt", "--json").stdout), {
            "file": "tree.txt", "format": "two-line", "nodes": 5, "answers": 3, "max_depth": 2,
            "mean_depth": 1.67, "repeated_answers": [{"text": "cat", "count": 2}],
            "repeated_questions": [{"text": "big", "count": 1}],
        })
        self.assertIn("2 × cat", self.hunch("tree", "check", "tree.txt").stdout)

    def test_check_gives_a_class_a_row_each(self):
        self.write("cut.txt", TREE[:20])
        self.write("crlf.txt", TREE.replace("\n", "\r\n"))
        files = ("cut.txt", "tree.txt", "none.txt", "crlf.txt")
        rows = self.hunch("tree", "check", *files, status=1).stdout.splitlines()[2:]
        for row, pattern in zip(rows, ("cut.txt .*incomplete", "tree.txt +two-line +5 +3 +2 +1.67",
                                       "none.txt .*No such file", "crlf.txt +two-line")):
            self.assertRegex(row, pattern)
        lines = self.hunch("tree", "check", "--strict", "--json", *files, status=1).stdout
        self.assertEqual(["error" in json.loads(line) for line in lines.splitlines()],
                         [True, False, True, True])

    def test_convert_goes_round_every_format(self):
        self.hunch("tree", "convert", "tree.txt", "a.txt", "--format", "hash-q")
        self.assertEqual((self.folder / "a.txt").read_text(), "#Q:Big?\n#Q:big\ncat\nCat\nant\n")
        self.hunch("tree", "convert", "a.txt", "a.txt", "--format", "one-line")
        self.assertEqual(self.hunch("tree", "convert", "a.txt", "-").stdout, TREE)

    def test_repair_writes_a_new_file_and_says_what_it_dropped(self):
        cut = self.write("cut.txt", TREE[:-7])
        self.hunch("tree", "convert", cut, "new.txt", status=1)
        self.assertFalse((self.folder / "new.txt").exists())
        self.hunch("tree", "convert", cut, "./cut.txt", "--repair", status=2)
        self.hunch("tree", "convert", cut, "tree.txt", "--repair", status=2)
        done = self.hunch("tree", "convert", cut, "new.txt", "--repair")
        self.assertIn('line 2: the question "Big?"', done.stderr)
        self.assertEqual((self.folder / "new.txt").read_text(), "Q:\nbig\nA:\ncat\nA:\nCat\n")
        self.assertEqual(cut.read_text(), TREE[:-7])

    def test_swap_puts_right_a_tree_whose_first_branch_is_no(self):
        self.write("other.json", '["Big?", ["Red?", "flea", "ant"], "ox"]')
        done = self.hunch("tree", "convert", "other.json", "-", "--swap", "--format", "one-line")
        self.assertEqual(done.stdout, "Q:Big?\nA:ox\nQ:Red?\nA:ant\nA:flea\n")

    def test_upright_is_right_for_wide_characters(self):
        self.write("wide.txt", "Q:大きい?\nA:猫猫猫猫\nA:e\u0301\n")
        self.write("narrow.txt", "Q:aabbcc?\nA:xxxxxxxx\nA:e\n")
        drawn = self.show("upright", name="wide.txt")
        self.assertEqual(drawn.replace("大きい", "aabbcc").replace("猫", "xx").replace("\u0301", ""),
                         self.show("upright", name="narrow.txt"))

    def test_depth_says_what_it_hides(self):
        for style in ("sideways", "upright", "dot", "svg"):
            drawn = self.show(style, "--depth", 1)
            self.assertIn("big [2 answers]", drawn)
            self.assertNotIn("Cat", drawn)

    def test_texts_stay_text(self):
        self.write("tree.txt", "Q:\n{}\nA:\n{}\nA:\n{}\n".format(*HOSTILE))
        self.assertEqual(texts_in(self.show("svg")), HOSTILE)
        rendered = subprocess.check_output(["dot", "-Tsvg"], input=self.show("dot").encode())
        self.assertEqual(texts_in(rendered), HOSTILE)

    def test_control_characters_are_replaced(self):
        self.write("tree.txt", "Q:\n\033]0;x\a\nA:\n\u009b\u202e\nA:\n\u009b\u202e\n")
        outputs = [self.show(style) for style in ("sideways", "upright", "dot", "svg")]
        outputs += [self.hunch("tree", "check", "tree.txt", *flags).stdout
                    for flags in ([], ["--json"])]
        self.assertNotRegex("".join(outputs), "[\033\a\u009b\u202e]")
        self.assertNotIn("\033]", self.screen("tree", "convert", "tree.txt", "-").expect("A:"))

    def test_the_limits(self):
        for deepest in ("Q:q\n" * 10_000 + "A:a\n" * 10_001, "Q:q\nA:a\n" * 10_000 + "A:a\n"):
            self.write("tree.txt", deepest)
            self.hunch("tree", "check", "tree.txt")
            self.hunch("tree", "convert", "tree.txt", "copy.txt")
            for style in ("sideways", "upright", "dot", "svg"):
                subprocess.run([HUNCH, "tree", "show", self.folder / "tree.txt", "--style", style],
                               stdout=subprocess.DEVNULL, check=True)
        for contents, cause in (("Q:q\n" * 1_000_000, "line 10001: the tree is deeper"),
                                ("A:\n" + "x" * 4097, "line 2: the text is longer")):
            self.write("tree.txt", contents)
            self.assertIn(cause, self.hunch("tree", "check", "tree.txt", status=1).stderr)
        with open(self.folder / "tree.txt", "wb") as file:
            file.truncate((256 << 20) + 1)
        self.assertIn("256 MiB", self.hunch("tree", "check", "tree.txt", status=1).stderr)


class Difference(ProgramTest):
    starts_with_database = False
    OLD = "Q:Does it fly?\nA:owl\nQ:Does it purr?\nA:cat\nA:dog\n"

    def diff(self, new, *flags):
        files = self.write("old.txt", self.OLD), self.write("new.txt", new)
        return self.hunch("tree", "diff", *files, *flags).stdout

    def test_it_lists_what_lessons_added(self):
        grown = self.OLD.replace("A:owl", "Q:Is it furry?\nA:cat\nQ:Is it pink?\nA:flamingo\nA:owl")
        self.assertEqual(self.diff(grown),
                         "2 answers added\n"
                         "  cat       Is it furry? yes (where owl was)\n"
                         "  flamingo  Is it pink? yes (where owl was)\n"
                         "2 questions added\n  Is it furry?\n  Is it pink?\n")

    def test_what_has_only_moved_or_changed_case_is_no_change(self):
        moved = "Q:does it purr\nA:A cat\nQ:Does it fly?\nA:OWL\nA:dog\n"
        self.assertIn("the same questions and answers", self.diff(moved))

    def test_it_lists_what_has_gone(self):
        changes = json.loads(self.diff("Q:Does it fly?\nA:owl\nA:dog\n", "--json"))
        texts = {name: [each["text"] for each in listed] for name, listed in changes.items()}
        self.assertEqual(texts,
                         {"added_answers": [], "added_questions": [], "removed_answers": ["cat"],
                          "removed_questions": ["Does it purr?"]})
        refused = self.hunch("tree", "diff", "old.txt", "absent.txt", status=1)
        self.assertIn("absent.txt", refused.stderr)
