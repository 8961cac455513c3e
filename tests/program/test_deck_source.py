import json

from support import BUILD, ProgramTest

QUESTIONS = """\
# comment
animal | Is it an animal?
bird | Is it a bird? | animal -mammal
mammal | Is it a mammal? | animal
fly | Can it fly?
"""


class DeckSource(ProgramTest):
    def compile(self, topic, *flags, status=0):
        self.write("questions.txt", QUESTIONS)
        self.write("topic.txt", "@bird | animal bird fly\n" + topic)
        return self.hunch(*flags, "out.json", "questions.txt", "topic.txt", status=status,
                          program=BUILD / "compile-deck").stderr

    def test_things_inherit_and_override(self):
        self.compile("an emu, dromaius | 🐦 | @bird -fly~ =big_bird\nwater | | fly?\n")
        emu, water = json.loads((self.folder / "out.json").read_text())["things"]
        self.assertEqual((emu["key"], emu["article"], emu["name"], emu["aliases"], emu["cells"]),
                         ("big bird", "an", "emu", ["dromaius"], "yes,yes,no,probably not"))
        self.assertEqual((water["article"], water["cells"]), ("", "no,no,no,maybe"))

    def test_a_part_leaves_out_the_questions_that_it_does_not_need(self):
        self.compile("an emu | | @bird -fly\nan owl | | @bird\n", "--part")
        deck = json.loads((self.folder / "out.json").read_text())
        self.assertEqual([question["key"] for question in deck["questions"]], ["fly"])
        self.assertEqual([thing["cells"] for thing in deck["things"]], ["no", "yes"])

    def test_every_fault_is_reported_and_nothing_is_written(self):
        faults = self.compile(
            "an owl | | @bird hoots\n"
            "a hen | | @fowl\n"
            "a cow | | mammal\n"
            "a bat | | @bird mammal\n"
            "a tit | | @bird\n"
            "a wren, Tit | | @bird\n"
            "a kite | | fly -fly\n",
            status=1,
        )
        self.assertEqual(faults.splitlines(), [
            'topic.txt:2: unknown question "hoots"',
            'topic.txt:3: unknown kind "@fowl"',
            'topic.txt:4: contradiction: "mammal" requires "animal"',
            'topic.txt:5: contradiction: "bird" requires "-mammal"',
            'topic.txt:7: the name "Tit" is used twice',
            'topic.txt:8: "fly" is labelled twice',
        ])
        self.assertFalse((self.folder / "out.json").exists())
