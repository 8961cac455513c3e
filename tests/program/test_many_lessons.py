"""Exports with many lessons: version 2 of a deck's JSON, with its short lessons and cells."""

import base64
import json
import random

from serving import Serving


def without_blanks(value):
    """A field that is false or empty says the same as none."""
    if isinstance(value, dict):
        return {name: without_blanks(each) for name, each in value.items() if each}
    return list(map(without_blanks, value)) if isinstance(value, list) else value


class ManyLessons(Serving):
    def export_json(self, name):
        return self.hunch("deck", "export", name, "--format", "json").stdout

    def journal(self, name):
        rows = self.sql("SELECT game, player, given_at, status, answers FROM lesson WHERE deck ="
                        f" (SELECT id FROM deck WHERE name = '{name}') ORDER BY id")
        return [(*row, without_blanks(json.loads(answers))) for *row, answers in rows]

    def make_lessons(self, deck, count):
        chance = random.Random(1)
        words = ["yes", "no", "probably", "probably_not", "unknown"]
        for number in range(count):
            known = chance.choice(deck["things"])
            thing = {"key": known["key"], "name": known["name"]}
            answers = [{"key": each["key"], "text": each["text"], "answer": chance.choice(words)}
                       for each in chance.sample(deck["questions"], 4)]
            if number % 500 == 0:
                thing = {"key": f"emu {number}", "name": f"Emu {number}", "article": "an",
                         "taught": True, "kind_of": known["key"]}
                answers.append({"key": "is it shy", "text": "Is it shy?", "answer": "yes",
                                "taught": True})
            yield {"game": f"game {number}", "player": f"player {number % 7}",
                   "given_at": 1700000000 + number, "answers": [{**thing, "answers": answers}],
                   "status": chance.choice(["live", "live", "pending", "withdrawn"])}

    def test_an_export_beyond_5000_lessons_is_short_and_imports_whole(self):
        self.import_deck()
        deck = json.loads(self.export_json("pets"))
        deck["lessons"] = list(self.make_lessons(deck, 5000))
        self.hunch("deck", "import", self.write("busy.json", json.dumps(deck)))
        long_form = self.export_json("busy")
        self.assertEqual(json.loads(long_form)["version"], 1)

        game = self.lines("play", "--deck", "busy", "--seed", 1)
        game.send("answer", answer="no")
        game.send("reveal", name="yak", question="Is it woolly?", answer="yes")
        self.assertEqual(game.close(), 0)
        short_form = self.export_json("busy")
        exported = json.loads(short_form)
        self.assertEqual((exported["version"], len(exported["lessons"])), (2, 5001))
        self.assertLess(len(short_form), 0.75 * len(long_form))

        self.hunch("deck", "import", self.write("again.json", short_form))
        # One at a time, since a difference between two such lists takes minutes to print.
        originals, copies = self.journal("busy"), self.journal("again")
        self.assertEqual(len(copies), len(originals))
        for copy, original in zip(copies, originals):
            self.assertEqual(copy, original)
        self.assertEqual(self.export("again"), self.export("busy"))
        self.hunch("db", "check")

    def test_an_export_too_large_to_upload_in_full_is_short(self):
        deck = json.loads(self.export_json("things"))
        self.assertEqual(deck["version"], 1)
        thing = {"key": deck["things"][0]["key"], "name": deck["things"][0]["name"],
                 "answers": [{"key": each["key"], "text": each["text"], "answer": "no"}
                             for each in deck["questions"][:200]]}
        deck["lessons"] = [{"game": f"game {number}", "status": "pending", "answers": [thing]}
                           for number in range(400)]
        in_full = json.dumps(deck)
        self.assertGreater(len(in_full), 23 << 20)
        self.hunch("deck", "import", self.write("busy.json", in_full))
        exported = self.export_json("busy")
        self.assertEqual(json.loads(exported)["version"], 2)
        self.serve().post("decks", 201, name="again",
                          file=base64.b64encode(exported.encode()).decode())
        self.assertTrue(self.export_json("again") == exported)

    def test_a_short_export_uploads_again_with_all_that_the_deck_does_not_say(self):
        self.import_deck()
        deck = json.loads(self.export_json("pets"))
        fly, purr, swim = deck["questions"][:3]
        owl = deck["things"][0]
        unusual = [{"key": owl["key"], "name": "hooter", "article": "a", "answers": [
            {**fly, "answer": "probably_not"},
            {**purr, "text": "Did it purr?", "answer": "no"},
            {**swim, "answer": "yes", "taught": True},
            {"key": "gone", "text": "Is it gone?", "answer": "unknown"}]},
            {"key": "dodo", "name": "dodo", "answers": []}]
        plain = [{"key": owl["key"], "name": "owl", "answers": [{**fly, "answer": "yes"}]}]
        deck["lessons"] = [{"game": f"game {number}", "player": "ann", "given_at": number,
                            "status": "pending", "answers": plain} for number in range(5001)]
        deck["lessons"][0].update(answers=unusual, status="live", approved=True)
        owner = self.serve()
        owner.post("decks", 201, name="busy", text=json.dumps(deck))

        exported = self.export_json("busy")
        self.assertEqual(owner.get("decks/busy/file")["version"], 2)
        lines = exported.splitlines()
        self.assertEqual(len(lines), 1 + 5001 + 1)
        self.assertEqual(json.loads(lines[-2])["answers"], [{"key": "owl", "answers": ["1y"]}])
        self.assertIn('"cells": "yes,no*5"', lines[0])

        owner.post("decks", 201, name="again", file=base64.b64encode(exported.encode()).decode())
        self.assertEqual(self.journal("again")[0][-1], without_blanks(unusual))
        self.assertTrue(json.loads(exported)["lessons"][0]["approved"])
        self.assertTrue(self.export_json("again") == exported)


def short_deck(thing=(), cells="no*2", version=2):
    """Its second lesson has the fields of `thing`."""
    sound = {"key": "owl", "answers": ["2y,1pn"]}
    return json.dumps({
        "lessons": [{"game": "first", "answers": [sound]},
                    {"game": "second", "answers": [{**sound, **dict(thing)}]}],
        "format": "hunch-deck", "version": version,
        "questions": [{"text": "Is it big?"}, {"text": "Can it fly?"}],
        "things": [{"name": "owl", "cells": cells}]})


class ShortForm(Serving):
    def refusal(self, text):
        return self.hunch("deck", "import", self.write("bad.json", text), status=1).stderr

    def test_it_is_read_wherever_the_lessons_stand(self):
        self.hunch("deck", "import", self.write("owls.json", short_deck()))
        thing = self.live_export("owls")["lessons"][1]["answers"][0]
        self.assertEqual(thing["name"], "owl")
        self.assertEqual([(each["text"], each["answer"]) for each in thing["answers"]],
                         [("Can it fly?", "yes"), ("Is it big?", "probably_not")])

    def test_a_bad_lesson_is_refused_with_its_cause(self):
        owner = self.serve()
        cases = [({"answers": [text]}, "must be a question's number and y, n, p, pn or ?")
                 for text in ("", "y", "1", "1yes", "-1y", "1y,", "1y 2n")]
        cases += [({"answers": [text]}, f'"{text}" is to none of the deck\'s 2 questions')
                  for text in ("0y", "3n", "9" * 30 + "y")]
        cases += [({"answers": [",".join(["1y"] * 20001)]}, "more than 20000 short answers"),
                  ({"answers": "1y"}, 'a list of "answers"'),
                  ({"answers": [7]}, 'an answer needs its "key"'),
                  ({"key": None}, 'needs its "key"'),
                  ({"key": "emu"}, '"emu" needs its "name"')]
        for thing, cause in cases:
            with self.subTest(str(thing)[:50]):
                told = owner.post("decks", 422, name="bad", text=short_deck(thing))
                self.assertIn("lesson 2: ", told.lower())
                self.assertIn(cause, told)
        owner.get("decks/bad", 404)

    def test_a_bad_run_of_cells_is_refused(self):
        for cells in ("no*0", "no*", "no*-1", "no*2x", "no*1*1", "so*2"):
            self.assertIn("cell 1 is not an answer", self.refusal(short_deck(cells=cells)))
        for cells in ("no*3", "yes,no*2", "no*2,no", "no*" + "9" * 30):
            self.assertIn("more cells than questions", self.refusal(short_deck(cells=cells)))

    def test_only_version_2_has_it(self):
        self.assertIn("cell 1", self.refusal(short_deck(version=1)))
        self.assertIn("lesson 1", self.refusal(short_deck(cells="no,no", version=1)))
        self.assertIn("newer Hunch", self.refusal(short_deck(version=3)))


class ShortOnRequest(Serving):
    def test_a_small_deck_is_the_same_in_the_short_form(self):
        self.import_deck()
        short = self.hunch("deck", "export", "pets", "--format", "short").stdout
        self.assertEqual(json.loads(short)["version"], 2)
        self.hunch("deck", "import", self.write("again.json", short))
        self.assertEqual(self.live_export("again"), self.live_export("pets"))
