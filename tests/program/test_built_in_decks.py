import json
import random
from pathlib import Path

from promises import RELEASES
from serving import Serving
from support import BUILD

SURE = {"yes", "no"}
ANSWERS = {"maybe": "unknown", "probably not": "probably_not"}
TOPICS = ("characters", "animals", "food", "home", "clothes", "jobs", "play", "nature",
          "places", "vehicles")

# Answers and the questions that they settle, written apart from the deck's own requirements.
SETTLES = {
    ("person", "yes"): {"lays_eggs", "manmade", "four_legs", "fried", "plant", "vehicle"},
    ("canine", "yes"): {"feline", "animal", "bird", "wings", "plastic"},
    ("legs", "no"): {"two_legs", "four_legs", "long_legs", "hooves"},
    ("animal", "no"): {"mammal", "bird", "pet", "lays_eggs", "feline"},
    ("pocket", "yes"): {"heavy", "over_car", "over_house"},
    ("electric", "no"): {"screen", "plug", "internet"},
}


class BuiltInDecks(Serving):
    def report(self, *arguments):
        return json.loads(self.hunch("deck", *arguments, "--json").stdout)

    def deck(self, name="things"):
        return json.loads(self.hunch("deck", "export", name, "--format", "json").stdout)

    def test_any_two_things_differ_on_three_questions(self):
        for deck, things in (("things", 2500), ("animals", 250)):
            report = self.report("check", deck)
            self.assertGreaterEqual(report["things"], things)
            self.assertEqual((report["twins"], report["narrow_pairs"]), ([], 0))
        self.assertGreaterEqual(self.report("check", "things")["questions"], 300)

    def test_the_guesser_finds_them(self):
        report = self.report("eval", "things", "--things", 1500, "--except", "characters")
        truthful, slipping, _ = (player["won"] / report["games"] for player in report["players"])
        self.assertGreaterEqual(truthful, 0.95)
        self.assertGreaterEqual(slipping, 0.7)
        self.assertGreaterEqual(report["people"]["won"] / report["games"], 0.85)

    def test_no_question_follows_from_an_earlier_answer_though_every_guess_is_refused(self):
        rows = self.export("things")
        keys = {question["text"]: question["key"] for question in self.deck()["questions"]}
        game = self.lines("play", "--no-learn", "--seed", 1)
        for name in random.Random(1).sample(sorted(rows), 60):
            view, fitting, settled = game.send("new"), {}, set()
            while view["state"] in ("question", "guess") and view["turn"] <= 30:
                if view["state"] == "guess":
                    view = game.send("answer", answer="no")
                    continue
                text = view["question"]["text"]
                self.assertNotIn(keys[text], settled, name)
                for earlier, things in fitting.items():
                    cells = {row[text] for row in things}
                    self.assertFalse(len(cells) == 1 and cells <= SURE, (name, earlier, text))
                answer = rows[name][text]
                settled |= SETTLES.get((keys[text], answer), set())
                if answer in SURE:
                    opposite = "no" if answer == "yes" else "yes"
                    fitting[text] = [row for row in rows.values() if row[text] != opposite]
                view = game.send("answer", answer=ANSWERS.get(answer, answer))

    def test_plain_words_are_things_with_kinds_and_popularity(self):
        things = {thing["key"]: thing for thing in self.deck()["things"]}
        for word in "tree fish bird flower ball money child mum poo love nothing hunch".split():
            self.assertIn(word, things)
        self.assertEqual(things["poodle"]["kind_of"], "dog")
        rare = things["okapi"].get("popularity", 1)
        for word in ("dog", "pizza", "phone"):
            self.assertGreaterEqual(things[word]["popularity"], 200 * rare)
        fly = "Can it fly?"
        self.assertNotIn(self.export("things")["insect"][fly], SURE)

    def test_the_names_and_keys_of_every_release_stay(self):
        deck = self.deck()
        names = {name.lower() for thing in deck["things"]
                 for name in (thing["name"], *thing["aliases"])}
        game = self.lines("play", "--no-learn")
        for path in RELEASES.glob("*/built-in.json"):
            then = json.loads(path.read_text())
            for part in ("questions", "things"):
                self.assertLessEqual(set(then[part]), {each["key"] for each in deck[part]})
            for name in {name.lower() for each in then["things"].values() for name in each} - names:
                game.send("new")
                self.assertFalse(game.send("reveal", name=name)["new"], name)

    def test_each_topic_says_what_to_think_of(self):
        listed = {deck["name"]: deck for deck in self.report("list")["decks"]}
        for topic in TOPICS:
            self.assertGreater(listed[topic]["things"], 60)
            self.assertIn(f"Think of {listed[topic]['think_of']}.",
                          self.hunch("play", "--deck", topic).stdout)

    def test_only_the_broad_decks_have_characters(self):
        def keys(name):
            return {thing["key"] for thing in self.deck(name)["things"]}

        characters = keys("characters")
        for topic in set(TOPICS) - {"characters"}:
            self.assertEqual(keys(topic) & characters, set(), topic)

    def test_a_topic_that_nobody_has_played_gives_its_name_to_an_import(self):
        self.import_deck("food")
        self.assertIn("owl", self.export("food"))
        self.lines("play", "--deck", "jobs").send("reveal", name="doctor")
        for name in ("food", "jobs", "animals"):
            self.assertIn("already", self.hunch("deck", "import", "food.csv", "--name", name,
                                                status=1).stderr)

    def test_a_board_is_of_well_known_things_with_pictures(self):
        for topic in ("things", "animals", "food"):
            things = {thing["name"]: thing for thing in self.deck(topic)["things"]}
            for seed in range(3):
                faces = self.lines("who", "--deck", topic, "--seed", seed).view["faces"]
                self.assertEqual(len({face["emoji"] for face in faces}), 24)
                for face in faces:
                    self.assertGreaterEqual(things[face["name"]].get("popularity", 1), 2)

    def test_what_was_taught_merges_with_the_thing_that_a_newer_deck_has(self):
        self.hunch("deck", "import", self.write("old.csv", "name,Is it alive?\nowl,yes\nrock,no\n"),
                   "--name", "things", "--replace")
        for name in ("tree", "bananas", "my mom", "Spiderman", "Olivia"):
            game = self.lines("play")
            game.send("reveal", name=name, question="Is it alive?", answer="yes")
            game.close()
        self.sql("UPDATE deck SET built_in = 'an older one' WHERE name = 'things'")
        rows = self.export("things")
        self.assertEqual(list(rows)[len(self.deck()["things"]):], ["Olivia"])
        for name in ("tree", "banana", "mum", "Spider-Man"):
            self.assertRegex(rows[name]["Is it alive?"], " of [23]$")
        edit = {"edit": "add_question", "text": "Is it in our classroom?"}
        self.serve().post("decks/things/edits", edits=[edit])
        self.assertEqual(list(self.export("things")), list(rows))

    def test_lessons_from_a_smaller_built_in_deck_are_kept(self):
        asked = {}
        for name in ("dog", "zorilla"):
            game = self.lines("play", "--seed", 1)
            asked[name] = game.view["question"]["text"]
            game.send("answer", answer="yes")
            game.send("reveal", name=name)
            game.close()
        whole = self.export("things")
        self.sql("UPDATE deck SET built_in = 'an older one' WHERE name = 'things'")
        self.sql("DELETE FROM base_thing WHERE position >= 300")
        self.assertEqual(self.export("things"), whole)
        self.assertRegex(whole["dog"][asked["dog"]], " of 2$")
        self.assertEqual(whole["zorilla"][asked["zorilla"]], "yes")

    def test_a_blind_trial_is_dealt_played_and_scored(self):
        script = Path(__file__).parents[2] / "scripts" / "blind-trial"
        self.env["HUNCH"] = str(BUILD / "hunch")
        rows = self.export("animals")
        picks = self.write("picks.txt", "poodle\ngiraffe\nzorilla\n")
        self.hunch("deal", "trial", "--deck", "animals", "--picks", picks, "--players", 1,
                   program=script)
        self.assertIn("not all over", self.hunch("score", "trial", program=script, status=1).stderr)
        answers = ""
        while "?" in (shown := self.hunch("play", "trial/sheet-1.json", program=script,
                                          stdin=answers).stdout):
            games = (line.replace(". ", ": ", 1).split(": ") for line in shown.splitlines())
            answers = " ".join(number + {"yes": "y", "no": "n"}.get(rows[name][text], "d")
                               for number, name, text in games)
        self.assertIn("Won 2 of 3", self.hunch("score", "trial", program=script).stdout)
