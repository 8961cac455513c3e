"""JSON records from other programs."""

import json

from importing import ImportTest

OWL, OX = {"can_fly": True, "colour": "brown"}, {"can_fly": False, "colour": "red"}
LISTED = [{"name": "owl", **OWL}, {"name": "ox", **OX}]
DECK = "name,Can it fly?,Is its colour brown?,Is its colour red?\nowl,yes,yes,no\nox,no,no,yes\n"


class Records(ImportTest):
    def test_every_shape_is_the_same_deck(self):
        keyed = {"owl": OWL, "ox": OX}
        columns = {key: [record[key] for record in LISTED] for key in LISTED[0]}
        for shape in (
            LISTED,
            keyed,
            columns,
            {"animals": keyed},
            {"version": 2, "tags": ["a"], "result": {"count": 2, "items": LISTED}},
            {"meta": {"by": "us"}, "data": keyed},
            {"17": LISTED[0], "4": LISTED[1]},
            {"0": {"beast": "owl", **OWL}, "1": {"beast": "ox", **OX}},
            {key: dict(enumerate(cells)) for key, cells in columns.items()},
            [list(LISTED[0]), *(list(record.values()) for record in LISTED)],
            [{"name": name, "attributes": own} for name, own in keyed.items()],
            [LISTED[0], dict(reversed(LISTED[1].items()))],
        ):
            with self.subTest(shape):
                self.assertEqual(self.read(json.dumps(shape)), DECK)
        self.assertEqual(self.read("".join(json.dumps(record) + "\r\n" for record in LISTED)), DECK)

    def test_null_in_place_of_an_object_makes_its_members_unknown(self):
        whole = {"name": "Al", "hat": {"worn": True, "brim": {"wide": True}}}
        for records in ([whole, {"name": "Bo", "hat": None}], [{"name": "Bo", "hat": None}, whole]):
            things = self.cells(json.dumps([*records, {"name": "Cy", "hat": {"brim": None}}]))
            self.assertEqual({name: list(own.values()) for name, own in things.items()},
                             {"Al": ["yes", "yes"], "Bo": ["?", "?"], "Cy": ["?", "?"]})

    def test_a_set_is_chosen_by_its_name_before_its_place(self):
        sets = {"all": LISTED, "1": LISTED[1:]}
        self.assertEqual(list(self.cells(json.dumps(sets), "--sheet", "1")), ["ox"])

    def test_nested_objects_and_lists(self):
        deck = self.deck(
            json.dumps(
                [
                    {
                        "name": name,
                        "aliases": [f"{name}, the"],
                        "hair": {"colour": hair},
                        "can": {"sing": sings},
                        "eyes": {"colour": "grey"},
                        "pets": [{"slot": 1, "pet": {"name": pet}} for pet in pets],
                    }
                    for name, hair, sings, pets in (
                        ("Al", "red", True, ["cat", "dog, old"]),
                        ("Bo", "red", None, []),
                    )
                ]
            )
        )
        self.assertEqual(
            [each["text"] for each in deck["questions"]],
            [
                "Is its hair colour red?",
                "Can it sing?",
                "Eyes colour: grey?",
                "Pets: cat?",
                "Pets: dog, old?",
            ],
        )
        self.assertEqual(
            [(each["aliases"], each["cells"]) for each in deck["things"]],
            [(["Al, the"], "yes,yes,yes,yes,yes"), (["Bo, the"], "yes,?,yes,no,no")],
        )

    def test_a_thing_may_just_list_its_traits(self):
        for shape in (
            {"owl": ["can fly"], "ox": ["horns"]},
            {"owl": {"can fly": 1}, "ox": {"horns": 1}},
        ):
            self.assertEqual(
                self.read(json.dumps(shape)),
                "name,Can it fly?,Does it have horns?\nowl,yes,no\nox,no,yes\n",
            )

    def test_the_files_own_questions_are_asked(self):
        texts = ["Has it wings?", "Is it heavy?"]
        for questions, owl, ox in (
            (texts, [1, 0], [0, 1]),
            (
                [{"attribute": key, "question": text} for key, text in zip("wh", texts)],
                ["w"],
                ["h"],
            ),
            (
                dict(enumerate(texts)),
                *([{"q": 0, "value": n}, {"q": 1, "value": 1 - n}] for n in (1, 0)),
            ),
            (dict(zip("wh", texts)), {"w": 1, "h": 0}, {"w": 0, "h": 1}),
            (
                [{"id": i + 5, "text": text} for i, text in enumerate(texts)],
                {5: 1, 6: 0},
                {5: 0, 6: 1},
            ),
        ):
            things = [{"name": "owl", "answers": owl}, {"name": "ox", "answers": ox}]
            self.assertEqual(
                self.read(json.dumps({"questions": questions, "characters": things})),
                "name,Has it wings?,Is it heavy?\nowl,yes,no\nox,no,yes\n",
            )

    def test_several_sets_need_a_choice(self):
        both = json.dumps({"plants": [{"name": "oak", "tall": True}], "animals": LISTED})
        self.assertRegex(self.refusal(both), "--sheet plants.*--sheet animals")
        self.assertEqual(self.read(both, "--sheet", "Animals"), DECK)

    def test_a_doubt_counts_the_records(self):
        self.assertIn(
            'row 3, column A (name): the name "owl" is used twice, first in row 1',
            self.refusal(json.dumps([*LISTED, LISTED[0]])),
        )

    def test_what_is_no_table_is_refused_with_its_cause(self):
        deep = True
        for _ in range(9):
            deep = {"in": deep}
        for contents, cause in (
            ('{"port": 80}', "has no records"),
            (
                json.dumps([*LISTED, {"name": None, **OX}]),
                "row 3, column A (name): the name is empty",
            ),
            ('{"all": [{}, {}]}', "records are empty"),
            ('{"name": "a"}\n{"name": }\n', "record 2"),
            (json.dumps([{"name": "a", **deep}]), "more than 8 objects deep"),
            (json.dumps([{"name": n, f"k{n}": 1} for n in range(4000)]), "too few keys in common"),
        ):
            self.assertIn(cause, self.refusal(contents))
