"""Characters and famous people: their names, their wording, and what is said of real ones."""

import json
import re

from serving import Serving

ANSWERS = {"maybe": "unknown", "probably not": "probably_not"}


class Characters(Serving):
    def deck(self, name="things"):
        return json.loads(self.hunch("deck", "export", name, "--format", "json").stdout)

    def play(self, game, row, name):
        """Answers as the deck does up to the right guess, and gives the questions as put."""
        view, asked = game.send("new"), []
        while view.get("guess", {}).get("name") != name:
            self.assertNotIn("player_won", view, name)
            question = view.get("question")
            if question:
                asked.append(question.get("wording", question["text"]))
            cell = row[question["text"]] if question else "no"
            view = game.send("answer", answer=ANSWERS.get(cell, cell))
        return asked

    def test_think_of_anything_reaches_them_and_stops_saying_it(self):
        rows = self.export("things")
        game = self.lines("play", "--no-learn", "--seed", 1)
        for name, subject in (("Harry Potter", "your character"), ("Mario", "your character"),
                              ("Spider-Man", "your character"), ("Albert Einstein", "this person")):
            asked = self.play(game, rows[name], name)
            self.assertTrue(game.view["guess"]["description"])
            self.assertNotRegex(asked[0], "this person|your character")
            self.assertNotRegex(asked[-1], r"\bit\b")
            self.assertIn(subject, asked[-1])

    def test_the_topic_has_25_turns_and_never_says_it(self):
        game = self.lines("play", "--deck", "characters", "--no-learn", "--seed", 1)
        self.assertEqual(game.view["turns"], 25)
        for text in self.play(game, self.export("characters")["Elsa"], "Elsa"):
            self.assertNotRegex(text, r"\bit\b")
        self.assertEqual(self.lines("play", "--deck", "characters", "--turns", 9).view["turns"], 9)

    def test_a_real_person_may_say_yes_to_what_was_written_for_characters(self):
        deck = self.deck()
        einstein = self.export("things")["Albert Einstein"]
        questions = {question["key"]: question for question in deck["questions"]}
        for key in ("wears_clothes", "talks", "is_human", "has_sibling"):
            self.assertNotEqual(einstein[questions[key]["text"]], "no")
            self.assertFalse({"real_person", "imaginary"} & set(questions[key]["requires"]), key)

    def test_short_names_find_them(self):
        game = self.lines("play", "--no-learn")
        for typed, name in (("Spiderman", "Spider-Man"), ("ronaldo", "Cristiano Ronaldo"),
                            ("MLK", "Martin Luther King"), ("einstein", "Albert Einstein")):
            game.send("new")
            self.assertIn(name, game.send("reveal", name=typed)["thing"]["name"])

    def test_a_shared_name_is_asked_about(self):
        said = self.hunch("play", "--no-learn", stdin="t\nmercury\nn\ny\n").stdout
        self.assertRegex(said, r"(?s)Did you mean Mercury\?.*Did you mean (.+)\?.*So it was \1\.")
        client = self.serve()
        names = f"games/{client.create()['id']}/names?typed="
        self.assertGreater(len(client.get(names + "robin")["namesakes"]), 1)
        self.assertNotIn("namesakes", client.get(names + "a%20robin"))

    def test_a_program_that_does_not_ask_gets_the_namesake_that_the_answers_fit(self):
        game = self.lines("play", "--no-learn", "--seed", 1)
        self.assertEqual(game.send("reveal", name="Mercury")["thing"]["name"], "Mercury")
        self.play(game, self.export("things")["Freddie Mercury"], "Freddie Mercury")
        view = game.send("reveal", name="Mercury")
        self.assertEqual(view["thing"]["name"], "Freddie Mercury")
        self.assertIn("Mercury", [thing["name"] for thing in view["namesakes"]])

    def test_real_people_have_only_neutral_facts(self):
        deck = self.deck()
        keys = [question["key"] for question in deck["questions"]]
        touchy = re.compile(r"\b(gay|cancer|ill|blind|deaf|murder\w*|crim\w+|prison|catholic|"
                            r"muslim|jewish|christian|hindu|buddhist|handsome|evil)\b", re.I)
        people = 0
        for thing in deck["things"]:
            cells = dict(zip(keys, thing["cells"].split(",")))
            if cells["named"] == "yes":
                self.assertTrue(thing.get("description"), thing["name"])
            if cells["real_person"] == "yes":
                people += 1
                self.assertNotRegex(thing["description"], touchy)
                self.assertNotIn("picture", thing)
                for key in ("evil", "religion", "law", "medical", "illness", "scary", "clever"):
                    self.assertEqual(cells[key], "no", (thing["name"], key))
        self.assertGreater(people, 600)

    def test_eval_takes_picks_and_counts_the_absent_as_lost(self):
        picks = self.write("picks.txt", "Batman\r\n\r\nspiderman\r\nElsa\r\nZorblax the Great\r\n")
        report = json.loads(self.hunch("deck", "eval", "characters", "--things", 200,
                                       "--picks", picks, "--json").stdout)
        self.assertEqual((report["turns"], report["picks"], report["absent"]), (25, 4, 1))
        self.assertIn(report["people"]["won"], range(125, 151))
