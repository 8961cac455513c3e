"""What the program words itself, in each language: the terminal, refusals, notes and trees."""

import base64
import gettext
import json
import re
import shutil
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

from serving import API, NO_LIMITS, Client, Served
from support import BUILD, ROOT, ProgramTest

CODES = sorted(path.stem for path in (ROOT / "languages/messages").glob("*.po"))
ENGLISH = re.compile(r"\b(the|you|your|is it|yes|of|and|please|turns?|guess|with)\b", re.I)
NO_UNDO = "there is nothing to undo yet"


def catalogue(code):
    """Read by another reader than the program's."""
    with open(BUILD / "assets/translations" / code / "messages", "rb") as file:
        return gettext.GNUTranslations(file)


def key(code, english):
    return catalogue(code).gettext(english).split("|")[0]


class Terminal(ProgramTest):
    def play(self, *arguments, lines=()):
        return self.hunch(*arguments, stdin="".join(line + "\n" for line in lines)).stdout

    def test_each_game_ends_in_each_language_with_no_english(self):
        for code in CODES:
            no, words = key(code, "n|no"), catalogue(code).gettext
            yes, tell = key(code, "y|yes"), key(code, "tell|t|reveal|give up")
            games = {
                "play": ["zzz", no, key(code, "undo|u|back|b"), tell, "Zork", "", *[no] * 12],
                "ask": ["1", "zzz", key(code, "hint"), key(code, "give up|i give up"), no],
                "who": ["", key(code, "hint"), key(code, "guess") + " Anna", yes, no],
            }
            for game, lines in games.items():
                with self.subTest(code=code, game=game):
                    if game == "who":
                        name = self.lines("who", "--language", code).view["faces"][0]["name"]
                        lines[2] = lines[2].replace("Anna", name)
                    shown = self.play(game, "--language", code, "--seed", 1, lines=lines)
                    self.assertIn(words("Play again?"), shown)
                    self.assertTrue(shown.endswith(words("Goodbye!\n")))
                    self.assertNotRegex(shown, ENGLISH)
                    self.assertNotRegex(shown, r"</?[a-z]*>")

    def test_keys_on_a_terminal(self):
        self.env["LANG"] = "es_MX.UTF-8"
        screen = self.screen("play", "--seed", "1")
        screen.expect("Piensa en cualquier cosa")
        for turn, typed in ((1, "SÍ"), (2, "y"), (3, "ns"), (4, "atrás"), (3, "salir")):
            screen.expect(f" {turn}/20 .*seguro")
            screen.type(typed + "\n")
        screen.expect("¡Adiós!")

    def test_the_boards_line_up(self):
        for code in CODES:
            self.env["USER"] = "zoé"
            shown = self.play("who", "--language", code, "--seed", 1, lines=[""]).split("\n")
            mine = catalogue(code).gettext("<yellow>%sMy board: you are one of %zu</>\n")
            mine = mine.removeprefix("<yellow>%s").split(":")[0]
            self.assertEqual({line.index(mine) for line in shown if mine in line}, {40})
            self.assertLessEqual(max(map(len, shown)), 80)

    def test_the_locale(self):
        usual = self.env
        for variables, farewell in (
                ({}, "Goodbye!"),
                ({"LANG": "de_AT.UTF-8"}, "Tschüss!"),
                ({"LANG": "de_DE", "LC_MESSAGES": "fr_CA"}, "Au revoir"),
                ({"LC_MESSAGES": "fr_FR", "LC_ALL": "es_ES@euro"}, "¡Adiós!"),
                ({"LANG": "de_DE", "LANGUAGE": "xx:fr:es"}, "Au revoir"),
                ({"LANG": "de_DE", "LC_ALL": "xx_XX"}, "Goodbye!"),
                ({"LANGUAGE": "es", "LC_ALL": "C"}, "Goodbye!")):
            self.env = {**usual, **variables}
            self.assertIn(farewell, self.play("who"), variables)

    def test_programs_and_the_classic_dialogues_ignore_the_locale(self):
        def outputs():
            return [self.play("play", "--json", "--seed", 1, lines=['{"move": "undo"}']),
                    self.play("who", "solve", "--json", "--faces", 4),
                    self.play("animal", "--no-learn", lines="nyyn"),
                    self.play("questions", "--no-learn", lines="nyn"),
                    self.hunch("deck", "export", "nothing", status=1).stderr]
        before = outputs()
        self.env["LANG"] = "es_ES.UTF-8"
        self.assertEqual(outputs(), before)
        self.assertEqual(self.lines("play", "--language", "es").send("undo"),
                         {"error": "aún no hay nada que deshacer"})

    def test_an_unknown_language_is_refused(self):
        complaint = self.hunch("ask", "--language", "xx", status=2).stderr
        self.assertIn(f'--language takes {"|".join(["en", *CODES])}, not "xx"', complaint)

    def test_the_classic_dialogues_in_another_language(self):
        shown = self.play("animal", "--language", "de", "--upright", "--db", self.db, lines=[
            "j", "nein", "n", "ein Hund", "Bellt es?", "ja", "j", "n", "j", "j", "n"])
        self.assertIn("Hat es Federn? Ist es ein Tiger?", shown)
        self.assertIn("Bellt es? Ist es ein Hund? Juhu!", shown)
        self.assertNotRegex(shown, ENGLISH)
        self.assertIn("ein Hund", (self.folder / "Tiere.txt").read_text())
        self.assertFalse((self.folder / "animal.txt").exists())
        shown = self.play("questions", "--language", "fr", lines=["n", "oui", "n"])
        self.assertRegex(shown, r"serait-il un ordinateur\s\? \(o/n\) Super")


class Requests(Served):
    def test_the_query_then_the_game_then_english(self):
        self.assertEqual(self.move(self.create(), "undo", 422), NO_UNDO)
        for code in CODES:
            view, words = self.create(language=code), catalogue(code).gettext
            moves = f"games/{view['id']}/moves"
            self.assertEqual(self.move(view, "undo", 422), words(NO_UNDO))
            self.assertEqual(self.post(moves + "?language=en", 422, move="undo"), NO_UNDO)
            self.assertEqual(self.post(moves + "?language=fr-CA", 422, move="undo"),
                             "il n'y a encore rien à annuler")
            for refusal in (self.move(view, "undo", 409, revision=99),
                            self.request("POST", f"{API}/{moves}", "[", 400),
                            self.create(status=404, deck="nada", language=code).split(";")[0],
                            self.create("who", 422, faces=1, language=code),
                            self.get(f"games/gone?language={code}", 404)):
                self.assertNotRegex(refusal, r"\b(the|is|must)\b")
        self.assertIn("no such game", self.get("games/gone?language=xx", 404))
        self.assertIn("no such game", self.request("GET", f"{API}/games/gone", status=404,
                                                   **{"Accept-Language": "es"}))

    def test_the_fronts_own_refusals(self):
        self.assertIn("en esta ruta", self.get("nothing?language=es", 404))
        self.assertIn("Verwaltungsschlüssel", self.request(
            "GET", f"{API}/decks?language=de", status=401, Authorization="Bearer wrong"))
        self.assertIn("dépasse la limite", self.request(
            "POST", f"{API}/games?language=fr", "x" * 70000, 413))
        self.start("--player-limits", "0,1,0")
        self.create()
        self.assertRegex(self.create(status=429, language="es"),
                         r"demasiadas partidas nuevas de golpe; vuelve a probar en \d+ segundos")

    def test_no_language_leaks_into_another_request(self):
        self.start(*NO_LIMITS)

        def refusals(code):
            client = Client(self, self.port)
            words = catalogue(code).gettext if code else str
            guess, who = (client.create(game, language=code or None) for game in ("guess", "who"))
            for _ in range(15):
                self.assertEqual(client.move(guess, "undo", 422), words(NO_UNDO))
                self.assertEqual(client.move(who, "undo", 422), words(
                    "in Guess Who an answer cannot be unheard, so there is no undo"))
                self.assertIn("nothing at this path", client.get("nothing", 404))
                self.assertIn("no tree named", client.get("trees/none", 404))
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(refusals, ["", *CODES] * 2))

    def test_an_import_is_explained_in_the_language_asked_for(self):
        owner = self.holder(self)
        table = "nombre,color,¿Vuela?\nbúho,gris,sí\ngato,gris,\ngato,negro,no\n"
        body = {"name": "pets", "file": base64.b64encode(table.encode()).decode()}
        self.assertIn("Zeile 4, Spalte A (nombre): der Name „gato“ kommt zweimal vor",
                      owner.post("decks?language=de", 422, **body))
        made = owner.post("decks?language=de", 201, repeats="keep", **body)
        self.assertIn("Die Sprache der Datei ist wohl Spanisch.", " ".join(made["notes"]))
        self.assertNotRegex(json.dumps(made["notes"]), ENGLISH)
        self.assertIn("¿Su color es gris?", self.export()["gato"])


class Trees(Served):
    def trees(self, query=""):
        return {tree.pop("name"): tree for tree in self.get("trees" + query)["trees"]}

    def to_guess(self, **options):
        return self.move(self.create("tree", **options), "answer", answer="no")

    def test_each_language_has_a_starter_of_its_own(self):
        self.assertEqual(list(self.trees()), ["animal"])
        views = [self.to_guess(language=code) for code in CODES]
        self.assertEqual(len(self.trees()), 1 + len(CODES))
        self.assertEqual([view["language"] for view in views], CODES)
        self.assertEqual(self.to_guess(language="xx")["guess"]["prompt"], "Is it a tiger?")

    def test_a_starter_learns_and_starts_afresh(self):
        view = self.to_guess(language="es")
        self.assertEqual(view["guess"],
                         {"answer": "un tigre", "name": "tigre", "prompt": "¿Es un tigre?"})
        view = self.move(view, "answer", answer="no")
        lesson = {"question": "ladra", "answer": "yes"}
        self.assertIn("eso es lo que he dicho", self.move(view, "teach", 422, name="Tigre",
                                                          **lesson))
        self.move(view, "teach", name="un perro", **lesson)
        self.assertEqual(self.to_guess(language="es")["question"]["text"], "¿Ladra?")
        self.assertEqual(self.trees("?language=es"),
                         {"animal": {"answers": 2}, "animales": {"answers": 3, "starter": True}})
        owner = self.holder(self)
        owner.request("DELETE", f"{API}/trees/animales?language=es", status=204)
        self.assertEqual(self.trees()["animales"], {"answers": 2})
        owner.request("DELETE", f"{API}/trees/animales", status=204)
        owner.request("DELETE", f"{API}/trees/animal?language=es", status=204)
        self.assertEqual(list(self.trees()), ["animal"])
        self.assertEqual(self.to_guess()["guess"]["answer"], "tiger")
        self.assertEqual(self.to_guess(language="es")["guess"]["answer"], "un tigre")

    def test_another_tree_keeps_its_texts(self):
        view = self.to_guess(language="es", tree="animal")
        self.assertEqual(view["guess"]["prompt"], "¿Es esto: tiger?")
        self.assertNotIn("starter", view)


class Catalogues(unittest.TestCase):
    def test_translations_keep_their_styles(self):
        for code in CODES:
            for text, translation in catalogue(code)._catalog.items():
                english = text if isinstance(text, str) else text[0]
                self.assertEqual(sorted(re.findall(r"</?[a-z]*>", translation)),
                                 sorted(re.findall(r"</?[a-z]*>", english)), translation)


class Check(ProgramTest):
    starts_with_database = False

    def check(self, *flags):
        done = subprocess.run(
            ["cmake", f"-DROOT={self.folder}", "-DCODES=xx", f"-DCATALOGUES={self.folder}",
             f"-DTEMPLATE={self.folder}/all.pot", *flags, "-P", ROOT / "cmake/Messages.cmake"],
            capture_output=True, text=True, env=self.env)
        self.assertEqual(done.returncode != 0, "update_messages" in done.stderr, done.stderr)
        return done.stderr

    def test_a_missing_stale_or_broken_message_fails(self):
        for folder in ("src/base", "languages"):
            (self.folder / folder).mkdir(parents=True)
        shutil.copy(ROOT / "languages/signs.txt", self.folder / "languages")
        self.write("src/base/a.c", 'FAIL(error, status, "row %zu is odd", row);')
        self.assertIn("Missing", self.check())
        self.check("-DUPDATE=ON")
        self.assertIn("Missing", self.check())
        po = self.folder / "xx.po"
        whole = re.sub(r'msgid (".+")\nmsgstr ""', r"msgid \1\nmsgstr \1", po.read_text())
        po.write_text(whole)
        self.assertEqual(self.check(), "")
        for fault, text in (
                ("fuzzy", whole.replace('c-format\nmsgid "row', 'fuzzy\nmsgid "row')),
                ("Wrongly", whole.replace('str "row %zu', 'str "row %s').replace("c-format", "")),
                ("No longer", whole + '\nmsgid "old"\nmsgstr "alt"\n'),
                ("No longer", whole + '\n#~ msgid "old"\n#~ msgstr "alt"\n')):
            po.write_text(text)
            self.assertIn(fault, self.check())
        po.write_text(whole)
        self.write("src/base/a.c", 'FAIL(error, status, "row %zu is even", row);')
        self.assertIn("Missing", self.check())
