"""The questions that a table's headings become, and their language."""

from importing import ImportTest
from sample_tables import table


class Headings(ImportTest):
    def test_phrases_are_not_things_to_have(self):
        made = {
            "toxic to cats": "Is it toxic to cats?",
            "very territorial": "Is it very territorial?",
            "very good at hiding": "Is it very good at hiding?",
            "very long neck": "Does it have a very long neck?",
            "at least 4 legs": "At least 4 legs?",
            "won gold": "Has it won gold?",
            "based on a book": "Is it based on a book?",
            "served hot": "Is it served hot?",
            "striped tail": "Does it have a striped tail?",
            "over 40": "Is it over 40?",
            "conducts heat": "Conducts heat?",
            "eyes_blue": "Eyes blue?",
            "is-pet": "Is it a pet?",
            "nut-free": "Is it nut-free?",
            "Glasses (Y/N)": "Does it have glasses?",
            "EU member": "Is it an EU member?",
        }
        self.assertEqual(
            self.questions(f"name,{','.join(made)}\na{',yes' * len(made)}\n"), list(made.values())
        )

    def test_amounts_are_asked_with_their_units(self):
        for heading, cells, question in (
            ("Weight (kg)", [2, 5], "Is its weight more than 2 kg?"),
            ("height_in_cm", [2, 5], "Is its height more than 2 cm?"),
            ("Lifespan [years]", [2, 5], "Is its lifespan more than 2 years?"),
            ("age (approx)", [2, 5], "Is its age (approx) more than 2?"),
            ("Number of legs", [2, 5], "Does it have more than 2 legs?"),
            ("price", ["$2", "$5"], "Is its price more than $2?"),
            ("Born", [1950, 1990], "Was it born after 1950?"),
        ):
            self.assertEqual(self.questions(table({heading: cells})), [question])

    def test_short_codes_keep_their_capitals(self):
        for cells, asked in ((["UK", "France"], "UK"), (["PG-13", "R"], "PG-13"),
                             (["UK", "USA", "USSR"], "UK"), (["IKEA", "BMW"], "IKEA"),
                             (["RED", "GREEN"], "red"), (["GREEN", "Red"], "green")):
            self.assertEqual(self.questions(table({"mark": cells}))[0], f"Is its mark {asked}?")

    def test_groups_are_read_however_they_are_laid_out(self):
        for headings in (
            ",Hair,,Eyes,,Skills,\nname,black,length,black,blue,can swim,chess",
            "name,Hair,,Eyes,,Skills,\n,black,length,black,blue,can swim,chess",
            "Class 3\n,Hair,Hair,Eyes,Eyes,Skills,Skills\n,black,length,black,blue,can swim,chess",
        ):
            self.assertEqual(
                self.questions(f"{headings}\nAl,y,long,n,y,y,n\nBo,n,long,y,n,n,y\n"),
                [
                    "Is its hair black?",
                    "Is its hair length long?",
                    "Eyes: black?",
                    "Eyes: blue?",
                    "Can it swim?",
                    "Skills: chess?",
                ],
            )

    def test_a_heading_under_a_group_keeps_its_key(self):
        contents = ",Hair,,Wears,\nname,black,red,hat,tie\nAl,y,n,y,n\nBo,n,y,n,y\n"
        self.assertEqual(
            [each["key"] for each in self.deck(contents)["questions"]],
            ["black", "red", "hat", "tie"],
        )
        self.assertEqual(self.questions(contents, "--headings", "2")[0], "Is it black?")

    def test_questions_may_stand_above_or_below_their_keys(self):
        keys, questions = "name,fly,big\n", ",Does it take off?,Is it huge?\n"
        for headings in (keys + questions, questions + keys):
            self.assertEqual(
                [
                    (each["key"], each["text"])
                    for each in self.deck(headings + "owl,y,n\nox,n,y\n")["questions"]
                ],
                [("fly", "Does it take off?"), ("big", "Is it huge?")],
            )

    def test_a_noun_after_is_gets_its_article(self):
        made = {
            "is_insect": "Is it an insect?",
            "isPirate": "Is it a pirate?",
            "is_evil": "Is it evil?",
            "is_legendary": "Is it legendary?",
            "is it a toy": "Is it a toy?",
            "is_farm_animal": "Is it a farm animal?",
            "is made of wood": "Is it made of wood?",
            "is_metal": "Is it metal?",
            "Is the animal big": "Is the animal big?",
            "is the biggest": "Is it the biggest?",
            "drinks_milk": "Does it drink milk?",
        }
        self.assertEqual(
            self.questions(f"name,{','.join(made)}\na{',yes' * len(made)}\n"), list(made.values())
        )

    def test_a_count_above_none_is_asked_as_any(self):
        self.assertEqual(self.questions(table({"legs": [0, 2, 4]})),
                         ["Does it have any legs?", "Does it have more than 2 legs?"])
        self.assertIn("more than 0 degrees", self.questions(table({"degrees": [-9, 0, 9]}))[1])

    def test_the_language_is_taken_from_a_trees_questions(self):
        for first, second, language in (("¿Tiene plumas?", "¿Vuela?", "es"),
                                        ("¿Ladra?", "¿Maúlla?", "es"),
                                        ("Kann es fliegen?", "Singt es?", "de"),
                                        ("Will he come when called?", "Tame?", "en")):
            deck = self.deck(f"Q:{first}\nQ:{second}\nA:kiwi\nA:emu\nA:puma\n")
            self.assertEqual(deck["language"], language)
        self.assertEqual(self.deck("Q:¿Tiene plumas?\nA:emu\nA:puma\n")["language"], "es")

    def test_the_language_is_taken_from_the_table(self):
        for contents, language, question in (
            ("Name,Brille,Hut\nAl,ja,nein\n", "de", "Hat es eine Brille?"),
            ("personaje,puede_volar\nAl,1\n", "es", "¿Puede volar?"),
            ("nome,occhiali\nAl,sì\n", "it", "Occhiali?"),
            ("name,glasses\nAl,oui\nBo,non\n", "en", "Does it have glasses?"),
            ("name,café owner\nAl,1\n", "en", "Does it have a café owner?"),
            ("이름,안경\nAl,1\n", "und", "안경?"),
        ):
            deck = self.deck(contents)
            self.assertEqual((deck["language"], deck["questions"][0]["text"]), (language, question))
            self.assertEqual("--language" in self.told, language != "en")
        self.assertEqual(self.deck("nombre,gafas\nAl,sí\n", "--language", "en")["language"], "en")
