"""One small file for each kind of table that people really have, and what it must give."""

import csv
import io
import re

from importing import FIXTURES, ImportTest


def case(start):
    (path,) = (FIXTURES / "cases").glob(f"{start}*")
    return path.read_bytes()


def rewritten(contents, change=str, above=(), **dialect):
    rows = csv.reader(io.StringIO(contents.decode()))
    out = io.StringIO()
    csv.writer(out, **dialect).writerows([*above, *(map(change, row) for row in rows)])
    return out.getvalue()


ROBOTS = [
    "Does it have wheels?",
    "Can it talk?",
    *(f"Is its colour {colour}?" for colour in ("red", "grey", "blue")),
]


class AwkwardFiles(ImportTest):
    def test_statistics_that_the_player_does_not_know_are_given_up(self):
        things = self.cells(case("a-"))
        statistic = re.compile("more than")
        for seed, cells in enumerate(list(things.values())[::16]):
            game, unknown = self.lines("play", "--deck", "d", "--no-learn", "--seed", seed), 0
            for _ in range(7):
                if "question" not in game.view:
                    break
                text = game.view["question"]["text"]
                unknown += bool(statistic.search(text))
                game.send("answer", answer="unknown" if statistic.search(text) else cells[text])
            game.close()
            self.assertLessEqual(unknown, 3)

    def test_ids_indexes_and_addresses_are_left_out(self):
        for start, columns in (("b-id", "ABD"), ("b-number", "A")):
            self.assertEqual(self.questions(case(start)), ROBOTS)
            self.assertEqual(re.findall(r"Column (\w).*left out", self.told), list(columns))
            self.assertIn("8 things", self.told)

    def test_slots_give_a_question_for_each_value(self):
        things = self.cells(case("c-slot-columns.csv"))
        self.assertEqual(len(things["Fogtail"]), 4 + 6)
        self.assertEqual(
            {text.split()[-1] for text, cell in things["Fogtail"].items() if cell == "yes"},
            {"air?", "water?", "sing?", "glide?", "dive?"},
        )
        self.assertNotIn("?", things["Emberling"].values())
        deck = self.deck(case("c-slot-columns-with-none"))
        self.assertEqual(
            [each["key"] for each in deck["questions"]],
            [f"element={each}" for each in ("fire", "air", "stone", "water")],
        )
        self.assertEqual((len(deck["things"]), deck["things"][1]["aliases"]), (6, ["Brisette"]))

    def test_the_names_are_not_always_the_first_words(self):
        first = self.deck(case("d-"))["things"][0]
        self.assertEqual((first["name"], first["description"]), ("Brindle", "Always up early"))

    def test_a_cell_may_hold_several_values(self):
        self.assertEqual(
            self.cells(case("e-"))["star kite"],
            {
                "Is its colour red?": "yes",
                "Is its colour green?": "no",
                "Is its colour yellow?": "yes",
                "Is its colour blue?": "yes",
                "Does it have a tail?": "no",
            },
        )

    def test_an_encoding_is_named(self):
        for start, name, first in (
            ("shift", "SHIFT_JIS", "ワシ"),
            ("windows-1251", "WINDOWS-1251", "орел"),
            ("windows-1255", "WINDOWS-1255", "נשר"),
        ):
            contents = case(f"encoding-{start}")
            things = list(self.cells(contents, "--encoding", name))
            self.assertEqual((len(things), things[0]), (6, first))
            told = self.spawn("deck", "import", self.write("e.csv", contents), "--replace")
            self.assertIn("--encoding", told.communicate()[1])

    def test_a_threshold_inside_a_range_is_maybe(self):
        things = self.cells(case("f-"))
        self.assertEqual(
            [cells["Is its lifespan more than 15?"] for cells in things.values()],
            ["no", "no", "no", "maybe", "maybe", "no", "yes", "yes"],
        )
        self.assertEqual(list(things["moss troll"].values())[:6], ["maybe"] * 6)

    def test_numbers_that_are_codes_are_categories(self):
        self.assertEqual(
            self.questions(case("g-"))[2:], [f"Is its class type {code}?" for code in range(1, 8)]
        )

    def test_a_notice_is_given_once(self):
        self.read(case("h-"))
        self.assertRegex(
            "".join(re.findall("Blank.*", self.told)), r"^Blank is no: \d+ columns[^.]*\.$"
        )

    def test_records_are_read_as_their_table(self):
        table = self.deck(
            "name,wheels,antenna,colour,arms\nBolt,y,n,red,2\nClank,n,y,grey,4\n"
            "Dynamo,y,y,blue,2\nFuse,n,n,red,0\nGasket,y,n,grey,4\nHinge,n,y,blue,0\n"
        )
        for start in ("i-json-array", "i-json-object"):
            self.assertEqual(self.deck(case(start)), table)
        wrapped = self.deck(case("i-json-records"))
        self.assertEqual(wrapped["questions"][:7], table["questions"])
        self.assertEqual(
            [each["key"] for each in wrapped["questions"][7:]],
            ["gear=saw", "gear=drill", "gear=lamp"],
        )
        self.assertEqual(list(self.export("d")["Fuse"].values())[1::7], ["?", "no"])

    def test_other_programs_keys_are_refused_by_name(self):
        for name in ("DELTA", "NEXUS", "SDD"):
            self.assertRegex(
                self.refusal(case(f"k-key-{name.lower()}")), f"{name} file.*export a table"
            )

    def test_three_doubts_come_at_once(self):
        told = self.refusal(case("l-"))
        for doubt in ('"canoe"', '"ask the skipper"', '"9,500"'):
            self.assertIn(doubt, told)

    def test_ordinary_files_are_not_refused(self):
        for start in ("m-", "q-", "s-", "r-"):
            things = self.cells(case(start))
            self.assertEqual(len(things), 6)
        self.assertEqual(things["Alba"]["Is its height 5'4\"?"], "yes")

    def test_the_questions_read_well(self):
        for start, expected in {
            "n-two-heading-rows-groups": [
                "Is its hair black?",
                "Is its hair red?",
                "Is its hair blond?",
                "Does it wear glasses?",
                "Does it wear a hat?",
            ],
            "n-two-heading-rows-keys": [
                "Does it have a sail?",
                "Does it have an engine?",
                "Can you sleep aboard?",
            ],
            "o-bare": [
                "Is it a mammal?",
                "Does it have fur?",
                "Can it fly?",
                "Does it have any legs?",
                *(f"Does it have more than {legs} legs?" for legs in (2, 4)),
                "Does it lay eggs?",
                "Is it aquatic?",
                "Is it venomous?",
                "Is it a predator?",
            ],
            "o-questions": [
                "Is your character a sailor?",
                "Does your character sing?",
                "Can your character fly?",
            ],
            "p-language-french": [
                "A-t-il des lunettes ?",
                "A-t-il un chapeau ?",
                *(f"Cheveux : {hair} ?" for hair in ("noirs", "blonds", "roux")),
            ],
            "p-language-portuguese": [
                "Óculos?",
                "Chapéu?",
                *(f"Cabelo: {hair}?" for hair in ("preto", "loiro", "ruivo")),
            ],
            "p-language-spanish": [
                "¿Tiene gafas?",
                "¿Tiene sombrero?",
                *(f"¿Su pelo es {hair}?" for hair in ("negro", "rubio", "castaño")),
            ],
        }.items():
            self.assertEqual(self.questions(case(start)), expected)
            self.assertRegex(self.told, "Imported [468] things")

    def test_the_same_files_saved_in_other_ways_are_the_same_decks(self):
        for path in sorted((FIXTURES / "cases").glob("[b-hn-q]-*.csv")):
            contents = path.read_bytes()
            expected = self.read(contents).casefold()
            for way, saved in {
                "semicolons": rewritten(contents, delimiter=";"),
                "tabs": rewritten(contents, delimiter="\t", lineterminator="\r").encode("utf-16"),
                "quotes": rewritten(contents, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
                "a title": rewritten(contents, above=[["Our list, this spring"], []]),
                "capitals": rewritten(
                    contents, lambda cell: re.sub("([a-z])([A-Z])", r"\1_\2", cell).upper()
                ),
                "spaces": rewritten(contents, lambda cell: f" {cell} "),
            }.items():
                with self.subTest(path.name, way=way):
                    self.assertEqual(self.read(saved).casefold(), expected)
        for path in (FIXTURES / "cases").glob("i-*"):
            text = path.read_text()
            expected = self.read(text)
            for saved in (
                text.replace("\n", ""),
                text.replace("\n", "\r\n").encode("utf-16"),
                f"```json\n{text}```\n",
                text.replace('"name"', '"Name"'),
            ):
                self.assertEqual(self.read(saved), expected)
