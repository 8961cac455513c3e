"""One player cannot spoil what a shared server knows, and honest ones still teach it."""

import json

from serving import NO_LIMITS, Client, Serving

QUESTIONS = [f"Does it have mark {letter}?" for letter in "abcdefghijklmnop"]
# Each of 64 things has the marks of its number's six bits, and then some of them again.
TRUTH = {f"thing {number}": {text: bool(number >> i % 6 & 1) for i, text in enumerate(QUESTIONS)}
         for number in range(64)}
SUBJECT = "thing 0"


class Honesty(Serving):
    def setUp(self):
        super().setUp()
        rows = [",".join([name, *("yes" if mark else "no" for mark in marks.values())])
                for name, marks in TRUTH.items()]
        self.import_deck("marks", "\n".join([",".join(["name", *QUESTIONS]), *rows]))
        self.port = self.serve("--proxy", "127.0.0.1", *NO_LIMITS).port

    def new_guest(self, address):
        guest = Client(self, self.port, **{"X-Forwarded-For": address})
        guest.get("session")
        return guest

    def play(self, guest, answer, subject=SUBJECT):
        """Answers by `answer`, and names the subject at the first wrong guess."""
        view = guest.create(deck="marks")
        while view["state"] not in ("won", "taught"):
            if view["state"] == "question":
                view = guest.move(view, "answer", answer=answer(view["question"]["text"]))
            elif view.get("guess", {}).get("name") == subject:
                view = guest.move(view, "answer", answer="yes")
            else:
                view = guest.move(view, "reveal", name=subject)

    def cells(self, deck="marks"):
        return list(self.export(deck)[SUBJECT].values())

    def test_lies_change_nothing_under_however_many_cookies(self):
        before = self.cells()
        for _ in range(8):
            self.play(self.new_guest("192.0.2.1"), lambda _: "yes")
        self.assertEqual(self.cells(), before)
        self.play(self.new_guest("192.0.2.1"), lambda _: "no")
        self.assertIn("0 of 2", self.cells())

    def test_a_network_counts_as_four_answers_and_an_export_keeps_that(self):
        for _ in range(7):
            self.play(self.new_guest("192.0.2.1"), lambda _: "no")
        self.assertIn("0 of 5", self.cells())
        self.assertNotIn("0 of 6", self.cells())
        self.play(self.new_guest("192.0.2.2"), lambda _: "no")
        self.assertIn("0 of 6", self.cells())

        exported = self.hunch("deck", "export", "marks", "--format", "json").stdout
        self.assertNotIn("192.0.2", exported)
        self.assertEqual([each["won"] for each in json.loads(exported)["lessons"]], [True] * 8)
        self.hunch("deck", "import", self.write("again.json", exported), "--name", "again")
        self.assertEqual(self.cells("again"), self.cells())

    def test_a_question_that_many_cannot_answer_is_asked_less(self):
        guest = self.new_guest("192.0.2.1")

        def openings():
            return [guest.create(deck="marks", seed=seed)["question"]["text"] for seed in range(30)]

        first = openings()[1]
        for number in range(4):
            self.play(self.new_guest(f"192.0.2.{number + 2}"),
                      lambda text: "unknown" if text == first else "no")
        self.assertNotIn(first, openings())

    def test_a_taught_thing_withstands_lies_and_learns_from_honest_games(self):
        owner = self.holder(self.new_guest("192.0.2.1"))
        self.play(owner, lambda _: "no", "zorb")
        taught = self.export("marks")["zorb"]
        for _ in range(3):
            self.play(self.new_guest("192.0.2.1"), lambda _: "yes", "zorb")
        self.assertEqual(self.export("marks")["zorb"], taught)
        self.play(self.new_guest("192.0.2.2"), lambda _: "no", "zorb")
        self.assertIn("0 of 2", self.export("marks")["zorb"].values())

    def test_a_correction_counts_each_time_that_it_is_repeated(self):
        owner = self.holder(self.new_guest("192.0.2.1"))
        for _ in range(12):
            view = owner.create(deck="marks")
            owner.move(view, "reveal", name=SUBJECT, question=QUESTIONS[0], answer="yes")
        self.assertEqual(self.cells()[0], "12 of 13")

    def test_a_lesson_in_a_copy_does_not_inherit_an_undone_ones_place(self):
        owner = self.holder(self.new_guest("192.0.2.1"))
        owner.move(owner.teach("zorb", "faces"), "undo")
        self.hunch("db", "copy", "copy.db")
        self.port = self.serve("--db", "copy.db", "--proxy", "127.0.0.1").port
        self.play(self.new_guest("192.0.2.1"), lambda _: "no")
        self.assertIn("No faults", self.hunch("db", "check", "--db", "copy.db").stdout)
