import json
import random
from pathlib import Path

from support import BUILD, ProgramTest

SURE = {"yes", "no"}
ANSWERS = {"maybe": "unknown", "probably not": "probably_not"}


class BuiltInDecks(ProgramTest):
    def report(self, *arguments):
        return json.loads(self.hunch("deck", *arguments, "--json").stdout)

    def test_any_two_things_differ_on_three_questions(self):
        for deck, things in (("things", 1200), ("animals", 250)):
            report = self.report("check", deck)
            self.assertGreaterEqual(report["things"], things)
            self.assertEqual((report["twins"], report["narrow_pairs"]), ([], 0))
        self.assertGreaterEqual(self.report("check", "things")["questions"], 300)

    def test_the_guesser_finds_them(self):
        report = self.report("eval", "things", "--things", 400)
        truthful, slipping, _ = (player["won"] / report["games"] for player in report["players"])
        self.assertGreaterEqual(truthful, 0.99)
        self.assertGreaterEqual(slipping, 0.85)

    def test_no_question_follows_from_an_earlier_answer(self):
        rows = self.export("things")
        game = self.lines("play", "--no-learn", "--seed", 1)
        for name in random.Random(1).sample(sorted(rows), 40):
            view, fitting = game.send("new"), {}
            while view["state"] == "question":
                text = view["question"]["text"]
                for earlier, things in fitting.items():
                    cells = {row[text] for row in things}
                    self.assertFalse(len(cells) == 1 and cells <= SURE, (name, earlier, text))
                answer = rows[name][text]
                if answer in SURE:
                    opposite = "no" if answer == "yes" else "yes"
                    fitting[text] = [row for row in rows.values() if row[text] != opposite]
                view = game.send("answer", answer=ANSWERS.get(answer, answer))

    def test_lessons_from_a_smaller_built_in_deck_are_kept(self):
        asked = {}
        for name in ("dog", "quokka"):
            game = self.lines("play", "--seed", 1)
            asked[name] = game.view["question"]["text"]
            game.send("answer", answer="yes")
            game.send("reveal", name=name)
            game.close()
        whole = self.export("things")
        self.sql("UPDATE deck SET built_in = 'an older one' WHERE name = 'things'")
        self.sql("DELETE FROM base_thing WHERE position >= 300")
        self.assertEqual(self.export("things"), whole)
        self.assertRegex(whole["dog"][asked["dog"]], " of 2$")
        self.assertEqual(whole["quokka"][asked["quokka"]], "yes")

    def test_a_blind_trial_is_dealt_played_and_scored(self):
        script = Path(__file__).parents[2] / "scripts" / "blind-trial"
        self.env["HUNCH"] = str(BUILD / "hunch")
        rows = self.export("animals")
        self.hunch("deal", "trial", "--deck", "animals", "--things", 2, "--players", 1,
                   program=script)
        self.assertIn("not all over", self.hunch("score", "trial", program=script, status=1).stderr)
        answers = ""
        while "?" in (shown := self.hunch("play", "trial/sheet-1.json", program=script,
                                          stdin=answers).stdout):
            games = (line.replace(". ", ": ", 1).split(": ") for line in shown.splitlines())
            answers = " ".join(number + {"yes": "y", "no": "n"}.get(rows[name][text], "d")
                               for number, name, text in games)
        self.assertIn("Won 2 of 2", self.hunch("score", "trial", program=script).stdout)
