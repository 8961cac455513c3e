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
    starts_with_database = False

    def compile(self, topic, places="all", status=0):
        self.write("questions.txt", QUESTIONS)
        self.write("topic.txt", "@bird | animal bird fly\n" + topic)
        self.write("other.txt", "a stone | | -fly\n")
        return self.hunch("out", "a bird", 20, places, "topic.txt", "other.txt", "questions.txt",
                          status=status, program=BUILD / "compile-deck").stderr

    def deck(self):
        return json.loads((self.folder / "out.json").read_text())

    def test_things_inherit_and_override(self):
        self.compile("an emu, dromaius | 🐦 | *5 @bird -fly~ =big_bird\nwater | | fly?\n")
        emu, water, _ = self.deck()["things"]
        self.assertEqual((emu["key"], emu["article"], emu["name"], emu["aliases"], emu["cells"]),
                         ("big bird", "an", "emu", ["dromaius"], "yes,yes,no,probably not"))
        self.assertEqual((emu["popularity"], self.deck()["think_of"]), (5, "a bird"))
        self.assertEqual((water["article"], water["cells"]), ("", "no,no,no,maybe"))
        self.assertEqual(self.deck()["questions"][1]["requires"], {"animal": "yes", "mammal": "no"})

    def test_a_kind_with_a_thing_of_its_key_has_members(self):
        self.compile("a barn owl | | @bird @owl\n"
                     "an owl | | @bird\n"
                     "@runner | @bird -fly\n"
                     "an emu | | @runner\n"
                     "a kiwi | | @runner\n"
                     "a bird | | @bird\n")
        things = {thing["key"]: thing for thing in self.deck()["things"]}
        self.assertEqual([thing.get("kind_of") for thing in things.values()],
                         ["owl", "bird", "bird", "bird", None, None])
        self.assertEqual(things["bird"]["cells"], "yes,yes,no,probably")

    def test_a_part_leaves_out_what_it_does_not_need(self):
        self.compile("a bird | | @bird\nan emu | | @bird -fly\nan owl | | @bird\n", "topic")
        self.assertEqual([question["key"] for question in self.deck()["questions"]], ["fly"])
        self.assertEqual([thing["cells"] for thing in self.deck()["things"]], ["no", "yes"])

    def test_every_fault_is_reported_and_nothing_is_written(self):
        faults = self.compile(
            "an owl | | @bird hoots\n"
            "a hen | | @fowl\n"
            "a cow | | mammal\n"
            "a bat | | @bird mammal\n"
            "a tit | | @bird\n"
            "a wren, Tit | | @bird\n"
            "a kite | | fly -fly\n"
            "an egg | | @egg\n",
            status=1,
        )
        self.assertEqual(faults.splitlines(), [
            'topic.txt:7: the name "Tit" is used twice',
            'topic.txt:2: unknown question "hoots"',
            'topic.txt:3: unknown kind "@fowl"',
            'topic.txt:4: contradiction: "mammal" requires "animal"',
            'topic.txt:5: contradiction: "bird" requires "-mammal"',
            'topic.txt:8: "fly" is labelled twice',
            'topic.txt:9: "@egg" would be a kind of itself',
        ])
        self.assertFalse((self.folder / "out.json").exists())
