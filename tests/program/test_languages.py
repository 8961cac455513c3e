"""The built-in decks in other languages."""

import json
import re
from urllib.parse import quote

from serving import Served
from support import BUILD, ROOT, ProgramTest

LANGUAGES = sorted(path.stem for path in (ROOT / "languages").glob("*.json") if path.stem != "en")


class Translations(Served):
    def exported(self, deck, language):
        return self.get(f"decks/{deck}/file?language={language}")

    def known_as(self, view, typed):
        return (
            self.get(f"games/{view['id']}/names?typed={quote(typed)}").get("known", {}).get("name")
        )

    def teach(self, language, name, **question):
        view = self.create(deck="vehicles", language=language)
        view = self.move(view, "answer", answer="no")
        return self.move(view, "reveal", name=name, **question)

    def test_what_the_owner_has_reworded_loses_its_translation(self):
        self.post("decks/faces/edits", edits=[
            {"edit": "change_question", "question": "woman", "text": "Are they in class 4b?"},
            {"edit": "change_thing", "thing": "adaeze", "name": "Mrs Smith"}])
        view = self.create("who", language="es")
        shown = json.dumps(view, ensure_ascii=False)
        self.assertEqual(len(view["faces"]), 23)
        for words in ("¿Es mujer?", "Adaeze", "class 4b"):
            self.assertNotIn(words, shown)

    def test_a_translated_export_marks_what_was_taught_in_other_languages(self):
        self.teach("es", "zorglubo", question="¿Zumba?", answer="yes")
        self.teach("en", "zorblax")
        self.post("decks", 201, name="copia", text=json.dumps(self.exported("vehicles", "es")))
        rows = self.export("copia")
        self.assertEqual(set(list(rows)[-2:]), {"zorglubo", "zorblax [en]"})
        self.assertIn("¿Zumba?", rows["zorglubo"])

    def test_every_entry_of_every_topic_is_translated(self):
        for deck in self.get("decks")["decks"]:
            names = self.hunch("deck", "export", deck["name"], "--language", "de").stdout
            self.assertFalse(" [en]" in names, deck["name"])

    def test_a_translation_has_the_same_keys_and_cells(self):
        for deck in ("vehicles", "faces"):
            english = self.exported(deck, "en")
            for language in LANGUAGES:
                translated = self.exported(deck, language)
                self.assertEqual(translated["language"], language)
                self.assertNotEqual(translated["think_of"], english["think_of"])
                for ours, theirs in zip(english["things"], translated["things"], strict=True):
                    self.assertEqual((ours["key"], ours["cells"]), (theirs["key"], theirs["cells"]))
                for ours, theirs in zip(english["questions"], translated["questions"], strict=True):
                    self.assertEqual(
                        (ours["key"], ours.get("requires")), (theirs["key"], theirs.get("requires"))
                    )
                    self.assertNotEqual(ours["text"], theirs["text"])
        table = self.hunch("deck", "export", "faces", "--language", "es").stdout
        self.assertTrue(table.startswith("name,¿Es mujer?,"))
        self.assertIn(
            "no language",
            self.hunch("deck", "export", "faces", "--language", "xx", status=1).stderr,
        )

    def test_a_game_is_the_same_game_in_every_language(self):
        def keys_asked(language):
            keys = {
                each["text"]: each["key"]
                for each in self.exported("vehicles", language)["questions"]
            }
            view, asked = self.create(deck="vehicles", language=language, learn=False), []
            while view["state"] == "question":
                asked.append(keys[view["question"]["text"]])
                view = self.move(view, "answer", answer=("no", "yes")[len(asked) % 2])
            return asked

        for language in LANGUAGES:
            self.assertEqual(keys_asked(language), keys_asked("en"))

    def test_only_built_in_decks_and_known_languages_change(self):
        self.import_deck()
        for deck, given, spoken in (
            ("pets", "es", "en"),
            ("faces", "es-MX", "es"),
            ("faces", "tlh", "en"),
            ("faces", 7, "en"),
            ("faces", None, "en"),
        ):
            self.assertEqual(self.create(deck=deck, language=given)["language"], spoken)
        titles = {
            deck["name"]: deck.get("title") for deck in self.get("decks?language=fr")["decks"]
        }
        self.assertEqual((titles["animals"], titles["pets"]), ("animaux", None))
        self.assertEqual(self.get("decks/animals/link?language=de")["title"], "Tiere")
        self.assertEqual(
            self.move(self.create(deck="faces", language="de"), "new")["language"], "de"
        )

    def test_names_are_found_with_or_without_accents_articles_and_plurals(self):
        for language, cases in {
            "es": {
                "perro": ["perro", "Un perro", "los perros", "¡Era mi perro!", "PERRO."],
                "pingüino": ["pinguinos"],
                "oso polar": ["unos osos polares"],
                "pez": ["peces"],
                "papá": ["papá", "mi papá"],
                "papa": ["papa", "patatas"],
                "Bob Esponja": ["bob esponja"],
            },
            "fr": {
                "chien": ["chien", "c'était un chien", "les chiens"],
                "éléphant": ["l'elephant", "l’éléphant"],
                "cheval": ["des chevaux"],
                "œuf": ["oeufs"],
                "eau": ["de l'eau"],
                "pomme de terre": ["pommes de terre"],
            },
            "de": {
                "Hund": ["Hund", "einen hund", "die Hunde", "es war mein Hund"],
                "Maus": ["Mäuse"],
                "Bär": ["Baer", "Bären"],
                "Apfel": ["Äpfel"],
                "Fußball": ["fussball"],
            },
        }.items():
            view = self.create(language=language, learn=False)
            for name, spellings in cases.items():
                for typed in spellings:
                    self.assertEqual(self.known_as(view, typed), name, typed)
            dog = self.move(view, "reveal", name=next(iter(cases)))
            self.assertEqual((dog["new"], dog["thing"]["emoji"]), (False, "🐶"))
        water = self.move(self.create(language="fr", learn=False), "reveal", name="eau")
        self.assertEqual(water["thing"]["text"], "de l'eau")

    def test_a_deck_of_ones_own_keeps_its_accents_and_proper_names(self):
        self.import_deck("clase", "nombre,gafas\nano,sí\nCarlos,no\nratón,sí\nParis [fr],no\n")
        view = self.create(deck="clase")
        self.assertEqual(
            [self.known_as(view, typed) for typed in ("año", "Carlo", "los ratones", "Paris [fr]")],
            [None, None, "ratón", "Paris [fr]"],
        )

    def test_a_game_in_french_teaches_the_english_deck(self):
        before = self.export("vehicles")["bicycle"]
        self.teach("fr", "un vélo")
        self.assertNotEqual(self.export("vehicles")["bicycle"], before)
        (lesson,) = self.live_export("vehicles")["lessons"]
        self.assertEqual(lesson["answers"][0]["name"], "bicycle")
        self.assertIn(lesson["answers"][0]["answers"][0]["text"], before)

    def test_a_taught_thing_is_met_only_where_it_has_a_name(self):
        taught = self.teach("es", "Un zancomóvil", question="¿Va sobre zancos?", answer="yes")
        self.assertEqual((taught["new"], taught["thing"]["text"]), (True, "un zancomóvil"))
        self.teach("en", "a stiltmobile")

        def cast(language):
            view = self.create(deck="vehicles", language=language)
            found = [
                self.get(f"games/{view['id']}/names?typed={start}")["completions"]
                for start in ("zanco", "stiltm", "%C3%A9chassom")
            ]
            return [thing["text"] for things in found for thing in things]

        self.assertEqual(
            [cast(each) for each in ("es", "en", "fr")], [["un zancomóvil"], ["a stiltmobile"], []]
        )
        self.assertFalse(self.teach("es", "zancomoviles")["new"])
        self.assertIn("¿Va sobre zancos?", self.get("decks/vehicles/file?format=csv&language=es"))
        self.post(
            "decks/vehicles/edits",
            edits=[
                {
                    "edit": "change_thing",
                    "thing": "zancomóvil [es]",
                    "name": "stilt car",
                    "aliases": "une échassomobile [fr]",
                }
            ],
        )
        self.assertEqual(
            [cast(each) for each in ("es", "fr", "de")], [["zancomóvil"], ["une échassomobile"], []]
        )
        self.assertEqual(self.known_as(self.create(deck="vehicles"), "stilt car"), "stilt car")

    def test_what_has_no_words_in_a_language_is_never_asked_guessed_or_dealt(self):
        view = self.move(self.create(deck="faces", language="de"), "answer", answer="no")
        self.move(view, "reveal", name="Zacharias", question="Jodelt die Person?", answer="yes")
        for language in ("en", "fr"):
            view = self.create(deck="faces", language=language, turns=200, learn=False)
            while view["state"] in ("question", "guess"):
                view = self.move(view, "answer", answer="no" if "guess" in view else "unknown")
            shown = [
                view,
                self.get(f"games/{view['id']}/cast"),
                self.create("who", language=language),
                self.get(f"decks/faces/key?language={language}"),
            ]
            self.assertNotRegex(json.dumps(shown), "Zacharias|Jodelt")
            self.create("ask", 422, deck="faces", secret="Zacharias [de]", language=language)
        self.assertIn("Zacharias", json.dumps(self.get("decks/faces/key?language=de")))

    def test_boards_and_days_are_the_same_in_every_language(self):
        def dealt(language):
            view = self.move(
                self.create("code", code="4711", side="sun", deck="animals", language=language),
                "start",
            )
            return (
                [face.get("emoji") for face in view["faces"]],
                [face["name"] for face in view["faces"]].index(view["you"]),
                view["signs"],
            )

        def secret(language):
            return self.move(self.create("ask", day="2027-01-31", language=language), "give_up")[
                "secret"
            ]["emoji"]

        self.assertEqual((dealt("de"), secret("de")), (dealt("en"), secret("en")))

    def test_a_typed_question_is_read_and_shown_as_its_language_has_it(self):
        for language, secret, typed, answer, shown in (
            ("es", "nieve", "es blanca, no?", "yes", "^¿"),
            ("es", "oso", "empieza por a o b", "no", "A"),
            ("es", "perro", "mide mas de 2,5 metros", "no", "2.5"),
            ("fr", "cheval", "il est plus grand qu'un chat", "yes", "qu'un chat [?]$"),
            ("de", "Hund", "es ist ein Tier, oder?", "yes", "Tier"),
            ("en", "Pikachu", "is it a pokemon", "yes", "Pokémon"),
        ):
            view = self.create("ask", secret=secret, language=language)
            reply = self.move(view, "ask", text=typed)["reply"]
            self.assertEqual(reply["answer"], answer, typed)
            self.assertRegex(reply["question"], shown)

    def test_typed_questions_are_understood(self):
        for language, dog, barks, flies, glasses in (
            ("es", "perro", "es un animal", "puede volar", "usa lentes"),
            ("fr", "chien", "c'est un animal", "est-ce que ça vole", "il a des lunettes"),
            ("de", "Hund", "ist das ein tier", "kann es fliegen", "hat sie eine brille"),
        ):
            view = self.create("ask", secret=dog, language=language)
            self.assertEqual(
                [self.move(view, "ask", text=text)["reply"]["answer"] for text in (barks, flies)],
                ["yes", "no"],
            )
            duel = self.move(self.create("who", language=language, opponent="easy", seed=1), "pick")
            self.assertRegex(
                json.dumps(self.move(duel, "ask", question=glasses)["turns"]),
                "gafas|lunettes|Brille",
            )


class Compiler(ProgramTest):
    starts_with_database = False

    def compile(self, status=1, **files):
        source = [
            self.write("questions.txt", "fly | Can it fly?\n"),
            self.write("all.txt", self.things),
        ]
        (self.folder / "es").mkdir(exist_ok=True)
        words = [self.write(f"es/{name}.txt", text) for name, text in files.items()]
        return self.hunch(
            "out",
            "es",
            "birds=a bird",
            "--",
            *source,
            "--",
            *words,
            status=status,
            program=BUILD / "translate-deck",
        ).stderr

    def test_a_missing_stale_or_clashing_line_fails_the_build(self):
        self.things = "an owl | | fly | Wise.\nan emu | | -fly\n"
        self.assertIn("4 lines are missing", self.compile())
        decks, questions, things = re.split(
            "# For .*\n", (self.folder / "out.missing").read_text()
        )[1:]
        things = things.replace("an owl", "un búho").replace("an emu", "un emú, dromaius")
        whole = {"decks": decks, "questions": questions, "things": things}
        self.compile(0, **whole)
        self.assertRegex((self.folder / "out").read_text(), r"\.emu\|\w{4}\|un emú, dromaius\n")
        for change, cause in (
            (("dromaius", "Búho"), "used twice"),
            ((" | Wise.", ""), "the same fields"),
            (("emu |", "moa |"), "not in the deck"),
        ):
            self.assertIn(cause, self.compile(**{**whole, "things": things.replace(*change)}))
        self.things = self.things.replace("Wise", "Sleepy")
        self.assertRegex(
            self.compile(**whole), r'things.txt:1: this is stale.*"an owl \| Sleepy\."'
        )
