"""Each guess about a column: where it holds, where it must not, and that --columns overrules it."""

import json

from importing import ImportTest
from sample_tables import NAMES, each, table


class Columns(ImportTest):
    def keys(self, columns, *options):
        return [question["key"] for question in self.deck(table(columns), *options)["questions"]]

    def assert_left_out(self, heading, cells, reason):
        self.assertEqual(self.keys({heading: cells}), [])
        self.assertIn(f"Column A ({heading}): left out, as {reason}", self.told)
        self.assertEqual(
            len(self.keys({heading: cells}, "--columns", "A=categories")), len(set(cells))
        )

    def names(self, columns, *options):
        return [thing["name"] for thing in self.deck(table(columns, None), *options)["things"]]

    def test_ids(self):
        for heading in ("treeID", "Tree id", "id_arbol", "Unnamed: 0", "uuid"):
            self.assert_left_out(heading, each("{number}", 4), "it holds ids")
        self.assertEqual(self.keys({"colour_id": ["a", "b"] * 3}), ["colour_id=a", "colour_id=b"])
        self.assertEqual(self.keys({"has ID": ["yes", "no", "maybe"]}), ["has id"])

    def test_codes(self):
        self.assert_left_out("ISO code", ["AR", "BE", "CL"], "it holds ids")
        self.assertEqual(len(self.keys({"dress code": ["smart", "casual", "smart"]})), 2)
        shared = "".join(f"t{n},{min(n, 13) + 30}\n" for n in range(15))
        self.assertEqual(self.questions(f"name,phone_code\n{shared}"), [])
        self.assert_left_out("key", ["owl", "heron", "finch"], "it holds ids")

    def test_numbered_rows(self):
        self.assert_left_out("No.", ["#3", "#1", "#2"], "it numbers")
        self.assert_left_out("catalogue_number", [3, 4, 4, 9, 11, 12], "it numbers")
        for heading, cells in (
            ("shirt number", [9, 4, 7, 10, 2, 5]),
            ("atomic number", range(1, 13)),
            ("index", [2, 5, 2, 5, 2, 5]),
        ):
            self.assertIn(">", self.keys({heading: list(cells)})[0])

    def test_a_count_in_the_margin(self):
        self.assert_left_out("Sr", list(range(1, 13)), "it numbers")
        self.assertEqual(len(self.keys({"sides": list(range(3, 9))})), 5)

    def test_a_count_without_a_heading_wherever_it_stands(self):
        fur = {"fur": ["yes", "no", "no", "yes"]}
        self.assertEqual(self.keys({**fur, "": [0, 1, 2, 3]}), ["fur"])
        self.assertIn("no heading", self.refusal(table({**fur, "": [4, 2, 6, 8]})))

    def test_phone_numbers(self):
        self.assert_left_out("Home phone", each("+44 20 7946 0{number}", 3), "it holds ids")

    def test_addresses(self):
        for pattern in ("https://example.org/{}", "www.{}.example", "{}@example.org", "/wiki/{}"):
            self.assert_left_out("where", each(pattern, 3), "it holds addresses")
        self.assert_left_out("Home address", each("{number} {} Road", 3), "it holds addresses")

    def test_dates(self):
        for pattern in ("{}/03/2015 10:01", "Jul {}, 2015"):
            self.assert_left_out(
                "joined", [pattern.format(n) for n in range(1, 7)], "it holds dates"
            )

    def test_emoji(self):
        deck = self.deck(table({"flag": list("🌲🌳🌴🌵🌷🌻")}))
        self.assertEqual((deck["questions"], deck["things"][1]["emoji"]), ([], "🌳"))

    def test_chances(self):
        things = self.cells(
            table({"Big?": [1, 0.75, 0], "can fly": [1, 0, -1], "mass": [1, 0.5, 0.5]})
        )
        self.assertEqual(
            [list(cells.values()) for cells in things.values()],
            [["yes", "yes", "yes"], ["75%", "maybe", "no"], ["no", "no", "no"]],
        )

    def test_prices(self):
        self.assertEqual(
            self.keys({"cost": ["€1.5M", "€900K", "€2,000,000"]}), ["cost>900000", "cost>1500000"]
        )

    def test_a_comma_in_an_english_price_marks_thousands(self):
        rows = table({"cost": ["$12,000", "$28,000", "$9,500"]})
        self.assertEqual([each["key"] for each in self.deck(rows)["questions"]],
                         ["cost>9500", "cost>12000"])
        for unclear in (rows.replace("$", "€"), rows.replace("cost,name", "prijs,naam")):
            self.assertIn("--decimal", self.refusal(unclear))

    def test_placeholders_and_rare_strays_among_numbers(self):
        self.assertEqual(
            self.keys({"mass": [-99, 4, 5], "heat": [-99, -3, 5]}),
            ["mass>4", "heat>-99", "heat>-3"],
        )
        rows = "".join(f"t{n},{n % 2 + 5}\n" for n in range(100))
        self.assertEqual(list(self.cells(f"name,rate\nodd,3 or 4\n{rows}")["odd"].values()), ["?"])
        self.assertIn("count as unknown: column B", self.told)

    def test_a_ranking_is_no_popularity(self):
        for ranks, popularity in ((range(12, 0, -1), None), (range(120, 0, -10), 120)):
            deck = self.deck(table({"popularity": list(ranks)}))
            self.assertEqual(deck["things"][0].get("popularity"), popularity)

    def test_picture_files(self):
        self.assertEqual(self.keys({"portrait": each("{}.JPG", 3), "icon": each("{}.svg", 3)}), [])
        self.assertRegex(self.told, r"\(portrait\): pictures.*\n.*\(icon\): left out")
        self.assertIn("ash has no picture yet", self.told)
        self.read(table({"picture": each("https://example.org/{}.png", 3), "fur": [1, 0, 1]}))
        self.assertIn("not fetched from web addresses", self.told)

    def test_notes(self):
        self.assert_left_out("Dirección", ["Calle Mayor", "Camino viejo de San Juan"],
                             "it holds addresses")
        for heading in ("Notes", "Teacher note", "Bemerkung", "Note from teacher", "Anmerkung",
                        "Notas del profesor", "Highest level notes"):
            self.assert_left_out(heading, ["nut allergy", "asthma"], "it holds notes")
        self.assertEqual(len(self.keys({"note": ["C", "D", "E"]})), 3)

    def test_free_text(self):
        story = each("The {} grows, slowly, on the hills", 3)
        deck = self.deck(table({"story": story, "more": story}))
        self.assertEqual((deck["questions"], deck["things"][0]["description"]), ([], story[0]))
        self.assertEqual(self.keys({"story": [*story, "long " * 1000]}), [])
        self.assertIn("left out, as it holds free text", self.told)
        self.assertEqual(len(self.keys({"story": story}, "--columns", "A=categories")), 3)
        self.assertEqual(len(self.keys({"home": each("wet {} forest", 5)})), 5)

    def test_a_value_for_each_thing(self):
        self.assert_left_out("capital", each("{}ton"), "no two things")
        self.assertEqual(len(self.keys({"capital": each("{}ton", 11)})), 11)

    def test_rare_values_are_dropped_only_among_many(self):
        def questions(values):
            homes = "".join(f"t{n},h{n % values}\n" for n in range(values + 1))
            return self.questions(f"name,home\n{homes}")

        self.assertEqual(len(questions(39)), 39)
        self.assertEqual(questions(40), ["Is its home h0?"])

    def test_other_names(self):
        for heading in ("Latin", "scientificName", "nombre_local", "name_fr", "Name in French",
                        "Spanish"):
            things = self.deck(
                table({heading: ["Fraxinus, L.", "ash", "Cedrus", "None", "Abies", "Corylus"]})
            )["things"]
            self.assertEqual(
                [thing["aliases"] for thing in things[:4]], [["Fraxinus, L."], [], ["Cedrus"], []]
            )
        for heading in ("owner name", "Pet name", "Currency name"):
            self.assertEqual(len(self.keys({heading: ["Al", "Bo", "Cy"]})), 3, heading)
        for marks in (["A*", "A", "B+", "B", "C1", "C2"], ["good", "fair", "weak"]):
            self.assertEqual(len(self.keys({"French": marks})), len(marks))
        rows = table({"country": ["UK", "USA"], "country name": ["Britain", "America"]}, None)
        self.assertEqual(self.deck(rows)["things"][0]["aliases"], ["Britain"])
        self.assertEqual(
            len(self.keys({"Latin": ["a", "b", "c"]}, "--columns", "latin=categories")), 3
        )

    def test_the_best_names(self):
        other = each("{}ling")
        for columns in (
            {"latin_name": other, "common_name": NAMES},
            {"latin_name": other, "tree_common_name": NAMES},
            {"call": other, "Full Name": NAMES},
            {"sort": ["red", "tan"] * 6, "Tree Name": NAMES},
            {"id": each("{number}"), "call": other, "creature_name": NAMES},
            {"id": each("{number}"), "call": other, "beast_name": NAMES},
            {"ID": each("{number}"), "Call": other, "Player name": NAMES},
            {"genres": [*other[:11], other[0]], "title": NAMES},
            {"Artist": [*other[:11], other[0]], "Album title": NAMES},
            {"id": each("{number}"), "iso": [name.upper()[:5] for name in other],
             "country_name": NAMES},
            {"cry": each("hail the {}"), "beast_name": NAMES},
            {"tree": NAMES, "local name": other},
            {"dog": NAMES, "owner name": other},
            {"tag": each("T-{number}"), "sort": NAMES},
            {"saying": each("as old as the {}"), "sort": NAMES},
            {"text": each("it grows by the gate, and is called the {}"), "sort": NAMES},
            {"Timestamp": each("2024/03/05 10:01:{number}"), "What is your name?": NAMES},
            {"id": NAMES, "colour": ["red", "tan"] * 6},
        ):
            self.assertEqual(self.names(columns), NAMES, columns)
        self.assertEqual(
            self.names({"model": each("A{number}"), "make": ["a", "b"] * 6})[0], "A100"
        )
        self.assertEqual(
            self.names({"call": other, "Full Name": NAMES}, "--columns", "A=name"), other
        )

    def test_ranges(self):
        forms = {
            "2-4 kg": "no",
            "3 kg - 9 kg": "maybe",
            "6–8 kg": "yes",
            "4.5 to 5.5 kg": "maybe",
            "5 kg": "no",
            "up to 7 kg": "maybe",
            "<3 kg": "no",
            "6+ kg": "yes",
            "over 2 kg": "maybe",
            "~9 kg": "yes",
            "-3 - -1 kg": "no",
            "7 bis 9 kg": "yes",
        }
        things = self.cells(table({"weight": list(forms)}))
        self.assertEqual(
            [cells["Is its weight more than 5 kg?"] for cells in things.values()],
            list(forms.values()),
        )
        self.assertEqual(len(self.keys({"weight": list(forms)}, "--columns", "A=categories")), 12)
        for cells in (
            ["0-9", "10-19", "20+"] * 2,
            ["3-1", "2-0", "1-2"],
            ["2024-01-05", "2024-02-06"],
        ):
            self.assertEqual(self.keys({"age": cells})[0], f"age={cells[0]}")

    def test_ranges_that_are_not_on_one_scale(self):
        for cells in (["£18", "free", "£5"], ["1-2 days", "10-13 years", "4-6 weeks"]):
            self.assertEqual(self.keys({"mark": cells}), [f"mark={cell}" for cell in cells])
            self.assertIn("words, or in another unit", self.told)
        usual = each("1-{number} days", 11)
        for odd_one, cells in (("yew", [*usual, "4-6 weeks"]), ("ash", ["4-6 weeks", *usual])):
            rows = table({"mark": cells})
            self.assertIn('"4-6 weeks" is not a number or a range', self.refusal(rows))
            things = self.cells(rows, "--columns", "A=numbers")
            self.assertEqual(set(things[odd_one].values()), {"?"})
        no_majority = [*each("1-{number} days", 5), *each("1-{number} years", 3),
                       *each("1-{number} months", 3), "4-6 weeks"]
        asked = self.questions(table({"mark": no_majority}), "--columns", "A=numbers")
        self.assertEqual({text.split()[-1] for text in asked}, {"days?"})

    def test_coded_categories(self):
        self.assertEqual(self.keys({"Type": [3, 5, 3]}), ["type=3", "type=5"])
        self.assertEqual(self.keys({"Type": [3, 5, 3]}, "--columns", "A=numbers"), ["type>3"])
        self.assertEqual(self.keys({"group size": [3, 5, 3]}), ["group size>3"])

    def test_classes_are_codes_only_in_a_table_of_digits(self):
        self.assertEqual(self.keys({"class": [3, 5, 3], "fur": [1, 0, 1]}),
                         ["class=3", "class=5", "fur"])
        for other in (["yes", "no", "yes"], ["red", "tan", "red"], [4, 7, 9]):
            self.assertEqual(self.keys({"class": [3, 5, 3], "hat": other})[0], "class>3")
            self.assertIn("they seem to have an order", self.told)
        self.assertEqual(self.keys({"class": [3, 5, 3]}, "--columns", "A=categories")[0], "class=3")

    def test_lists(self):
        for cells in (
            ["a; b", "b", "c;a"],
            ["a|b", "b", "c | a"],
            ["a/b", "B", "c/a"],
            ["a, and b", "b.", "c, a"],
            ["['a', 'b']", '["b"]', "[c, a]"],
        ):
            things = self.cells(table({"mark": [*cells, "None", "", "[]"]}))
            self.assertEqual(
                ["".join(cell[0] for cell in own.values()) for own in things.values()],
                ["yyn", "nyn", "yny", "nnn", "???", "nnn"],
                cells,
            )
        self.assertEqual(
            self.keys({"mark": ["a, b", "a", "b"]}, "--columns", "A=categories")[0], "mark=a, b"
        )
        self.assertEqual(
            len(self.keys({"city": ["Lyon, France", "Nice, France", "Bonn, Germany"]})), 3
        )
        self.assertEqual(
            self.keys({"home": ["sea (deep, cold), land"]}, "--columns", "A=lists"),
            ["home=sea (deep, cold)", "home=land"],
        )
        self.assertEqual(
            self.questions(table({"traits": ["fur, can fly", "fur"]}), "--things", "rows"),
            ["Does it have fur?", "Can it fly?"],
        )

    def test_a_heading_may_say_that_a_few_cells_are_lists(self):
        cells = ["Crime, Drama", "Horror, Comedy", "Drama, War", "Western"]
        for heading in ("genre", "tags"):
            self.assertIn(f"{heading}=drama", self.keys({heading: cells}))
        self.assertNotIn("status=drama", self.keys({"status": cells}))

    def test_footnote_marks(self):
        clean = {"height": ["30 m", "41 m", "12 m", "25 m"], "leaf": ["oval", "long"] * 2,
                 "Is it old?": ["yes", "no"] * 2}
        marked = {"height": ["30 m[1]", "41 m[2][a]", "12 m[note 3]", "25 m[4]"],
                  "leaf": ["oval", "long[citation needed]", "oval", "long"],
                  "Is it old?": ["yes[12]", "no", "yes", "no"]}
        self.assertEqual(self.read(table(clean)), self.read(table(marked).replace("ash", "ash[b]")))
        self.assertIn("Footnote marks such as [1] are left out", self.told)
        self.assertEqual(self.keys({"Old?[2]": ["yes", "no"], "Height (m)[1]": [4, 9]}),
                         ["old", "height (m)>4"])
        for cells in (["int[3]", "int", "char", "int"], ["plan [a]", "plan [b]", "plan", "plan"]):
            self.assertEqual(len(self.keys({"tier": cells})), len(set(cells)))

    def test_a_letter_that_alone_tells_names_apart_is_no_footnote(self):
        for names in (["row[a]", "row[b]"], ["row", "row[a]"], ["Ely (UK)[a]", "Ely (UK)[b]"],
                      ["split()[0]", "split()[1]"]):
            self.assertEqual(self.names({"name": names}), names)
            self.assertNotIn("Footnote", self.told)
            self.assertEqual(self.names({"name": [*names, "Paris[a]"]}), [*names, "Paris"])
        cells = ["oval[a]", "oval[b]", "oval", "oval", "long", "long"]
        self.assertEqual(self.keys({"leaf": cells}), ["leaf=oval", "leaf=long"])
        self.assertEqual(self.keys({"mass": ["3[a]", "3[b]", "5"]}), ["mass>3"])

    def test_footnote_marks_can_be_kept(self):
        columns = {"name": ["Benzo[a]", "ash"], "Is it big?": ["yes", "no"]}
        self.assertEqual(self.names(columns), ["Benzo", "ash"])
        self.assertIn("--footnotes keep", self.told)
        self.assertEqual(self.names(columns, "--footnotes", "keep"), columns["name"])

    def test_slots(self):
        first, second = ["red", "tan", "red"], ["tan", "", "blue"]
        for one, other in (
            ("Primary colour", "Secondary colour"),
            ("colour", "colour_2"),
            ("1st colour", "2nd colour"),
        ):
            self.assertEqual(
                self.keys({one: first, other: second}), ["colour=red", "colour=tan", "colour=blue"]
            )
        self.assertEqual(
            len(self.keys({"top": first, "base": second}, "--columns", "A=slots,B=slots")), 3
        )
        self.assertEqual(
            len(self.keys({"c1": first, "c2": second}, "--columns", "B=categories")), 4
        )
        for columns in (
            {"Q1": ["a", "b", "c"], "Q2": ["a", "b", "d"]},
            {"Column 1": first, "Column 2": ["big", "big", "small"]},
            {"Period 1": first, "Period 2": second},
            {"Hair 1990": first, "Hair 2020": second},
            {"1st place": first, "2nd place": second},
            {"Test 1": [4, 5, 6], "Test 2": [5, 6, 4]},
        ):
            self.assertEqual(
                len({key[: len(next(iter(columns)))] for key in self.keys(columns)}), 2
            )

    def test_a_column_of_hundreds_of_values_keeps_its_common_ones(self):
        homes = [f"rare{n}" for n in range(300)] + [f"town{n % 150}" for n in range(340)]
        contents = "name,home\n" + "".join(f"t{n},{home}\n" for n, home in enumerate(homes))
        things = self.cells(contents)
        self.assertEqual(
            list(things["t0"].items()), [(f"Is its home town{n}?", "no") for n in range(40)]
        )
        self.assertIn("commonest of its 450 values", self.told)
        self.assertEqual(len(self.questions(contents, "--columns", "home=categories")), 450)

    def test_na_is_missing_except_among_categories(self):
        self.assertEqual(
            self.cells(
                table(
                    {"legs": [2, "NA", 4], "Big?": ["yes", "NA", "NaN"], "home": ["EU", "NA", "EU"]}
                )
            )["beech"],
            {
                "Does it have more than 2 legs?": "?",
                "Big?": "?",
                "Is its home EU?": "no",
                "Is its home NA?": "yes",
            },
        )


class Descriptions(ImportTest):
    def things(self, contents, field, *options):
        return [thing.get(field) for thing in self.deck(contents, *options)["things"]]

    def test_a_cross_beside_ticks_is_not_for_grown_ups(self):
        self.assertEqual(self.things("name,fur,grown_up\ncat,✓,x\nbeer,x,✓\n", "grown_up"),
                         [None, True])
        self.assertEqual(self.things("name,fur,grown_up\ncat,x,\nbeer,,x\n", "grown_up"),
                         [None, True])

    def test_none_is_no_alias_and_no_kind(self):
        rows = "name,aliases,kind_of,fur\ncat,kitty,NA,yes\nbat,none,NA,no\ntom,none,cat,no\n"
        self.assertEqual(self.things(rows, "aliases"), [["kitty"], [], []])
        self.assertEqual(self.things(rows, "kind_of"), [None, None, "cat"])
        rows = "name,aliases,soft\nsodium,Na,yes\niron,Fe,no\n"
        self.assertEqual(self.things(rows, "aliases"), [["Na"], ["Fe"]])
        self.assertEqual(self.things(rows.replace("Fe", "Na"), "aliases"), [[], []])

    def test_merged_rows_keep_what_each_one_says(self):
        rows = "name,aliases,description,fur\nfrog,,,no\nox,,,no\nFrog,hopper,Green,no\n"
        rows += "frog,hopper,Wet,no\n"
        self.assertEqual(self.things(rows, "aliases", "--repeats", "merge"), [["hopper"], []])
        self.assertEqual(self.things(rows, "description", "--repeats", "merge")[0], "Green")
        self.assertEqual(self.read("name,Big?\nJr,no\nJr.,yes\nJr.,yes\n", "--repeats", "merge"),
                         "name,Big?\nJr,no\nJr.,2 of 2\n")


class Replacing(ImportTest):
    def teach(self, rows):
        """Imports column A as numbers, with two lessons that answer its first question."""
        deck = self.deck(rows, "--columns", "A=numbers")
        answers = [{**deck["questions"][0], "answer": "yes"}]
        deck["lessons"] = [{"game": game, "player": "owner", "given_at": 1, "status": "live",
                            "answers": [{"key": "ash", "name": "ash", "answers": answers}]}
                           for game in "gh"]
        self.read(json.dumps(deck))

    def test_withdrawn_lessons_lose_nothing(self):
        rows = table({"type": [1, 2, 1]})
        self.teach(rows)
        self.hunch("lesson", "withdraw", "--status", "live")
        self.read(rows)
        self.assertNotIn("lacks", self.told)

    def test_a_wide_table_does_not_hide_what_the_lessons_lose(self):
        traits = {f"trait{number}": ["yes", "no", "no"] for number in range(70)}
        rows = table({"type": [1, 2, 1], **traits})
        self.teach(rows)
        self.read(rows)
        self.assertRegex(self.told, r"(?s)… and \d+ more.*lacks \(1 in all\)")

    def test_questions_that_the_lessons_lose_are_named(self):
        rows = table({"type": [1, 2, 1]})
        self.teach(rows)
        taught = self.read(rows, "--columns", "A=numbers")
        self.assertNotIn("lacks", self.told)
        self.read(rows)
        self.assertIn('lacks (1 in all), such as "Is its type more than 1?"', self.told)
        self.assertEqual(self.read(rows, "--columns", "A=numbers"), taught)
