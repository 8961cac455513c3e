import json

from support import ProgramTest

FLAWED = """\
name,Tall?,Short?,Hat?,Human?,Green?,Beard?
Ann,yes,no,no,yes,no,no
Bea,probably,no,no,yes,maybe,no
Cal,no,yes,no,yes,no,yes
Dov,no,yes,yes,yes,no,no
Eve,yes,no,no,yes,no,no
"""


class DeckQuality(ProgramTest):
    def report(self, *arguments):
        return json.loads(self.hunch("deck", *arguments, "--json").stdout)

    def test_check_lists_twins_close_pairs_and_useless_questions(self):
        self.import_deck("club", FLAWED)
        report = self.report("check", "club")
        self.assertEqual((report["things"], report["questions"], report["narrow_pairs"]), (5, 6, 4))
        self.assertEqual(report["twins"], [["Ann", "Bea", "Eve"]])
        self.assertEqual(report["closest"][0], {
            "things": ["Cal", "Dov"], "differences": 2, "questions": ["Hat?", "Beard?"]})
        self.assertEqual(report["useless"], [
            {"question": "Short?", "fault": "repeats", "repeats": "Tall?"},
            {"question": "Human?", "fault": "never_no"},
            {"question": "Green?", "fault": "never_yes"}])
        shown = self.hunch("deck", "check", "club").stdout
        for words in ("4 pairs of things", "Ann, Bea, Eve", "Cal and Dov: 2", "never a clear no"):
            self.assertIn(words, shown)

    def test_an_unknown_thing_does_not_make_twins_of_others(self):
        self.import_deck("club", "name,Tall?\nWho,?\nAnn,yes\nCal,no\n")
        report = self.report("check", "club")
        self.assertEqual(report["twins"], [["Who", "Ann"]])
        self.assertEqual([pair["differences"] for pair in report["closest"]], [0, 1])

    def test_eval_names_the_things_that_it_cannot_find(self):
        twins = "".join(f"twin {number},no,no,no,no,no,no\n" for number in range(5))
        self.import_deck("club", FLAWED.split("Bea,")[0] + twins)
        report = self.report("eval", "club")
        self.assertEqual([player["wrong_percent"] for player in report["players"]], [0, 5, 10])
        self.assertEqual((report["games"], report["players"][0]["won"]), (6, 4))
        self.assertRegex(report["hardest"][0]["name"], "twin")
        self.assertRegex(report["hardest"][0]["taken_for"], "twin")
        self.assertEqual(self.report("eval", "club"), report)
        self.assertEqual(self.report("eval", "club", "--things", 2)["games"], 2)
        self.assertIn("0%   66.7%", self.hunch("deck", "eval", "club").stdout)
        self.assertEqual(self.lessons("club"), 0)

    def test_a_missing_deck_is_named(self):
        for command in ("check", "eval"):
            self.assertIn('no deck named "club"',
                          self.hunch("deck", command, "club", status=1).stderr)
