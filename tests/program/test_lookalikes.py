"""Ordinary columns that a guess might take for something else."""

from importing import ImportTest
from sample_tables import NAMES, each, table


class Lookalikes(ImportTest):
    def names(self, contents):
        return [thing["name"] for thing in self.deck(contents)["things"]]

    def test_names_that_look_like_dates_or_addresses_are_names_all_the_same(self):
        for pattern in ("{} 2 (1979)", "www.{}.com", "{}.png"):
            names = each(pattern)
            rows = table({"title": names, "Is it funny?": ["yes", "no"] * 6}, names=None)
            self.assertEqual(self.names(rows), names)
        films = each("{} 2 (1979)")
        self.assertEqual(self.names(table({"title": films}, names="director")), films)

    def test_long_titles_and_short_codes_are_names(self):
        titles = each("The Tale of the Old {}", 6)
        for heading, names, beside in (("Title", titles, "Author"),
                                       ("Book", titles, "Publisher name"),
                                       ("Chore", each("sweep under the {} tree", 6), "Who"),
                                       ("Saying", each("as old as the {}", 6), "Meaning"),
                                       ("Saying", each("as old as the {}", 6), "What it means"),
                                       ("Model", each("A{number}", 6), "Route"),
                                       ("Road", ["M1", "M4", "M25", "A1", "A2", "A303"], "End")):
            with self.subTest(heading):
                self.assertEqual(self.names(table({heading: names}, names=beside)), names)

    def test_the_things_may_be_numbers_that_count_upwards(self):
        for heading in ("", "number"):
            for count in (4, 20):
                numbers = [str(number + 1) for number in range(count)]
                rows = "".join(f"{each},{('yes', 'no')[int(each) % 2]}\n" for each in numbers)
                with self.subTest(heading=heading, count=count):
                    self.assertEqual(self.names(f"{heading},Is it even?\n{rows}"), numbers)

    def test_the_name_of_something_else_leaves_the_first_column_the_things(self):
        rows = "city,country name,Is it big?\nParis,France,yes\nBern,Switzerland,no\n"
        self.assertEqual(self.names(rows), ["Paris", "Bern"])
        for first, second in (("Landmark", "City name"), ("Who", "Name of your pet"),
                              ("Obra", "Nombre del autor"), ("Country", "Most common name"),
                              ("landmark", "city_name"), ("dog", "breed_name"),
                              ("Team", "Star player name")):
            columns = {first: each("Old {} Tower", 4), second: NAMES[:4]}
            for margin in ({}, {"#": [1, 2, 3, 4]}):
                self.assertEqual(self.names(table({**margin, **columns}, None)), columns[first])

    def test_a_repeated_name_does_not_hand_the_things_to_their_favourites(self):
        pupils = [*NAMES[:5], NAMES[0]]
        for first, second in (("Pupil", "Favourite book"), ("Who", "Job title"), ("Title", "Song")):
            with self.subTest(second):
                rows = table({first: pupils, second: each("Old {}", 6)}, names=None)
                self.assertIn("--repeats", self.refusal(rows))
        rows = table({"Pupil": pupils, "Book": each("Old {}", 6)}, names=None)
        merged = self.deck(rows, "--repeats", "merge")["things"]
        self.assertEqual([thing["name"] for thing in merged], NAMES[:5])

    def test_small_measurements_are_no_chances(self):
        for heading in ("How tall is it in metres?", "Mass in kg?", "Tail (m)?", "Weight?", "fat",
                        "Weight of an egg (kg)?", "Price for one?", "Sugar per spoon?",
                        "Wingspan?", "Depth at low tide?"):
            rows = table({heading: ["0.05", "0.3", "0.6", "0.9"]})
            self.assertEqual(len(self.questions(rows)), 3, heading)
        for heading in ("Heavier than 5 kg?", "Worth the price?", "Mean?", "Fat?",
                        "Size of a car?", "Good for children?"):
            self.assertEqual(self.questions(table({heading: ["0.05", "0.3", "0.9"]})), [heading])

    def test_chances_under_adjectives_are_neither_amounts_nor_a_turned_table(self):
        rows = "name,big,furry,can_fly\nox,1,1,0\nowl,0.2,0.1,0.9\n"
        self.assertEqual(list(self.cells(rows)["owl"].values()), ["probably not", "10%", "90%"])
        self.assertIn("read as chances: 3 columns", self.told)

    def test_the_word_name_far_down_a_column_is_a_value(self):
        rows = "word,sort,root\ndesk,noun,Latin\nrun,verb,Norse\nAnna,name,Greek\nhat,noun,Norse\n"
        self.assertEqual(self.names(rows), ["desk", "run", "Anna", "hat"])

    def test_a_list_of_names_may_have_commas(self):
        for names in (["Paris, France", "Bern, Switzerland"], ["Paris, France", "Rome", "Oslo"]):
            self.assertEqual(self.names("\n".join(["name", *names])), names)

    def test_points_in_a_german_table_may_be_thousands(self):
        rows = "Name;Brille;Preis\nAl;ja;12.500 €\nBo;nein;9.900 €\n"
        self.assertIn("--decimal comma", self.refusal(rows))
        self.assertEqual(self.questions(rows, "--decimal", "comma")[1], "Preis: mehr als 9900 €?")

    def test_numbers_with_differing_letters_may_be_categories(self):
        self.assertIn("A=categories", self.refusal(table({"room": ["4A", "4B", "5A", "6A"]})))

    def test_days_places_and_ratings_are_no_ranges_or_lists(self):
        for cells in (["3 March", "14 July", "9 May"], ["1st", "2nd", "3rd"],
                      ["03-12", "07-14", "11-02"], ["7-14", "9-5", "8-18"], ["2+", "3", "1-"],
                      ["03-12", "07-14", "10-25"], ["4/5", "5/5", "3/5", "4/5", "3/5"],
                      ["4/5", "5/5", "3/5", "not seen"], ["4/5 stars", "5/5 stars", "3/5 stars"]):
            self.assert_asked_by_value("mark", cells)
        self.assert_asked_by_value("birthday", ["3-12", "7-14", "10-25", "1-22"])

    def test_amounts_are_no_row_numbers_or_codes(self):
        for heading, cells in (("Shirt number", [1, 2, 4, 5, 7, 8, 9, 10, 11, 14, 17, 23]),
                               ("Shirt number", range(1, 13)),
                               ("Atomic no.", range(1, 13)),
                               ("People in family", [4, 3, 4, 6])):
            columns = [("name", NAMES[:len(cells)]), (heading, cells)]
            for order in (columns, reversed(columns)):
                self.assertIn(">", self.deck(table(dict(order), names=None))["questions"][0]["key"])
        rows = "".join(f"t{n},{n + 1},{n % 2}\n" for n in range(12))
        self.assertEqual(self.questions(f"name,catalogue number,Big?\n{rows}"), ["Big?"])

    def test_a_number_that_is_taken_for_unknown_is_named(self):
        self.read(table({"warmth": ["-99", "15", "464"]}))
        self.assertIn("count as unknown: column A", self.told)

    def assert_asked_by_value(self, heading, cells):
        """The column stands after the names, and makes a question of each value."""
        rows = table({"name": NAMES[:len(cells)], heading: cells}, names=None)
        self.assertEqual({each["key"] for each in self.deck(rows)["questions"]},
                         {f"{heading}={cell}".lower() for cell in cells})

    def test_a_heading_alone_leaves_no_column_out(self):
        for heading, cells in {
            "dress code": ["smart", "casual", "sporty"],
            "Morse code": [".-", "-...", "-.-."],
            "Signal": [".", "..", "...", "-.", "-..", "-...", "_.", "_..", ". -", ". - ."],
            "Signal code": ["·−", "−···", "._"],
            "Damage by slug": ["high", "low", "medium"],
            "Key": ["B-flat", "F", "A minor"],
            "Field ID": ["red breast", "forked tail", "yellow beak"],
            "Phone": ["Ace 13", "Bix 7", "Cor S21"],
            "Family link": ["aunt", "uncle", "cousin"],
            "Dirección": ["Ana de la Vega", "Luis del Soto", "Eva Ríos"],
            "Lowest note": ["low G", "middle C", "low E"],
            "Top notes": ["lime", "ylang ylang", "black currant"],
            "Tuning note": ["concert A", "low F", "high C"],
            "Note value": ["half a beat", "one whole beat", "two whole beats"],
            "What it is about": ["school", "horses", "camp"],
            "Sound": ["/b/", "/k/", "/ae/"],
        }.items():
            with self.subTest(heading):
                self.assert_asked_by_value(heading, cells)

    def test_codes_that_only_some_things_have_are_categories(self):
        rows = "name,Allergy code\nAl,NUT\nBo,EGG\nCy,SOY\nDi,\n"
        self.assertEqual(len(self.questions(rows)), 3)
        rows = "Code,Toy,Red?\nT01,ball,yes\nT02,kite,no\nT03,doll,yes\n,yoyo,no\n"
        self.assertEqual(self.names(rows), ["ball", "kite", "doll", "yoyo"])

    def test_a_short_column_with_a_repeat_is_no_description_or_picture(self):
        self.assert_asked_by_value("dish", [*each("{} and chips", 9), "ash and chips"])
        self.assert_asked_by_value("favourite", list("🌲🌳🌴🌵🌷🌻🌲"))

    def test_makes_of_phone_are_no_ids(self):
        self.assertEqual(len(self.questions(table({"phone": ["Ace", "Bix", "Cor", "Ace"]}))), 3)
